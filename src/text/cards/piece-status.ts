import { isEngineBroken } from '../../battle/combat/defences';
import { victimOf } from '../../battle/combat/victim';
import { whyNotLegal } from '../../battle/core/apply';
import { isSoldier } from '../../battle/core/pieces';
import type { Engine, Piece, View } from '../../battle/core/state';
import { crewRows, isShortHanded, rangedRowOf, whyCrewCannotMove } from '../../battle/engines/crew';
import { isOutOfShot } from '../../battle/engines/loading';
import { isAlight } from '../../battle/hazards/fire';
import { isDuellist } from '../../battle/systems/duel/duel';
import { isGunman } from '../../battle/systems/firearms/gun';
import { carrierTypeOf, isCarried, moverTypeOf } from '../../battle/transport/carried';
import { gangwaysOf } from '../../battle/transport/gangways';
import { hasGangwayDown } from '../../battle/transport/lower-gangway';
import { retargetThroughWall } from '../../orders/engine-orders';
import { isCrewIdle, needsNoOrder } from '../../orders/idle-crews';
import type { StallId } from '../../orders/order';
import { defaultOrder, type Order, type Orders } from '../../orders/order';
import { isShooter } from '../../orders/roster';
import { mustWaitToStorm } from '../../orders/storm-order';
import { stormRoleOf } from '../../orders/storm-party';
import { loadCommand } from '../../orders/tactics/engine-commands';
import { turnsToFire } from '../../preview/engine-shot';
import { effectiveCrewSize } from '../../rules/engines/crew';
import { ENGINES } from '../../rules/engines/engines';
import { engineRow } from '../../rules/kinds';
import { capitalised } from '../../util/words';
import { actionWordsOf } from '../action-words';
import { STALL_WORDS } from '../stalls';
import { championStatus } from './systems/champions';
import { gunStatus } from './systems/firearms';

const ORDER_STATUS: Record<Exclude<Order['kind'], 'action'>, string> = {
  hold: 'Holding',
  'at-will': 'Firing at will',
  march: 'Marching',
  storm: 'Storming',
  attack: 'Attacking',
  bombard: 'Bombarding',
  ram: 'Ramming',
  gate: 'Working the gate',
  join: 'Joining a crew',
};

function orderStatus(piece: Piece, order: Order): string {
  if (order.kind !== 'action') return ORDER_STATUS[order.kind];
  return piece.progress?.action === 'raise' ? 'Setting it up' : actionWordsOf(order.action, piece).status;
}

/** What a piece is doing, in a few words. */
export function pieceStatus(view: View, piece: Piece, orders: Orders, stall?: StallId): string {
  const order = orders.get(piece.id) ?? defaultOrder(piece);
  if (piece.kind === 'engine' && piece.crew.length === 0) return 'No crew';
  if (isAlight(piece)) return 'On fire!';
  const duelStatus =
    piece.kind === 'soldier' &&
    (championStatus(piece) ?? (isDuellist(view, piece) && (piece.actions > 0 ? 'Ready' : 'Done for this turn')));
  if (duelStatus) return duelStatus;
  if (piece.kind === 'soldier' && piece.mount?.panicked) return 'Horse panicked!';
  if (piece.kind === 'soldier' && piece.mount?.takingCover) return 'Behind his horse';
  const stalled = stall && STALL_WORDS[stall].status;
  if (stalled) return stalled;
  if (piece.kind === 'soldier' && order?.kind === 'storm')
    return mustWaitToStorm(view, piece, order.to)
      ? 'Waiting to storm'
      : capitalised(stormRoleOf(view, piece, order.to, orders).role);
  const carrier = carrierTypeOf(piece);
  if (carrier && isSoldier(piece) && !orders.has(piece.id)) return `In the ${ENGINES[carrier].family}`;
  const gun = isGunman(piece) && gunStatus(piece);
  if (gun) return gun;
  if (piece.kind === 'soldier' && piece.readied) return 'On guard ◆';
  if (piece.kind === 'soldier')
    return order?.kind === 'hold' && isShooter(piece) ? 'Holding fire' : orderStatus(piece, order ?? { kind: 'hold' });
  const short = isEngineBroken(piece)
    ? 'Damaged · '
    : isShortHanded(piece)
      ? `Crew ${effectiveCrewSize(crewRows(piece))}/${engineRow(piece).crew} · `
      : '';
  if (!order && needsNoOrder(view, piece, orders)) return short + restingStatus(view, piece);
  const [status, progress] = engineStatus(view, piece, order);
  return progress ? `${short || `${status} · `}${progress}` : short + status;
}

function restingStatus(view: View, engine: Engine): string {
  if (gangwaysOf(view, engine).length > 0) return 'Down on the wall';
  return isCarried(engine) ? `On the ${ENGINES[moverTypeOf(engine)].family}` : 'Standing by';
}

function engineStatus(view: View, piece: Engine, order: Order | null): [status: string, progress?: string] {
  if (order?.kind === 'action') return [hasGangwayDown(view, piece) ? 'Down on the wall' : orderStatus(piece, order)];
  if (piece.disabled) return ['Disabled'];
  if (isOutOfShot(piece)) return ['Out of shot'];
  const row = rangedRowOf(piece);
  if (!order && !row && whyCrewCannotMove(piece)) return ['Needs more men'];
  const ready =
    piece.aim &&
    victimOf(view, piece.aim.target) &&
    !whyNotLegal(view, { type: 'fire', piece: piece.id, target: piece.aim.target });
  if (!order && ready) return ['Ready to fire'];
  if (!order)
    return [isCrewIdle(piece) ? 'Needs orders' : loadCommand(piece) ? 'Can still load' : 'Done for this turn'];
  if (!row || order.kind === 'march' || order.kind === 'hold') return [ORDER_STATUS[order.kind]];
  const status = order.kind === 'at-will' ? 'Firing at will' : ORDER_STATUS[order.kind];
  const standing = retargetThroughWall(view, piece, order);
  const target = standing.kind === 'bombard' ? standing.target : piece.aim?.target;
  if (!target) return [status, piece.loadLeft > 0 ? 'loading' : 'watching'];
  const turns = turnsToFire(piece, row, target);
  return [
    order.kind === 'at-will' ? 'At will' : status,
    `fires ${['this turn', 'next turn'][turns] ?? `in ${turns} turns`}`,
  ];
}
