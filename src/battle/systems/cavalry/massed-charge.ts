import { boxDistance, boxSteps, type Spot } from '../../../grid/square';
import { terrainOf } from '../../../grid/terrain-grid';
import { MASSED_CHARGE } from '../../../rules/cavalry';
import type { Check } from '../../../rules/rolls/check';
import { maxBy } from '../../../util/pick';
import { joinPrompts } from '../../../util/prompts';
import { spendAction } from '../../actions/action-cost';
import { clearChargeAt, findChargeLane, whyCannotCharge } from '../../combat/charge-lanes';
import { setSoldierState } from '../../combat/effects';
import { makeShaken } from '../../combat/fear';
import { type HandStrike, handStrike } from '../../combat/hand-strike';
import { manoeuvreCheck, whyNotManoeuvreTarget } from '../../combat/manoeuvre-checks';
import { performManoeuvre, roomForManoeuvre } from '../../combat/manoeuvres';
import { isRider } from '../../combat/mounts';
import { isNextTo, threatens } from '../../combat/reach';
import { rollToResist, savingThrowOf } from '../../combat/saving-throws';
import { shelterOf } from '../../combat/shelter';
import { resolveStrike } from '../../combat/strike';
import { type CreatureVictim, creaturesOf, soldierOf, updateCreature } from '../../combat/victim';
import { type Command, isRefusal, type Refusal, refusalPrompt, refuse } from '../../core/command';
import type { CommandContext, Execute } from '../../core/command-context';
import { piecesNear } from '../../core/nearby';
import {
  boxOf,
  isLooseHorse,
  isSoldier,
  menInPiece,
  pieceById,
  spanOf,
  subjectOfPiece,
  targetedPiece,
  withReplacedPiece,
} from '../../core/pieces';
import type { Battlefield, Piece, PieceTarget, Soldier, View } from '../../core/state';
import { viewOf } from '../../core/view';
import { march } from '../../movement/march';
import { bannerLevel, bannerModifiers, type MassedRiders, massedChargeModifiers } from './attack-modifiers';
import { strikeWithHoof } from './horse-attacks';
import { NOT_MOUNTED } from './mounting';

type MassedChargeOrder = Pick<Extract<Command, { type: 'massed-charge' }>, 'target' | 'blow'>;

/** The manoeuvre that ends the charge, or undefined for a blow. */
type Finish = MassedChargeOrder['blow'];

/** Enemies within this many squares of the target can be charged too. */
const GROUP_RADIUS = 4;

/** One rider's part. `rider` stands at the end of the path, and finishes with a `strike` or a manoeuvre's `check`. */
interface MassedChargeLane {
  rider: Soldier;
  path: Spot[];
  target: PieceTarget;
  strike?: HandStrike;
  check?: Check;
}

/** A massed charge, described in full. The preview, the AI and the roll all read this. */
export interface MassedCharge {
  lanes: MassedChargeLane[];
  /** The riders who end within 5 ft of another. */
  massed: MassedRiders;
  /** The riders who cannot charge, and why. */
  excluded: { rider: Soldier; why: Refusal }[];
  fearDc: number;
  /** The enemy soldiers, crewmen and mounts who must save against fear. */
  fearSaves: { enemy: CreatureVictim; save: Check }[];
}

function ridersInFormation(riders: readonly Soldier[]): Soldier[] {
  return riders.filter((rider) => riders.some((other) => other !== rider && boxSteps(boxOf(other), boxOf(rider)) <= 1));
}

function fearSavesAgainst(field: Battlefield, riders: readonly Soldier[]): Pick<MassedCharge, 'fearDc' | 'fearSaves'> {
  const [terrain, fearDc] = [terrainOf(field.board), MASSED_CHARGE.dc + riders.length];
  const isThreatened = (enemy: Piece): boolean =>
    riders.some(
      (rider) =>
        rider.side !== enemy.side && (isNextTo(field, rider, enemy) || threatens(terrain, rider, enemy, spanOf(enemy))),
    );
  const fearSaves = field.pieces
    .filter((piece) => !isLooseHorse(piece) && isThreatened(piece))
    .flatMap(creaturesOf)
    .filter((enemy) => shelterOf(field, enemy)?.grade !== 'total')
    .map((enemy) => ({ enemy, save: savingThrowOf(enemy, 'will', fearDc, bannerModifiers(field, enemy, 'fear')) }));
  return { fearDc, fearSaves };
}

function pathFor(field: Battlefield, rider: Soldier, target: PieceTarget, blow: Finish): Spot[] | Refusal {
  if (!blow) {
    const charge = clearChargeAt(field, rider, target);
    return isRefusal(charge) ? charge : charge.route.path;
  }
  const victim = pieceById(field, target.id) as Soldier;
  const canFinishFrom = (end: Spot): boolean => {
    const there = { ...rider, ...end };
    return (
      !isRefusal(manoeuvreCheck(field, there, blow, victim)) && !isRefusal(roomForManoeuvre(field, there, blow, victim))
    );
  };
  const route =
    whyNotManoeuvreTarget(field, rider, blow, victim) ?? findChargeLane(field, rider, victim, 1, canFinishFrom);
  return isRefusal(route) ? route : route.path;
}

/** What a rider ends his charge with, if his target is still within reach. */
function finishingAttack(
  field: Battlefield,
  rider: Soldier,
  target: PieceTarget,
  blow: Finish,
  massed: MassedRiders,
): Partial<MassedChargeLane> {
  const victim = pieceById(field, target.id) as Soldier;
  const end = blow
    ? (whyNotManoeuvreTarget(field, rider, blow, victim) ??
      manoeuvreCheck(field, rider, blow, victim, massedChargeModifiers(rider, massed)))
    : handStrike(field, rider, target, { charging: true, massed });
  return isRefusal(end) ? {} : 'attack' in end ? { strike: end } : { check: end };
}

