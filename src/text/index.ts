// The public entry of text/: the words of cards, the log and the rulebook.

export { actionHelp, actionWordsOf } from './action-words';
export { type AlarmLine, describeAlarms, noticeOfNews, objectiveWarning } from './alerts';
export { explainResult, objectiveName, resultHeadline } from './battle-result';
export { nextStepAdvice } from './cards/advice';
export { type CardRow, hasDetails, type InfoCard, listWithCounts, type OrAbsent } from './cards/card';
export { withPointedDanger } from './cards/danger-card';
export { type ClickDescription, describeClick } from './cards/describe-click';
export { victimHeading } from './cards/heading';
export { type Hint, hintFor, nextHint } from './cards/hints/hint';
export { inspectCard, pieceCard, squareName } from './cards/inspect-card';
export { pieceStatus } from './cards/piece-status';
export { describeReadyShot, type ReadyShotDescription } from './cards/ready-shot';
export { selectionInstruction } from './cards/selection-advice';
export { hazardWarning } from './cards/square-notes';
export {
  assemblyNote,
  buildingOdds,
  buildingRule,
  musterPrompt,
  shopItemCard,
  shopItemName,
} from './cards/systems/muster';
export { DATE_TIME_FORMAT } from './date-time';
export { type Deed, deedsOf, describeWayIn } from './deeds';
export { defeatTip } from './defeat-tip';
export { checkFormula, formatAddend } from './formulas';
export {
  type Breakdown,
  formatModifierValue,
  type LogLine,
  listModifiers,
  possessiveOf,
  subjectName,
} from './log/log-line';
export { narrateEvents } from './log/narrate';
export { describeAttempt, describeRollReason } from './log/roll-reasons';
export { describeMark, MARK_GROUPS, MARK_MEANINGS, type MarkShape } from './mark-meanings';
export { whyActionIsMissing } from './missing-actions';
export { modifierName } from './modifiers';
export { describeRole, LOAD_TIME_WORDS, nameOfVictim, nounText } from './names';
export {
  DUEL_START_TEXT,
  describeAllowedArms,
  describeDuelEnd,
  describeObjective,
  describeVictoryConditions,
  duelTermsOf,
  MEN_COUNTED,
  objectiveLabel,
} from './objectives';
export { paragraph } from './paragraph';
export { type Reward, rewardsOfBout, rewardsOfFirstWin, rewardsOfSiege } from './rewards';
export { CHAPTERS, chapterOf, RULEBOOK_ENTRIES } from './rulebook/contents';
export {
  passagesOf,
  type RuleBlock,
  type RuleTable,
  type RuleText,
  stripMarkup,
  type TextSpan,
} from './rulebook/entry';
export { type RulebookSearch, searchRulebook } from './rulebook/search';
export { termsIn } from './rulebook/search-words';
export { describeSavePlayers, describeSaveStatus } from './save-status';
export { commanderName, describePlayers, givenName, isHotseat, sideLabel } from './side-names';
export { groupStatus, STALL_WORDS, withStall } from './stalls';
export { BattleStory, rollsBehind } from './story/battle-story';
export { recapOf, storyInBrief } from './story/recap';
export { GRAVITY, type StoryLine } from './story/story-line';
