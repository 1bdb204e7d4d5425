import { isRefusal } from '../../battle/command';
import { actionPool, familyOf, gunOf, handsOf, rangedRowOf } from '../../battle/engines/crew';
import { isOutOfShot } from '../../battle/engines/loading';
import { ramBlow } from '../../battle/engines/ramming';
import { boxOf, spanOf, vantageOf } from '../../battle/pieces';
import type { Engine, View } from '../../battle/state';
import { hitsToOpen } from '../../battle/structures/hits-needed';
import type { Structure } from '../../battle/victim';
import { cellAt } from '../../grid/board';
import { remembered } from '../../grid/cache';
import { reliefOf } from '../../grid/relief';
import { boxAt, boxDistance, type Square } from '../../grid/square';
import { chanceOf } from '../../rules/check';
import { plainDamage } from '../../rules/damage';
import type { Dice } from '../../rules/dice';
import type { RangedRow } from '../../rules/engine-rows';
import { lobs } from '../../rules/engines';
import { digging } from '../../rules/fieldwork';
import { shotDamage } from '../../rules/gunnery';
import { MUNITIONS } from '../../rules/munitions';
import { maxRange, rangeFault, rangePenalty } from '../../rules/range';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { bestBlow } from '../engine-drill';
import { moverOf } from '../job-drill';
import { bearsOn } from '../lines-of-fire';
import { accessTo, keepsToGates, worksClose } from './close-work';
import { Haulage, spansFor } from './haulage';

/** The share of a structure's resistance that one engine removes in a round. */
export type Wear = (structure: Structure, at: Square) => number;

/** Work under the walls is often cut short, unless there is a gallery over it. */
const SURVIVES = { bare: 0.3, roofed: 0.9 } as const;

/** What is left of a gun's work on a place that it has no line to. One lobs blind, and another has to be rolled somewhere else. */
const MASKED = { lobbing: 0.6, wheeled: 0.2 } as const;

/** Stacks that are alike are worked out once. */
function bySort(view: View, compute: (structure: Structure) => number): Wear {
  const known = new Map<string, number>();
  return (structure, at) => {
    const wall = cellAt(view.board, at)?.wall;
    const key = wall ? `${wall.material} ${wall.treated} ${wall.cubes}` : `gate ${at.x} ${at.y}`;
    return remembered(known, key, () => compute(structure));
  };
}

function gunWear(view: View, engine: Engine, row: RangedRow): Wear {
  const hits = bySort(view, (structure) => hitsToOpen(view, structure, shotDamage(gunOf(engine, row))));
  const shots = isOutOfShot(engine) ? 0 : Math.min(1, actionPool(engine) / (row.load + 1));
  return (structure, at) => {
    const away = boxDistance(boxOf(engine), boxAt(at)) * FEET_PER_SQUARE;
    // One that is carried can be brought into range.
    const feet = engine.aboard ? Math.max(row.minRange, Math.min(away, maxRange(row))) : away;
    if (shots === 0 || rangeFault(feet, row)) return 0;
    const clear = engine.aboard !== null || bearsOn(reliefOf(view.board), vantageOf(engine), at);
    const accuracy = Math.max(0.1, (lobs(row) ? 0.85 : 0.7) + 0.03 * rangePenalty(feet, row.increment || feet));
    const masked = lobs(row) ? MASKED.lobbing : row.speed ? MASKED.wheeled : 0;
    return (shots * accuracy * (clear ? 1 : masked)) / hits(structure, at);
  };
}

/** The turns of ramming or digging that open a structure, or the number of bombs. */
function turnsToOpen(view: View, engine: Engine, structure: Structure): number {
  if (familyOf(engine) === 'bomb') return hitsToOpen(view, structure, plainDamage(MUNITIONS.bomb.damage as Dice));
  if (familyOf(engine) === 'gallery') {
    const sappers = handsOf(engine).filter(({ weapon }) => weapon.digs);
    return hitsToOpen(view, structure, digging(sappers[0])) / Math.min(sappers.length, spanOf(engine));
  }
  const blow = ramBlow(view, engine, structure, true);
  if (isRefusal(blow)) return Infinity;
  const { damage, check } = blow.attack;
  const blows =
    structure.kind === 'cube' ? hitsToOpen(view, structure, damage) / chanceOf(check) : bestBlow(view, blow).blows;
  // A loose ram backs off for a turn between charges.
  return engine.aboard ? blows : blows * 2;
}

function closeWear(view: View, engine: Engine): Wear {
  const haul = new Haulage(view, moverOf(view, engine) as Engine, spansFor(view));
  const turns = bySort(view, (structure) => turnsToOpen(view, engine, structure));
  const gatesOnly = keepsToGates(view, engine, haul);
  const survives = familyOf(haul.mover) === 'gallery' ? SURVIVES.roofed : SURVIVES.bare;
  return (structure, at) => {
    const access = gatesOnly && structure.kind !== 'gate' ? undefined : accessTo(view, engine, haul, at);
    if (!access) return 0;
    const march = haul.roundsTo(access.post);
    if (familyOf(engine) === 'bomb') return 1 / (turns(structure, at) * (march + 2));
    // The march is counted with the outermost stack. For those behind it, a ram has to widen the hole.
    return (
      survives /
      (access.inTheWay.length > 0
        ? turns(structure, at) * (familyOf(engine) === 'ram' ? haul.span : 1)
        : march + turns(structure, at))
    );
  };
}

/** How an engine wears structures down, or null if it does not. */
export function wearOf(view: View, engine: Engine): Wear | null {
  const row = rangedRowOf(engine);
  if (engine.crew.length === 0) return null;
  return row ? gunWear(view, engine, row) : worksClose(engine) ? closeWear(view, engine) : null;
}
