import { spanOf } from '../../battle/core/pieces';
import type { Engine } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { sprayOf } from '../../battle/engines/shot';
import { sightRange } from '../../battle/sight/line-of-sight';
import { nodeAt } from '../../grid/nav-graph';
import { squaresOf } from '../../grid/square';
import { distanceToNode, visibleNodes } from '../../grid/visible-nodes';
import type { RangedRow } from '../../rules/engines/engine-row';
import { incrementAt, maxRange } from '../../rules/engines/range';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import type { AddDamage, DamageSamples } from './damage-samples';
import { engineThreat, firesUnaimed, harmOfBlasts, possibleBlasts, readyShot } from './engine-threats';
import { screenTest } from './screens';
import { CASE_COUNT, caseOf } from './square-cases';
import { newThreat } from './threat';

/** In squares. */
export function longestShot(engine: Engine, row: RangedRow): number {
  return sprayOf(engine, row)?.length ?? Math.floor(maxRange(row) / FEET_PER_SQUARE);
}

/** In squares: how far from an engine it can hit the target wherever he goes. 0 if it is held to the aim that it has shown. */
export function followingRange(engine: Engine, target: number): number {
  const [row, aimed] = [rangedRowOf(engine) as RangedRow, engine.aim?.target];
  const most = longestShot(engine, row);
  if (firesUnaimed(engine)) return most;
  return aimed && aimed.kind !== 'square' && aimed.id === target ? Math.min(most, sightRange(engine.z)) : 0;
}

function addFollowingArea(samples: DamageSamples, engine: Engine, range: number, add: AddDamage): void {
  const [{ nav, grounds }, row, span] = [samples, rangedRowOf(engine) as RangedRow, spanOf(engine)];
  const damageOf = samples.of(engine, () => (view, target) => engineThreat(view, engine, target));
  const seen = new Uint8Array(nav.square.length);
  // It shoots from its nearest square, so each corner looks out over its own quarter.
  for (const { x: east, y: south } of squaresOf({ x: 0, y: 0, span: Math.min(2, span) })) {
    const from = { x: engine.x + east * (span - 1), y: engine.y + south * (span - 1), z: engine.z };
    const [middleX, middleY, { width }] = [engine.x + span / 2, engine.y + span / 2, nav.terrain];
    const isScreened = screenTest(samples.view, engine, from);
    for (const node of visibleNodes(nav, from, range)) {
      const isHis =
        span === 1 ||
        (Number(nav.square[node] % width >= middleX) === east && Number(nav.square[node] / width >= middleY) === south);
      const feet = isHis && !seen[node] ? distanceToNode(nav, from, node) * FEET_PER_SQUARE : 0;
      if (feet === 0 || feet < row.minRange) continue;
      seen[node] = 1;
      const kind = incrementAt(feet, row.increment) * CASE_COUNT + caseOf(nav, grounds, from, node, true, isScreened);
      add(node, damageOf(kind, node, from));
    }
  }
}

/** Where the shot that an engine has aimed may come down. With `strays`, its misses are counted too. */
function addAimedArea(samples: DamageSamples, engine: Engine, strays: boolean, add: AddDamage): void {
  const { view, nav } = samples;
  const shot = engine.aim && readyShot(view, engine, engine.aim.target);
  if (!shot) return;
  const blasts = possibleBlasts(view, engine, shot, () => strays);
  let [blast] = blasts.map((one) => one.blast);
  const damageOf = samples.of(
    engine,
    () => (field, target) => newThreat(engine, 'engine', 'stands', harmOfBlasts(field, target, [{ blast, chance: 1 }])),
  );
  for (const possible of blasts) {
    ({ blast } = possible);
    blast.area.squares.forEach((square, place) => {
      const node = nodeAt(nav, square.x, square.y, square.z);
      const isReached = Math.abs(nav.z[node] - square.z) <= square.depth && !nav.terrain.room[nav.square[node]];
      if (isReached) add(node, possible.chance * damageOf(square.weak ? 0 : place === 0 ? 1 : 2, node, square));
    });
  }
}

/** Where a loaded engine's next shot could do harm. */
export function addEngineArea(samples: DamageSamples, engine: Engine, strays: boolean, add: AddDamage): void {
  const range = followingRange(engine, samples.target.id);
  if (range > 0) addFollowingArea(samples, engine, range, add);
  else addAimedArea(samples, engine, strays, add);
}
