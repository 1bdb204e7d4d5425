export { openDropped, welcome } from './arrivals';
export { edit, enterCampaign, enterLists, offerSkirmish, openSaved, resumeEditing, tutorial } from './doors';
export { EDITOR_EXITS, Pages } from './pages';