function whyCannotRideInCharge(soldier: Soldier): Refusal | null {
  return isRider(soldier) ? whyCannotCharge(soldier) : NOT_MOUNTED;
}

/** Why some soldiers cannot charge as one, whatever the target. */
export function whyNoMassedCharge(soldiers: readonly Soldier[]): Refusal | null {
  const refusals = soldiers.flatMap((soldier) => whyCannotRideInCharge(soldier) ?? []);
  return soldiers.length - refusals.length >= MASSED_CHARGE.least ? null : tooFewRiders(refusals[0]);
}

function tooFewRiders(why?: Refusal): Refusal {
  return refuse(
    joinPrompts(`A massed charge needs ${MASSED_CHARGE.least} riders with a lane.`, why && refusalPrompt(why)),
  );
}

/**
 * The nearest riders choose first. Each prefers a target that keeps him beside a comrade, and that fewest others have
 * chosen.
 */
export function massedChargeAt(
  view: View,
  riders: readonly Soldier[],
  { target, blow }: MassedChargeOrder,
): MassedCharge | Refusal {
  const named = targetedPiece(view, target);
  if (!named || named.side === view.side) return refuse('A charge needs an enemy piece as its target.');
  const away = (piece: Piece): number => boxDistance(boxOf(piece), boxOf(named));
  const group = piecesNear(view, boxOf(named), GROUP_RADIUS).filter(
    (enemy) => enemy.side === named.side && (enemy === named || menInPiece(enemy) > 0),
  );
  const lanes: MassedChargeLane[] = [];
  const excluded: MassedCharge['excluded'] = [];
  let field: Battlefield = view;
  for (const start of riders.toSorted((a, b) => away(a) - away(b) || a.id - b.id)) {
    const refusal = whyCannotRideInCharge(start);
    const tries = (refusal ? [] : group).map((enemy) => {
      const aim: PieceTarget =
        enemy === named ? (target as PieceTarget) : { kind: isSoldier(enemy) ? 'piece' : 'crew', id: enemy.id };
      return { enemy, aim, path: pathFor(field, start, aim, blow) };
    });
    const open = tries.flatMap(({ aim, path }) =>
      isRefusal(path) ? [] : { rider: { ...start, ...path[path.length - 1] }, path, target: aim },
    );
    const score = ({ rider, target: { id }, path }: MassedChargeLane): number =>
      (lanes.some((other) => boxSteps(boxOf(other.rider), boxOf(rider)) <= 1) ? 1000 : 0) -
      100 * lanes.filter((other) => other.target.id === id).length +
      (id === named.id ? 50 : 0) -
      path.length;
    const lane = maxBy(open, score);
    if (!lane) excluded.push({ rider: start, why: refusal ?? (tries[group.indexOf(named)].path as Refusal) });
    else {
      lanes.push(lane);
      field = withReplacedPiece(field, lane.rider);
    }
  }
  if (lanes.length < MASSED_CHARGE.least) return tooFewRiders(excluded[0]?.why);
  const together = ridersInFormation(lanes.map(({ rider }) => rider));
  const massed = together.map(({ id }) => id);
  return {
    lanes: lanes.map((lane) => ({ ...lane, ...finishingAttack(field, lane.rider, lane.target, blow, massed) })),
    massed,
    excluded,
    ...fearSavesAgainst(field, together),
  };
}

function frighten(context: CommandContext, riders: Soldier[]): void {
  context.emit({ type: 'massed', who: subjectOfPiece(riders[0]), count: riders.length });
  for (const { enemy, save } of fearSavesAgainst(context.state, riders).fearSaves) {
    if (rollToResist(context, enemy, save, { peril: 'fear' })) continue;
    makeShaken(context, enemy, 1);
    updateCreature(context, enemy, { flatFooted: true });
    const soldier = soldierOf(enemy);
    if (soldier) context.updatePiece(soldier, { reacted: true });
  }
}

export function planMassedCharge(view: View, ids: readonly number[], order: MassedChargeOrder): Execute | Refusal {
  const riders = [...new Set(ids)].map((id) => pieceById(view, id));
  if (!riders.every((rider): rider is Soldier => rider?.kind === 'soldier' && rider.side === view.side))
    return refuse('Only your own soldiers can charge.');
  const charge = massedChargeAt(view, riders, order);
  if (isRefusal(charge)) return charge;
  return (context) => {
    // All ride before any strikes. One who is stopped may have blocked the lane of the next.
    const arrived = charge.lanes.filter(({ rider, path }) => {
      const start = spendAction(context, context.current(rider) as Soldier, 'full-round', { gait: 'charge' });
      return march(context, start, path, 'charge') === path.length && isRider(context.current(rider));
    });
    const together = ridersInFormation(arrived.map(({ rider }) => context.current(rider) as Soldier));
    const massed = together.map(({ id }) => id);
    for (const bearer of together.filter(bannerLevel))
      setSoldierState(context, bearer, 'cavalry', { bannerDoubled: true });
    if (together.length > 0) frighten(context, together);
    for (const { rider, target } of arrived) {
      const [now, victim] = [context.current(rider), pieceById(context.state, target.id)];
      if (!isRider(now) || !victim) continue;
      const end = finishingAttack(viewOf(context.state, now.side), now, target, order.blow, massed);
      if (end.strike) {
        resolveStrike(context, now, end.strike, 'charge');
        strikeWithHoof(context, now, target, 'charge', { charging: true, massed });
      }
      if (end.check && order.blow) performManoeuvre(context, now, order.blow, victim as Soldier, end.check);
    }
  };
}
