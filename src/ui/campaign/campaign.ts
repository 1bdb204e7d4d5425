export { CampaignScreen } from './campaign-screen';
export { careers } from './careers';
export { campaignExits } from './in-battle';
export { receiveCampaign } from './receiving';
