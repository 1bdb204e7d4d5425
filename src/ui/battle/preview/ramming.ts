import { bestBlow, ramFlow } from '../../../ai/engine-drill';
import { finishFor } from '../../../ai/engine-orders';
import { moverOf } from '../../../ai/job-drill';
import { haulingFault } from '../../../ai/shared-orders';
import { type Blow, isRefusal } from '../../../battle/command';
import { familyOf, liftingFault } from '../../../battle/engines/crew';
import { type RamBlow, ramBlow, ramRun, ramVictim } from '../../../battle/engines/ramming';
import { isEngine, ridersOf, spanOf, waysFor } from '../../../battle/pieces';
import type { Engine, SquareTarget, View } from '../../../battle/state';
import { structureAt } from '../../../battle/victim';
import { trail } from '../../../grid/flood';
import { nodeOf, spotOf } from '../../../grid/ways';
import { chanceOf } from '../../../rules/check';
import { percent } from '../../../rules/words';
import { headingOf } from './inspect';
import { checkRows, oddsCard, sumsOf } from './odds-card';
import type { Card, Pointing, Proposal } from './proposal';
import { refusal } from './targets';

/** The ram that an engine is, or that hangs in it. */
export function ramOf(view: View, engine: Engine): Engine | undefined {
  return [engine, ...ridersOf(view, engine)].filter(isEngine).find((piece) => familyOf(piece) === 'ram');
}

export function blowCard(view: View, blow: RamBlow, kind: Blow): Card {
  const check = blow.breakCheck;
  return kind === 'break' && check
    ? {
        ...headingOf(view, blow.victim),
        figures: [{ value: percent(chanceOf(check)), label: 'to burst it' }],
        rows: checkRows(check),
        sums: sumsOf(check),
      }
    : oddsCard(view, blow);
}

export function proposeRam(pointing: Pointing, ram: Engine): Proposal {
  const { view, mode } = pointing;
  const target: SquareTarget = { kind: 'square', x: pointing.pick.spot.x, y: pointing.pick.spot.y, course: 0 };
  const structure = structureAt(view, target);
  if (!structure) return refusal(pointing, 'A ram strikes a gate, a wall or a building.');
  if (structure.kind === 'gate' && view.board.gates[structure.index].open)
    return refusal(pointing, 'The gate stands open.');
  const weak = liftingFault(ram);
  const flow = ramFlow(view, ram, structure);
  if (weak || !flow) return refusal(pointing, weak?.refused ?? 'The ram has no way to get there.');

  const run = ramRun(view, ram, target);
  const stalled = isRefusal(run) && ram.spent === 0 && haulingFault(view, ram);
  if (stalled) return refusal(pointing, stalled);
  const blow = isRefusal(run) ? ramBlow(view, ram, ramVictim(view, target, ram.z) ?? structure, true) : run.blow;
  if (isRefusal(blow)) return refusal(pointing, blow.refused);
  if (mode === 'break' && !blow.breakCheck)
    return refusal(pointing, 'A break check is only for a gate that still holds.');
  const kind = mode === 'break' || mode === 'batter' ? mode : bestBlow(view, blow).kind;
  const card = blowCard(view, blow, kind);

  const mover = moverOf(view, ram);
  const ways = waysFor(view, mover);
  const spots = isRefusal(run)
    ? trail(flow, nodeOf(ways, mover)).map((node) => spotOf(ways, node))
    : [ram, ...run.path];
  const manner = isRefusal(run)
    ? 'It is carried up over the next turns, and then charges.'
    : run.path.length > 0
      ? 'It charges now.'
      : 'It is too close to charge. The crew back up first if that is quicker.';
  return {
    card: {
      ...card,
      notes: [
        ...(ram.aboard
          ? ['Its gallery is rolled up to the target. There it swings each turn, with no need to charge.']
          : [manner, 'Backing up for each new charge takes a turn.']),
        ...(card.notes ?? []),
      ],
    },
    marks: {
      paths: spots.length > 1 ? [{ spots, span: spanOf(ram), later: isRefusal(run) }] : [],
      cursor: { ...target, z: view.board.rows[target.y][target.x].ground, span: 1, cube: true, refused: false },
    },
    prompt: 'Click to ram it until it gives way.',
    deed: {
      order: { kind: 'ram', target, until: finishFor(view, target), blow: mode === 'auto' ? null : kind },
      pieces: [ram],
    },
  };
}
