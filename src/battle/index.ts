// The public entry of battle/: the state, commands and the queries that a screen needs.

export { type ActionId, actionPlanAt, actionSite, whyCannotAffordAction } from './actions/action-table';
export { whyCannotDig } from './actions/sapping';
export { whyCannotAttack } from './combat/attack';
export { whyCannotCharge } from './combat/charge-lanes';
export { withCheckModifiers } from './combat/conditions';
export { defencesOf } from './combat/defences';
export { isRider } from './combat/mounts';
export { creatureOf, creatureRow, menAsVictims, structureAt, victimOf } from './combat/victim';
export { whyNotLegal } from './core/apply';
export { type Command, isRefusal, type Refusal, refusalPrompt, refuse } from './core/command';
export { soldiersInside, surrenderThreshold } from './core/ending';
export { type BattleEvent, type EventReader, eventsFor, type Viewer } from './core/event';
export {
  boxOf,
  hpLeft,
  isEngine,
  isLooseHorse,
  isSoldier,
  maxHpOf,
  menInPiece,
  menOnSide,
  pieceById,
  piecesOf,
  rowOf,
  strengthOf,
  subjectOfPiece,
} from './core/pieces';
export {
  AUTO_ANSWERS,
  type AutoAnswer,
  type AutoAnswers,
  autoAnswerTo,
  type Question,
  type QuestionOption,
  type QuestionSubject,
  REACTION_KINDS,
  type ReactionKind,
  reactionKindOf,
  type SaveCause,
} from './core/question';
export { menAtStart, startBattle } from './core/start';
export {
  type BattleState,
  type Engine,
  type Laying,
  type Piece,
  type PieceTarget,
  type Soldier,
  type SquareTarget,
  type Target,
  turnNumber,
  type View,
} from './core/state';
export type { TypedRolls } from './core/typed-dice';
export { viewOf, withoutFog } from './core/view';
export { workersOf } from './engines/assembly';
export {
  actionPool,
  actionsLeft,
  aimRate,
  crewRows,
  maxCrewOf,
  NO_CREW,
  rangedRowOf,
  whyCrewCannotMove,
} from './engines/crew';
export { whyCannotFire } from './engines/firing';
export { munitionsInStock, stockOf } from './engines/loading';
export { engineMoveBudget, whyImmovable } from './engines/moving';
export { moveBudget } from './movement/move';
export { watchedSquares } from './sight/watched-squares';
export { canAttackInPassing, usesSpringAttack, whyCannotGallop } from './systems/cavalry/galloping';
export { whyNoMassedCharge } from './systems/cavalry/massed-charge';
export { isChampionOrDuellist } from './systems/champions/abilities';
export { whyCannotCast } from './systems/champions/casting';
export { isThreatened } from './systems/champions/concentration';
export { casterOf, castingsLeft } from './systems/champions/spellbook';
export { duellistsOf, isBoundByTerms, isDuellist, isSetDuel, whyTermsForbid } from './systems/duel/duel';
export { crowdFavourite, isStaged } from './systems/duel/judging';
export { type Gunman, gunOf, isGunman } from './systems/firearms/gun';
export { canClearGun, type GunAction } from './systems/firearms/gun-actions';
export { whyNotBothBarrels } from './systems/firearms/gunfire';
export { chooseLoadingStep, loadingMethods } from './systems/firearms/loading';
export { type GmCommand, gmVictimOf, newGmPiece } from './systems/game-master/gm-commands';
export { sabotageSearchCheck } from './systems/lull/dawn';
export { isSameLullTask, type LullOffer, lullOffers, lullWorkers, lullWorkHours } from './systems/lull/lull-work';
export { type LullTask, nextLull, siegeDay } from './systems/lull/state';
export { hiredAs } from './systems/muster/arming';
export {
  armyListOf,
  asPlacedByLevel,
  type CastleImprovement,
  type MusterChange,
  outfitOf,
} from './systems/muster/army-list';
export { billForEngine, budgetLeft, goldSpentOn, hoursSpentOn } from './systems/muster/costs';
export { applyImprovement, improvementPrice, improvementSquares } from './systems/muster/improvements';
export { isHireable } from './systems/muster/outfitting';
export { needsMen } from './systems/muster/phase';
export { carriedBy, carrierIdOf, isCarried, isOnGround, moverIdOf } from './transport/carried';
