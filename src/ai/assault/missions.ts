import { familyOf, liftingFault, rangedRowOf } from '../../battle/engines/crew';
import { isOutOfShot } from '../../battle/engines/loading';
import { footwaysOf, isEngine, isSoldier, pieceAt, piecesOf, ridersOf, spanOf } from '../../battle/pieces';
import { gangwaysOf } from '../../battle/soldiers/gangways';
import type { Engine, Soldier, SquareTarget, View } from '../../battle/state';
import { UNREACHED } from '../../grid/flood';
import { indexOf } from '../../grid/relief';
import { sameSquare } from '../../grid/square';
import { nodeOf } from '../../grid/ways';
import type { Lane } from '../../grid/works';
import type { Family } from '../../rules/engine-rows';
import { soldierRow } from '../../rules/kinds';
import { isShooter } from '../fighting';
import { flowTo, MARCH } from '../flows';
import { heartOf } from '../goal';
import type { Mission } from '../memory';
import { type Breach, HOPELESS } from './breach';
import { bridgeOver } from './bridging';
import { embark, landingMission, shelterMission, shootingMission } from './carriers';
import { batteringMission, worksClose } from './close-work';
import { Haulage, spansFor } from './haulage';
import { isSapper, joinedBy, manned, menNear, walkTo } from './manning';
import { scalingMission } from './scaling';
import type { Staff } from './staff';
import { batteringList } from './targets';

/** Men climb into a tower or under a gallery in the first rounds only, so that it is not held up for stragglers. */
const BOARDING_ROUNDS = 2;

const enginesOn = ({ view }: Staff, carrier: Engine): Engine[] => ridersOf(view, carrier).filter(isEngine);
const menOn = ({ view }: Staff, carrier: Engine): Soldier[] => ridersOf(view, carrier).filter(isSoldier);
const gunOn = (staff: Staff, carrier: Engine): Engine | undefined =>
  enginesOn(staff, carrier).find((engine) => rangedRowOf(engine) && engine.crew.length > 0 && !isOutOfShot(engine));

/** Whether a carrier's way onto the wall is down. A corvus that defenders have blocked is better dropped elsewhere. */
function isDocked(view: View, carrier: Engine): boolean {
  const isHeld = ({ head }: Lane): boolean => (pieceAt(view, head)?.side ?? view.side) !== view.side;
  return gangwaysOf(view, carrier).some(({ hooked, lanes }) => !hooked || !lanes.every(isHeld));
}

/** Gives an engine the mission that `plan` finds for it. If it has too few men to move, others are sent to join it. */
function assign(staff: Staff, engine: Engine, plan: (haul: Haulage) => Mission | null): Mission | null {
  const { view } = staff;
  const inPlace = liftingFault(engine) && familyOf(engine) !== 'ram' ? plan(new Haulage(view, engine)) : null;
  const party = inPlace ? null : manned(staff, engine);
  const spans = spansFor(view);
  const mission = party
    ? (plan(new Haulage(view, party.engine, spans)) ?? (spans && plan(new Haulage(view, party.engine))))
    : inPlace;
  if (!mission) return null;
  staff.missions.push(mission);
  staff.errands.push(...(party?.errands ?? []));
  return mission;
}

/** By a tower's own ramp if it can get to the wall unaided, as that cannot be thrown off. Else by a corvus. */
function wayUp(staff: Staff, haul: Haulage): Mission | null {
  const { mover } = haul;
  const own = mover.crew.length > 0 && ['ladder', 'tower', 'corvus'].includes(familyOf(mover));
  const corvus = enginesOn(staff, mover).find((engine) => familyOf(engine) === 'corvus');
  const riders = menOn(staff, mover).sort((a, b) => soldierRow(a).cost - soldierRow(b).cost);
  const party = corvus && joinedBy(corvus, corvus.crew.length > 0 ? [] : riders.slice(0, 1), 1);
  if (!party || party.engine.crew.length === 0) return own ? scalingMission(staff, mover, haul) : null;
  const dry = new Haulage(staff.view, mover);
  const [ramp, hook] = [own && scalingMission(staff, mover, dry), scalingMission(staff, party.engine, dry)];
  if (ramp && ramp.rounds <= (hook?.rounds ?? Infinity) + 1) return ramp;
  if (hook) staff.errands.push(...party.errands);
  return hook;
}

function planTower(staff: Staff, tower: Engine, { open }: Breach): void {
  const { view } = staff;
  const mission = !isDocked(view, tower) && assign(staff, tower, (haul) => wayUp(staff, haul));
  if (!mission || open || view.round > BOARDING_ROUNDS || mission.rounds <= 1) return;
  const walk = walkTo(view, tower);
  const near = menNear(staff, tower, view.round < BOARDING_ROUNDS ? MARCH : MARCH / 2).filter(
    (man) => spanOf(man) === 1,
  );
  // Blades come first. Where there are ladders, half of them are left to climb those.
  const ladders = piecesOf(view, view.side).some((piece) => isEngine(piece) && familyOf(piece) === 'ladder');
  const blades = staff.idle.filter((man) => !isShooter(man)).length;
  const wanted = ladders ? Math.floor((blades - menOn(staff, tower).length) / 2) : blades;
  const men = [...near.filter((man) => !isShooter(man)).slice(0, Math.max(0, wanted)), ...near.filter(isShooter)];
  mission.loading = embark(staff, tower, men).some((man) => walk(man) > MARCH / 2);
  mission.rounds += Number(mission.loading);
}

