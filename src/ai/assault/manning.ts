import { handsOf, isShortHanded } from '../../battle/engines/crew';
import { baseOf, footwaysOf, isClimbing } from '../../battle/pieces';
import type { Engine, Soldier, View } from '../../battle/state';
import { onBoard } from '../../grid/board';
import { UNREACHED } from '../../grid/flood';
import { indexOf, isMasonry, squareAt } from '../../grid/relief';
import { distance, grown, squaresOf } from '../../grid/square';
import { nodeOf, STRAIGHT } from '../../grid/ways';
import { crewRoom, crewToMove, crewWorth } from '../../rules/crew';
import { MOST_HELPERS } from '../../rules/fieldwork';
import type { OfSoldier } from '../../rules/kinds';
import { engineRow, soldierRow } from '../../rules/kinds';
import { isShooter } from '../fighting';
import { flowTo, MARCH } from '../flows';
import { baileyOf, heartOf } from '../goal';
import type { Detail } from '../memory';
import type { Staff } from './staff';

/** An engine as it will be once some men have joined it, and their errands. */
export interface Party {
  engine: Engine;
  errands: Detail[];
}

/** Whether a man is on the walls, on his way up them, or behind them. */
export function isWithin(view: View, man: Soldier): boolean {
  const ways = footwaysOf(view);
  const { relief } = ways;
  return (
    baileyOf(view)[nodeOf(ways, man)] === 1 || isMasonry(relief.lie[indexOf(relief, man)]) || isClimbing(relief, man)
  );
}

/** The half squares that each man would have to walk to get beside an engine. */
export function walkTo(view: View, engine: Engine): (man: Soldier) => number {
  const ways = footwaysOf(view);
  const base = baseOf(engine);
  const beside = squaresOf(grown(base, 1))
    .flatMap((square) => (onBoard(view.board, square) ? indexOf(view.board, square) : []))
    .filter((node) => Math.abs(ways.z[node] - base.z) <= 1);
  const { cost } = flowTo(ways, beside);
  return (man) => cost[nodeOf(ways, man)];
}

/** The idle men outside the walls who are within a walk of an engine and have no short way in, nearest first. */
export function menNear(staff: Staff, engine: Engine, most: number): Soldier[] {
  const { view } = staff;
  const ways = footwaysOf(view);
  const heart = heartOf(view);
  const toHeart = flowTo(ways, heart).cost;
  const isShutOut = (man: Soldier): boolean =>
    toHeart[nodeOf(ways, man)] > distance(man, squareAt(ways.relief, heart[0])) * STRAIGHT + 2 * MARCH &&
    (toHeart[nodeOf(ways, man)] === UNREACHED || !isWithin(view, man));
  const men = staff.idle.filter(isShutOut);
  if (men.length === 0) return [];
  const walk = walkTo(view, engine);
  return men.filter((man) => walk(man) <= most).sort((a, b) => walk(a) - walk(b));
}

/** An engine with as many of some men as bring its crew up to a worth. */
export function joinedBy(engine: Engine, men: Soldier[], worth: number): Party {
  const most = Math.min(worth, crewRoom(engineRow(engine), engine.fittings, engine.aboard !== null));
  const party: Party = { engine, errands: [] };
  for (const man of men) {
    if (crewWorth(handsOf(party.engine)) >= most) break;
    party.engine = { ...party.engine, crew: [...party.engine.crew, man] };
    party.errands.push({ soldier: man.id, job: 'join', on: engine.id });
  }
  return party;
}

/** An engine with enough men to move it, or null if there are too few about. Men close by fill up a short crew. */
export function manned(staff: Staff, engine: Engine): Party | null {
  if (!isShortHanded(engine)) return { engine, errands: [] };
  const row = engineRow(engine);
  const isEnough = (crewed: Engine): boolean => crewWorth(handsOf(crewed)) >= crewToMove(row);
  const walk = !isEnough(engine) ? 2 * MARCH : row.family === 'ram' ? MARCH : MARCH / 2;
  // A knight is wasted on a handle, so he is asked last.
  const isChampion = (man: Soldier): number => Number(soldierRow(man).heavyArmor);
  const blades = menNear(staff, engine, walk)
    .filter((man) => !isShooter(man))
    .sort((a, b) => isChampion(a) - isChampion(b));
  const raised = row.family === 'ladder' || row.family === 'bridge';
  const party = joinedBy(engine, blades, Math.max(row.crew, raised ? MOST_HELPERS : 0));
  return isEnough(party.engine) ? party : null;
}

export function isSapper(man: OfSoldier): boolean {
  return Boolean(soldierRow(man).weapon.digs);
}
