import type { Question, QuestionOption } from '../battle/core/question';
import type { View } from '../battle/core/state';
import { ATTITUDE_EFFECTS } from '../rules/crowd';

/** The value of a victory point, as a share of one step in the crowd's attitude. */
const VICTORY_POINT_SCORE = 0.55;

/** The value of a performance feat's bonus, and of an immediate action, in the same units. */
const PERFORMANCE_FEAT_SCORE = 0.3;
const IMMEDIATE_ACTION_SCORE = 0.3;

export function scorePerformance({ otherwise }: Question, { act, good, bad = 0, cost }: QuestionOption): number {
  const price = cost === 'point' ? VICTORY_POINT_SCORE : cost === 'immediate' ? IMMEDIATE_ACTION_SCORE : 0;
  return good - bad - otherwise + (act === 'flourish' ? PERFORMANCE_FEAT_SCORE : 0) - price;
}

/** Only a performer whom the crowd already favours is worth heckling. */
export function scoreHeckle({ crowd, side }: View, { who }: Question, { good }: QuestionOption): number {
  const standing = crowd?.standing[who.side ?? side];
  return standing && ATTITUDE_EFFECTS[standing.attitude].favour > 0 ? good - VICTORY_POINT_SCORE : 0;
}
