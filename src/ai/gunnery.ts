import { type Command, isRefusal } from '../battle/command';
import { actionPool, actionsLeft, aimRate, familyOf, idleFault, rangedRowOf } from '../battle/engines/crew';
import { aimingLeft, firingFault, strayDice } from '../battle/engines/firing';
import { munitionsOf, planLoad, stockOf } from '../battle/engines/loading';
import { shotAt } from '../battle/engines/shot';
import { sameTarget } from '../battle/mark';
import { sideNear } from '../battle/nearby';
import { boxOf, isSoldier, menIn } from '../battle/pieces';
import type { Engine, Laying, Piece, View } from '../battle/state';
import { best } from '../grid/pick';
import { boxAt, boxDistance } from '../grid/square';
import { MUNITIONS, type Munition } from '../rules/munitions';
import { enemyOf } from '../rules/sides';
import { gunDrill, loadCommand } from './engine-drill';
import type { Mind } from './mind';
import { isSafeShot, type Quarry, quarriesFor, safeQuarry, sparesFriends } from './quarry';
import { ifLegal } from './soldiering';
import { quenchCommand } from './upkeep';

/**
 * `free` leaves everything to the crew.
 * `as-ordered` keeps the shot, laying and leader that it has, and makes no repairs.
 */
export type Leeway = 'free' | 'as-ordered';

/**
 * Special shot has to be this much better than plain, and worth a soldier more for each so many gold pieces that it
 * cost.
 */
const THRIFT = { margin: 1.15, gold: 2000 } as const;
/** Another shot has to be this much better before the one in the engine is drawn. */
const WORTH_UNLOADING = 3;
/** This many men on the move, within this many squares, will soon be in reach of blast shot. */
const CROWD = { men: 4, within: 20 } as const;

function isEmpty(engine: Engine): boolean {
  return engine.loadLeft === rangedRowOf(engine)?.load;
}

/** The one choice of laying that an engine has besides its present one, if it has any. */
function otherLaying(engine: Engine): Partial<Laying> | null {
  const { direct, cone, fuse } = engine.laying;
  if (engine.munition === 'bomb') return { fuse: fuse > 0 ? 0 : 1 };
  const family = familyOf(engine);
  return family === 'bombard' ? { direct: !direct } : family === 'drake' ? { cone: !cone } : null;
}

/** Blast shot takes too long to load once a crowd is in range, so it is loaded and kept for one that is coming. */
function awaitsCrowd(view: View, engine: Engine): boolean {
  if (stockOf(engine, 'blast-shot') === 0 || !(isEmpty(engine) || engine.munition === 'blast-shot')) return false;
  const isComing = (enemy: Piece): boolean =>
    enemy.side !== engine.side &&
    isSoldier(enemy) &&
    (enemy.moved > 0 || !isEmpty(engine)) &&
    boxDistance(boxOf(enemy), boxOf(engine)) <= CROWD.within;
  return engine.side === 'defender' && view.pieces.filter(isComing).length >= CROWD.men;
}

/** The shot that a crew would think of using, the commonest first. */
function munitionsFor(view: View, engine: Engine): Munition[] {
  return awaitsCrowd(view, engine) ? ['blast-shot'] : munitionsOf(engine);
}

/**
 * The engine as it would be with each shot that it has, laid each way.
 * Its present laying comes first, and so wins a tie.
 */
function settingsOf(view: View, engine: Engine): Engine[] {
  return munitionsFor(view, engine).flatMap((munition) => {
    const gun = munition === engine.munition ? engine : { ...engine, munition };
    const change = engine.aimedThisTurn ? null : otherLaying(gun);
    if (!change) return gun;
    return [gun, { ...gun, laying: { ...gun.laying, ...change }, aim: 'direct' in change ? null : gun.aim }];
  });
}

/** A quarry's worth, less what it costs to load for it. A crew chooses afresh after each shot, and seldom in between. */
function netWorth(engine: Engine, { gun: { munition }, worth }: Quarry): number {
  const begun = !isEmpty(engine);
  if (begun && munition === engine.munition) return worth;
  // Ballista shot is never worth more than on the man who is there now, so there is no saving it.
  const scarce = munition !== 'plain' && munition !== 'ballista-shot' && stockOf(engine, 'plain') > 0;
  const net = scarce ? worth / THRIFT.margin - (MUNITIONS[munition].cost ?? 0) / THRIFT.gold : worth;
  return begun ? net / WORTH_UNLOADING : net;
}

/** The best shot over all an engine's settings, given a way to find the best for each. */
export function bestQuarry(view: View, engine: Engine, find: (gun: Engine) => Quarry | undefined): Quarry | undefined {
  const quarries = settingsOf(view, engine).flatMap((gun) => find(gun) ?? []);
  return best(quarries, (quarry) => netWorth(engine, quarry), 0);
}

