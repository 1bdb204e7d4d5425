// The public entry of match/: a running game, its history, campaigns and tournaments.

export { describeMedal, earnsMedal, type Medal, type MedalStats, medalsFor } from './campaign/medals';
export { type CampaignProgress, canBeFought, isWon, medalsWonAt, nextSiege } from './campaign/progress';
export { isSoloAgainstAi, medalStatsAt } from './campaign/rewards';
export {
  COMPANY_NAME_LENGTH,
  type Company,
  formCompany,
  membersOf,
  mergeCompanies,
  piecesToSelect,
  renameCompany,
  splitCompany,
  withEveryoneEnrolled,
} from './companies';
export { BattleHistory, type HistoryEntry, hasEvent } from './history/battle-history';
export {
  type BattleStats,
  battleStats,
  type EngineFate,
  type EngineStats,
  type HitStats,
} from './history/battle-stats';
export { decidingPlace } from './history/deciding-place';
export { lastEnemyTurn, lastIndexSeenBy, type PlaybackStep, playbackSteps } from './history/playback-steps';
export { soldierStats } from './history/soldier-stats';
export { Match } from './match';
export { type BattleOptions, newBattle } from './new-battle';
export { workerOpponent } from './opponent';
export {
  humanSides,
  isHotseatInFog,
  MAX_PLAYER_NAME_LENGTH,
  replayViewers,
  resultViewer,
  type Seat,
  type Seating,
  screenViewer,
  sideAtScreen,
  soloSeating,
  swapSeats,
} from './seating';
export { nextBout, pendingBoutFingerprint, type TournamentProgress } from './tournament/progress';
