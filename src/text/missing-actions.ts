import { refusalPrompt } from '../battle/core/command';
import type { MissingAction, MissingActionId } from '../preview/missing-actions';
import type { Prompt } from '../util/prompts';

/** What an action lacks when the rules have no target to refuse. */
const LACKING: Partial<Record<MissingActionId, string>> = {
  manoeuvres: 'enemy',
  challenge: 'enemy champion',
  join: 'engine',
  gate: 'gate',
  board: 'tower, wagon or barge',
  postern: 'postern',
  drawbridge: 'drawbridge',
  shore: 'damaged wall or gate',
  barricade: 'breach',
  douse: 'fire',
  topple: 'enemy ladder',
  'drop-stone': 'edge of a wall',
  'pour-oil': 'edge of a wall',
  disable: 'enemy engine',
  mount: 'loose horse',
};

export function whyActionIsMissing({ id, refusal }: MissingAction): Prompt {
  return refusal ? refusalPrompt(refusal) : `No ${LACKING[id] ?? 'target'} is within reach.`;
}
