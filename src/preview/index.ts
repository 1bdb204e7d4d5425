// The public entry of preview/: what a click would do, in figures.

export { actionGiving, mainActions } from './action-ranks';
export { targetsNear } from './action-targets';
export type { OverlayChoice } from './danger/pointed-danger';
export { type ThreatShading, threatShading } from './danger/threat-shading';
export { rangeOfFirstEngine } from './engine-range';
export { type FoundMark, kindsAmong, type MarkKind, marksAt } from './mark-kinds/mark-kinds';
export { type BoardMarks, type BoardPick, idleCursor, NO_MARKS, spotsToShow } from './marks';
export { type MissingActionId, missingActions } from './missing-actions';
export {
  canJoinNearbyCrew,
  canShootPointBlank,
  drawbridgeOrderFor,
  gateOrderFor,
  nearbyTargetFor,
} from './offered-orders';
export type { ClickMode, PlayerIntent } from './preview';
export { selectionMarks } from './preview-click';
export { ramOf } from './ram';
export type { ChampionActionId } from './systems/champions';
export {
  isDefenceItem,
  type MusterPreview,
  previewPlacement,
  previewPurchase,
  type ShopItem,
  shopPrice,
  spotsOn,
} from './systems/muster';
export { pointedPiece } from './targets';
export { waypointOf } from './waypoints';
