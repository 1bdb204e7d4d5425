import type { Migration, Old } from '../migration';
import { FORMAT_1_PARTS } from './parts';
import { ACTION_TYPES } from './steps/action-types';
import { AI_PLANS } from './steps/ai-plans';
import { AUTO_ANSWER_NAMES } from './steps/auto-answers';
import { ENGINE_CAPABILITIES } from './steps/engine-capabilities';
import { LULL_AND_GAME_MASTER } from './steps/lull-and-game-master';
import { MODIFIER_IDS } from './steps/modifier-ids';
import { NOUNS_AND_ROLL_REASONS } from './steps/nouns-and-roll-reasons';
import { PAUSED_COMMAND } from './steps/paused-command';
import { RENAMED_FIELDS } from './steps/renamed-fields';
import { SYSTEM_STATE } from './steps/system-state';
import { UNNAMED_SEATS } from './steps/unnamed-seats';

/** A paused command keeps only the fields that it changed. The steps need a whole state, and `PAUSED_COMMAND` reduces it again. */
function withWholeStateBeforePause(state: Old): object {
  if (!state.asking) return state;
  const { paused } = state.asking;
  const before = { ...state, ...paused.before, asking: null };
  return { ...state, asking: { ...state.asking, paused: { ...paused, before } } };
}

export const FROM_FORMAT_1: Migration = {
  // In format 1 each snapshot holds the AI's memories, and only its seating says that there is a game master.
  prepare: ({ memories: _, ...snapshot }) => ({
    ...snapshot,
    state: withWholeStateBeforePause({ ...snapshot.state, refereed: snapshot.seating.refereed }),
  }),
  parts: FORMAT_1_PARTS,
  steps: [
    // Steps run in this order.
    RENAMED_FIELDS,
    AI_PLANS,
    PAUSED_COMMAND,
    ENGINE_CAPABILITIES,
    MODIFIER_IDS,
    SYSTEM_STATE,
    NOUNS_AND_ROLL_REASONS,
    ACTION_TYPES,
    AUTO_ANSWER_NAMES,
    LULL_AND_GAME_MASTER,
    UNNAMED_SEATS,
  ],
};