function loadWith(engine: Engine, munition: Munition): Command | null {
  if (munition === engine.munition) return loadCommand(engine);
  return isRefusal(planLoad(engine, munition)) ? null : { type: 'load', piece: engine.id, munition };
}

/** A man will be elsewhere by the time that a slow crew has loaded, so it aims only when it can fire next turn. */
function isTooSoonToAim(engine: Engine, { gun, target, shot }: Quarry): boolean {
  const atMen = shot.manner !== 'lob' && (!shot.victim || shot.victim.kind === 'soldier');
  const loading = gun.munition === engine.munition ? engine.loadLeft : shot.row.load;
  return atMen && loading + aimingLeft(engine, target) / aimRate(engine) >= actionsLeft(engine) + actionPool(engine);
}

/** The next step of laying, aiming, loading and firing for a quarry. With none, it loads its commonest shot. */
export function drillFor(view: View, engine: Engine, quarry: Quarry | undefined): Command | null {
  if (!quarry) return loadWith(engine, (isEmpty(engine) && munitionsFor(view, engine)[0]) || engine.munition);
  const { gun, target } = quarry;
  if (engine.fired) return loadWith(engine, gun.munition);
  if (gun.laying !== engine.laying)
    return { type: 'lay', piece: engine.id, laying: otherLaying({ ...gun, laying: engine.laying }) ?? {} };
  const early = isTooSoonToAim(engine, quarry) ? loadWith(engine, gun.munition) : null;
  if (early || gun.munition === engine.munition) return early ?? gunDrill(engine, target);
  return ifLegal(view, { type: 'aim', piece: engine.id, target }) ?? loadWith(engine, gun.munition);
}

export function reasonFor(quarry: Quarry | undefined): string {
  if (!quarry) return 'It has no shot that is both useful and safe for its friends.';
  const { gun, target } = quarry;
  const held = gun.aim && sameTarget(gun.aim.target, target) ? ', counting the aim that it already has' : '';
  return `Of the shots that are safe for its friends, that is worth most${held}.`;
}

/** Whether an engine can only load for the rest of this turn, and has no choice of what with. */
export function mustLoad(engine: Engine): boolean {
  return (
    (engine.aimedThisTurn || engine.fired) && munitionsOf(engine).every((munition) => munition === engine.munition)
  );
}

/** A plain shot that is ready flies at anyone near its mark. Chasing men who move would mean aiming for ever. */
export function snapShot(mind: Mind, engine: Engine): Command | null {
  const { view } = mind;
  const mark = engine.aim?.target;
  if (mark?.kind !== 'square' || engine.munition !== 'plain' || firingFault(engine, mark)) return null;
  const near = sideNear(view, enemyOf(engine.side), boxAt(mark), 1).some((enemy) => menIn(enemy) > 0);
  const shot = near && shotAt(view, engine, mark);
  const strays = shot && !isRefusal(shot) && strayDice(shot, false) !== null;
  return mind.because(
    'It is ready, and there are enemies by its mark.',
    strays && isSafeShot(view, engine, shot) && gunDrill(engine, mark),
  );
}

/**
 * The best safe shot at troops for one setting.
 * A careless crew takes any that is worth while, as if it were the best.
 */
export function troopQuarry(mind: Mind, gun: Engine, leeway: Leeway = 'free'): Quarry | undefined {
  const quarries = quarriesFor(mind, gun, leeway === 'as-ordered');
  const safest = safeQuarry(mind.view, quarries);
  const whim = safest && mind.care.careless && !gun.aim ? mind.choose(quarries) : undefined;
  return safest && whim && sparesFriends(mind.view, whim) ? { ...whim, worth: safest.worth } : safest;
}

/**
 * An engine picks the best enemy and the best way to shoot at him, or loads.
 * One that has begun to aim sees it through.
 */
export function shootAtTroops(mind: Mind, engine: Engine, leeway: Leeway = 'free'): Command | null {
  const { view } = mind;
  if (!rangedRowOf(engine) || idleFault(engine) || actionsLeft(engine) === 0) return null;
  if (leeway === 'as-ordered') {
    const quenching = quenchCommand(view, engine);
    if (quenching || engine.aimedThisTurn || engine.fired) return quenching ?? loadCommand(engine);
    const quarry = troopQuarry(mind, engine, leeway);
    return snapShot(mind, engine) ?? (quarry ? gunDrill(engine, quarry.target) : loadCommand(engine));
  }
  if (mustLoad(engine)) return loadCommand(engine);
  const snap = snapShot(mind, engine);
  if (snap) return snap;
  const quarry = bestQuarry(view, engine, (gun) => troopQuarry(mind, gun));
  mind.why = reasonFor(quarry);
  return drillFor(view, engine, quarry);
}
