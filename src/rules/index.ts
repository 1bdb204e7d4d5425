// The public entry of rules/: tables and formulas.

export { sum } from '../util/math';
export { MASSED_CHARGE } from './cavalry';
export { DUELLISTS } from './champions/champions';
export { SPELL_NAMES, SPELLS } from './champions/spells';
export { MAX_PROTECTION } from './combat/modifiers';
export { ATTITUDE_EFFECTS, ATTITUDES, CHEATING_DC, CROWD_TRIGGERS, type CrowdStanding, crowdSizeOf } from './crowd';
export {
  ARMS_KINDS,
  DEFAULT_DUEL_TERMS,
  DODGE,
  DUEL_ENDS,
  DUEL_STARTS,
  type DuelTerms,
  HIDDEN_GUNS,
  hitsToWin,
  MATCHED_WEAPONS,
  MORALE,
  termsAllow,
} from './duel/duel-rules';
export { RULE_SETS, type RuleSet } from './engines/classic-rules';
export { aimActions, crewActions, effectiveCrewSize, standardCrew } from './engines/crew';
export { crossesWater, type EngineRow, isRam, isRanged, type RangedRow } from './engines/engine-row';
export { ENGINE_TYPES } from './engines/engines';
export {
  ARMOUR_TYPES,
  ARMOURS,
  type Fittings,
  MAX_ENCHANTMENT,
  RAM_HEADS,
  TETHERED_CREW,
  whyCannotFit,
} from './engines/fittings';
export { LAID_FLAT_PENALTY } from './engines/gunnery';
export {
  MAX_FUSE,
  MUNITIONS,
  type Munition,
  munitionName,
  SPECIAL_SHOTS,
  type SpecialShot,
  specialShotsFor,
} from './engines/munitions';
export { ERAS, GUN_TYPES, GUNS, type GunRow, type GunType, gunRowOf, isEarlyGun } from './firearms/guns';
export {
  DEFAULT_GUN_SHOTS,
  GUN_PENALTIES,
  GUN_REPAIR_DC,
  type GunIssue,
  gunRepairCheck,
  KEG,
  knowsGuns,
  POWDER_HORN_DOSES,
  whyCannotCarryGun,
  withGun,
} from './firearms/handling';
export { type GunSetting, gunIssuePrice, gunPrice, isGunOnSale } from './firearms/prices';
export {
  availableKinds,
  countedKind,
  countedKinds,
  countOfKind,
  distinctKinds,
  engineRow,
  isEngineKind,
  isSameKind,
  isSoldierKind,
  KIND_GROUPS,
  kindGroup,
  kindKey,
  kindOf,
  kindRow,
  type PieceKind,
  type SoldierKind,
  soldierRow,
  typeOf,
} from './kinds';
export { canTakeTen, gangCheck, gangCount, type Lull, NURSING } from './lull/labour';
export { buildingHours, NIGHT_RAID } from './muster/hours';
export { enginePrice, fittingPrice, ringPrice, shotPrice } from './muster/prices';
export { type Check, dieNeeded, successChance, sumModifiers } from './rolls/check';
export { type Dice, diceName } from './rolls/dice';
export type { RulebookTopic } from './rulebook-topics';
export { enemyOf, SIDES, type Side } from './sides';
export { disableCheck, JURY_RIG_ROUNDS } from './siege-work';
export { FEET_PER_SQUARE } from './sizes';
export { SOLDIER_TYPES, SOLDIERS, type SoldierType } from './soldiers/soldiers';
export { VETERAN_RANKS } from './soldiers/veterans';
export { fullAttackPenalties, meleeWeaponOf } from './soldiers/weapon-attacks';
export { BOWSHOT, canMelee, shoots } from './soldiers/weapons';
export { gateLabour } from './structures/structures';
export { WINDS } from './wind';