function planGallery(staff: Staff, gallery: Engine, wanted: SquareTarget[]): void {
  const [slung] = enginesOn(staff, gallery);
  const ram = slung && manned(staff, slung);
  if (ram) {
    if (assign(staff, gallery, (haul) => batteringMission(staff, ram.engine, haul, wanted)))
      staff.errands.push(...ram.errands);
    return;
  }
  const sappers = joinedBy(gallery, menNear(staff, gallery, MARCH).filter(isSapper), Infinity);
  if (!worksClose(sappers.engine)) return;
  staff.errands.push(...(wanted.length > 0 ? sappers.errands : []));
  const mission = assign(staff, sappers.engine, (haul) => batteringMission(staff, haul.mover, haul, wanted));
  if (mission) mission.loading = !worksClose(gallery);
}

/** A barge lands its men where that lets them in, goes back for any who are stranded, and otherwise serves its gun. */
function planBarge(staff: Staff, barge: Engine, breach: Breach, bridged: boolean): void {
  const { view } = staff;
  const ways = footwaysOf(view);
  const riders = menOn(staff, barge);
  const gunned = gunOn(staff, barge) !== undefined;
  const laden = riders.some((man) => !gunned || !isShooter(man));
  const ferried = breach.crossings.length > 0 && !bridged;
  const beachhead = indexOf(ways.relief, breach.beachhead);
  const toGoal = flowTo(ways, ferried ? [beachhead, ...heartOf(view)] : heartOf(view)).cost;
  const needed = ferried || breach.rounds >= HOPELESS;
  const stranded = staff.idle.filter((man) => needed && toGoal[nodeOf(ways, man)] === UNREACHED);
  if (!laden && stranded.length === 0) return;
  if (laden && isDocked(view, barge)) return;

  assign(staff, barge, (haul) => {
    const delivery =
      landingMission(staff, haul, heartOf(view), 'land') ??
      wayUp(staff, haul) ??
      landingMission(staff, haul, [beachhead], 'ferry');
    if (!delivery) return null;
    const walk = walkTo(view, barge);
    const gains = (man: Soldier): boolean =>
      delivery.purpose !== 'ferry' || flowTo(ways, [beachhead]).cost[nodeOf(ways, man)] === UNREACHED;
    const men = stranded
      .filter((man) => gains(man) && (!laden || walk(man) <= MARCH))
      .sort((a, b) => walk(a) - walk(b));
    const boarders = embark(staff, barge, men).map((man) => nodeOf(ways, man));
    if (laden) return { ...delivery, loading: boarders.length > 0 };
    return boarders.length > 0 ? landingMission(staff, haul, boarders.slice(0, 1), 'fetch') : null;
  });
}

/** A gallery with no other work, or a wagon with riders, takes men up to where the stormers gather. */
function planShelter(staff: Staff, carrier: Engine, breach: Breach): void {
  const gallery = familyOf(carrier) === 'gallery';
  if (breach.open || (gallery ? carrier.crew.length : menOn(staff, carrier).length) === 0) return;
  const goal =
    breach.rounds < HOPELESS ? breach.approach : staff.missions.find(({ purpose }) => purpose === 'scale')?.post;
  const mission = goal && !liftingFault(carrier) && shelterMission(staff, new Haulage(staff.view, carrier), goal);
  if (!mission || (!gallery && sameSquare(mission.post, carrier))) return;
  staff.missions.push(mission);
  const blades = menNear(staff, carrier, MARCH / 2).filter((man) => !isShooter(man) && spanOf(man) === 1);
  const { errands } = joinedBy(carrier, gallery && staff.view.round <= BOARDING_ROUNDS ? blades : [], Infinity);
  staff.errands.push(...errands);
}

/** Whether guns are better turned on the defenders, because the wall will be climbed long before it falls. */
export function isBreachFutile({ view, missions }: Staff, breach: Breach): boolean {
  const climbed = breach.open || missions.some(({ purpose }) => purpose === 'scale');
  return climbed && view.objective.type !== 'breach' && breach.rounds > 2 * (view.rounds - view.round + 1);
}

/** Finds work for each engine that has to get close. Those that need bridges most have first call on them. */
export function planMissions(staff: Staff, breach: Breach): void {
  const { view } = staff;
  const gear = piecesOf(view, view.side)
    .filter(isEngine)
    .filter((engine) => !engine.aboard && !engine.disabled && !rangedRowOf(engine));
  const unassigned = (...families: Family[]): Engine[] =>
    gear.filter(
      (engine) => families.includes(familyOf(engine)) && !staff.missions.some(({ mover }) => mover === engine.id),
    );
  const wanted = batteringList(view, breach.obstacles);

  for (const tower of unassigned('tower')) planTower(staff, tower, breach);
  for (const gallery of unassigned('gallery')) planGallery(staff, gallery, wanted);
  for (const engine of unassigned('ram', 'bomb'))
    assign(staff, engine, (haul) =>
      haul.mover.crew.length > 0 ? batteringMission(staff, haul.mover, haul, wanted) : null,
    );
  const bridged = breach.rounds < HOPELESS && bridgeOver(staff, breach.crossings) !== null;
  for (const engine of unassigned('ladder', 'corvus'))
    if (gangwaysOf(view, engine).length === 0) assign(staff, engine, (haul) => wayUp(staff, haul));
  for (const barge of unassigned('barge')) planBarge(staff, barge, breach, bridged);

  const marks = batteringList(view, isBreachFutile(staff, breach) ? [] : breach.obstacles);
  for (const carrier of unassigned('wagon', 'barge')) {
    const gun = gangwaysOf(view, carrier).length === 0 && gunOn(staff, carrier);
    const mission = gun && shootingMission(staff, gun, new Haulage(view, carrier), marks);
    if (mission) staff.missions.push(mission);
  }
  for (const carrier of unassigned('gallery', 'wagon')) if (!gunOn(staff, carrier)) planShelter(staff, carrier, breach);
}
