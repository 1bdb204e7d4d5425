import { isRefusal } from '../../battle/command';
import type { Problem } from '../../level/source';
import { readProgressFile } from '../../play/campaign/progress-file';
import { campaignOf, careers, keyOfCareer, newCareer, readingOf } from './careers';

const problem = (message: string): Problem[] => [{ line: 0, column: 0, message }];

/** Takes in a campaign or someone's progress, and returns its problems. Progress that would replace some waits for the player's word. */
export async function receiveCampaign(kind: 'campaign' | 'progress', text: string): Promise<Problem[]> {
  await careers.refresh();
  if (kind === 'campaign') {
    const { problems } = readingOf(text);
    if (!problems) await careers.takeUp(newCareer(text));
    return problems ?? [];
  }
  const read = readProgressFile(text);
  if (isRefusal(read)) return problem(read.refused);
  const campaign = campaignOf(read);
  if (!campaign) return problem('The campaign that it holds is damaged. Export it again.');
  const career = { ...read, title: campaign.campaign };
  if (careers.find(keyOfCareer(career))?.progress.won.length) careers.offered.value = career;
  else await careers.takeUp(career, () => career.progress);
  return [];
}
