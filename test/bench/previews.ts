import { startBattle } from '../../src/battle/core/start';
import { viewOf } from '../../src/battle/core/view';
import { watchedSquares } from '../../src/battle/sight/watched-squares';
import { readLevel } from '../../src/level/read-level';
import { marksAt, NO_MARKS, rangeOfFirstEngine, selectionMarks, threatShading } from '../../src/preview';
import { describeClick, withPointedDanger } from '../../src/text';
import { buttonsFor } from '../../src/ui/battle/buttons/buttons-for';
import { cursorAnchor, cursorTargets } from '../../src/ui/input/cursor-targets';
import { summarisePick } from '../../src/ui/screen-reader/describe-pick';
import { getOrCreate } from '../../src/util/cache';
import { PREVIEW_LEVELS } from './preview-levels';

// For each level, every kind of selection points at enemies, walls and ground in each mode that its buttons offer.
const [only = ''] = process.argv.slice(2);
const MOST_MS = 100;
const slowest = new Map();

/** The time is the lesser of the clock's and the processor's, since other work inflates the one and other threads the other. */
function measure(level, kind, what, run) {
  const [cpu, clock, heap] = [process.cpuUsage(), performance.now(), process.memoryUsage()];
  const result = run();
  const { user, system } = process.cpuUsage(cpu);
  const ms = Math.round(Math.min((user + system) / 1000, performance.now() - clock));
  const used = process.memoryUsage();
  const MB = Math.round((used.heapUsed + used.arrayBuffers - heap.heapUsed - heap.arrayBuffers) / 2 ** 20);
  const before = slowest.get(`${level} ${kind}`);
  const worst = !before || ms > before.ms ? { level, kind, what, ms } : before;
  slowest.set(`${level} ${kind}`, { ...worst, MB: Math.max(MB, before?.MB ?? 0) });
  if (ms > MOST_MS) console.log(`${ms} ms: ${level}, ${kind}, ${what}`);
  return result;
}

/** The piece of each type that is nearest the enemy, and all of each type that has many. */
function selectionsOf({ pieces, side }) {
  const types = new Map();
  for (const piece of pieces.filter((one) => one.side === side))
    getOrCreate(types, piece.custom?.key ?? piece.type, () => []).push(piece);
  return [...types].flatMap(([name, all]) => [
    [name, [all.at(-Math.min(25, all.length))]],
    ...(all.length > 1 ? [[`${all.length} of ${name}`, all]] : []),
  ]);
}

function run(name, source) {
  const { level, problems } = readLevel(JSON.stringify(source));
  if (!level) throw new Error(`${name}: ${problems[0].message}`);
  const state = startBattle(level, 1);
  const view = viewOf(state, state.active);
  // The board has drawn the fog before anything can be pointed at.
  watchedSquares(view);
  describeClick({ view, pick: { spot: { x: 0, y: 0, z: 0 } }, mode: 'auto', variant: 0 }, []);
  for (const [who, selected] of selectionsOf(view)) {
    const buttons = measure(name, 'buttons', who, () => buttonsFor(view, selected));
    const reach = measure(name, 'reach', who, () => selectionMarks(view, selected, 'auto'));
    const range = measure(name, 'range', who, () => rangeOfFirstEngine(view, selected));
    measure(name, 'threat', who, () => threatShading(view, selected));
    const { box } = cursorAnchor(view, selected);
    const targets = measure(name, 'targets', who, () => cursorTargets(view, box, selected, reach));
    measure(name, 'lists', who, () => targets.map((pick) => summarisePick(view, pick, box)));
    const enemies = targets.filter(({ piece }) =>
      view.pieces.some(({ id, side }) => id === piece && side !== view.side),
    );
    const places = targets.filter(({ piece }) => piece === undefined);
    const ground = [Math.abs(box.x - 3), view.board.width - 8].map((x) => ({ spot: { x, y: box.y, z: 0 } }));
    const picks = [enemies[0], enemies[enemies.length >> 1], places[0], ...ground];
    const modes = buttons
      .flatMap(({ choices = [], ...button }) => [button, ...choices])
      .flatMap(({ mode }) => mode ?? []);
    for (const mode of new Set(['auto', ...modes])) {
      measure(name, 'reach', `${who}, ${mode}`, () => selectionMarks(view, selected, mode));
      for (const pick of picks.filter(Boolean)) {
        const what = `${who}, ${mode}, at ${pick.piece === undefined ? 'a square' : 'an enemy'}`;
        const lineStart =
          mode === 'line' ? { spot: { ...pick.spot, y: (pick.spot.y + 60) % view.board.height } } : undefined;
        const click = measure(name, 'click', what, () =>
          describeClick({ view, pick, mode, variant: 0, lineStart }, selected),
        );
        const shown = { threat: true, sight: true };
        const { marks } = measure(name, 'danger', what, () => withPointedDanger(click, view, pick, selected, shown));
        measure(name, 'marks', what, () => marksAt(view, { ...NO_MARKS, range, ...reach, ...marks }, pick));
      }
    }
  }
}

for (const [name, source] of Object.entries(PREVIEW_LEVELS)) if (name.includes(only)) run(name, source);
console.table([...slowest.values()].filter(({ ms }) => ms >= 10));
