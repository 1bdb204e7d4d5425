import { conditionsOf } from '../../battle/combat/conditions';
import { isEngineBroken } from '../../battle/combat/defences';
import { effectsOf } from '../../battle/combat/effects';
import { isRider } from '../../battle/combat/mounts';
import { maxHpOf } from '../../battle/core/pieces';
import type { Engine, Piece, Soldier } from '../../battle/core/state';
import { isAlight } from '../../battle/hazards/fire';
import { isStaggered } from '../../battle/systems/champions/wounds';
import { soldierRow } from '../../rules/kinds';
import { isUnwell } from '../../rules/lull/fever';

type PieceTest = (piece: Piece) => boolean;

const ofSoldier =
  (test: (soldier: Soldier) => unknown): PieceTest =>
  (piece) =>
    piece.kind === 'soldier' && !!test(piece);

const ofEngine =
  (test: (engine: Engine) => unknown): PieceTest =>
  (piece) =>
    piece.kind === 'engine' && !!test(piece);

const hasCondition = (condition: ReturnType<typeof conditionsOf>[number]): PieceTest =>
  ofSoldier((man) => conditionsOf(man).includes(condition));

/** What is wrong with a piece, the worst first. The first that holds is written under it. */
export const STATUS_MARKS = {
  panicked: ofSoldier(({ mount }) => mount?.panicked),
  blinded: hasCondition('blinded'),
  entangled: hasCondition('entangled'),
  sickened: hasCondition('sickened'),
  dazzled: hasCondition('dazzled'),
  shaken: hasCondition('shaken'),
  'gun-broken': ofSoldier(({ gun }) => gun?.broken),
  disabled: ofEngine(({ disabled }) => disabled),
  'no-crew': ofEngine(({ crew }) => crew.length === 0),
  'engine-broken': ofEngine(isEngineBroken),
};

/** Each of these is a small sign beside the piece. The most serious comes first. */
export const BADGE_MARKS = {
  working: ({ progress }) => !!progress,
  unwell: (piece) => (piece.kind === 'soldier' ? [piece] : piece.crew).some(isUnwell),
  dying: ofSoldier(({ duel, hp }) => duel?.respite && hp < 0),
  held: ofSoldier((man) => effectsOf(man).held),
  resisting: ofSoldier(({ duel }) => duel?.respite?.hold),
  staggered: ofSoldier(isStaggered),
  'off-guard': ofSoldier((man) => effectsOf(man).feinted || (man.flatFooted && soldierRow(man).champion)),
  raging: ofSoldier((man) => effectsOf(man).rage),
  fatigued: ofSoldier((man) => effectsOf(man).fatigued),
  'counter-ready': ofSoldier(({ champion }) => champion?.counterReadied),
  heartened: ofSoldier((man) => effectsOf(man).heartened),
} satisfies Record<string, PieceTest>;

/** All the marks that a piece has by its own state. */
export const PIECE_MARKS = {
  burning: isAlight,
  ...STATUS_MARKS,
  ...BADGE_MARKS,
  readied: ofSoldier(({ readied }) => readied),
  nonlethal: ofSoldier((man) => effectsOf(man).nonlethalDamage),
  health: (piece) => piece.hp < maxHpOf(piece),
  'horse-health': (piece) => isRider(piece) && piece.mount.hp < soldierRow(piece.mount).hp,
  'own-type': ofSoldier(({ custom }) => typeof custom?.noun === 'object' && 'given' in custom.noun),
  attacker: ({ side }) => side === 'attacker',
  defender: ({ side }) => side === 'defender',
} satisfies Record<string, PieceTest>;

export type StatusMark = keyof typeof STATUS_MARKS;
export type BadgeMark = keyof typeof BADGE_MARKS;

/** Those of a table's marks that a piece has, in the table's order. */
export function marksOfPiece<Kind extends string>(table: Record<Kind, PieceTest>, piece: Piece): Kind[] {
  const kinds: Kind[] = [];
  for (const kind in table) if (table[kind](piece)) kinds.push(kind);
  return kinds;
}
