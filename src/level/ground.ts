import type { Board, Cell } from '../grid/board';
import { best } from '../grid/pick';
import { cubeHp, WALLS } from '../rules/structures';
import { counted } from '../rules/words';
import { LIMITS } from './level';
import type { LegendEntry } from './schema';
import type { Draft } from './shape';
import type { Source } from './source';
import { printable, quoted } from './spelling';

const BUILT_IN: Record<string, LegendEntry> = {
  '.': { terrain: 'grass' },
  ',': { terrain: 'road' },
  '%': { terrain: 'rough' },
  T: { terrain: 'trees' },
  v: { terrain: 'ditch' },
  '~': { terrain: 'moat' },
  '/': { terrain: 'stairs' },
  '#': { wall: 'stone', height: 3 },
  '=': { wall: 'wood', height: 2 },
};

function cellOf({ terrain = 'grass', ground = 0, wall, height, treated, slits }: LegendEntry): Cell {
  if (!wall) return { terrain, ground };
  const built = height ?? (WALLS[wall].substance === 'wood' ? 2 : 3);
  const fabric = { material: wall, ...(treated && { treated }), ...(slits && { slits }) };
  return { terrain: 'grass', ground, wall: { ...fabric, cubes: Array(built).fill(cubeHp(fabric)), built } };
}

function legendOf(source: Source, draft: Draft): Map<string, LegendEntry> {
  const legend = new Map(Object.entries(BUILT_IN));
  for (const [symbol, given] of draft.legend) {
    const path = ['legend', symbol];
    if ([...symbol].length !== 1) source.reportKey(path, `The legend key ${quoted(symbol)} must be one character.`);
    // An entry that says only how high keeps what a built-in symbol is made of.
    const entry = given?.wall || given?.terrain ? given : { ...legend.get(symbol), ...given };
    const cell = cellOf(entry);
    const top = cell.ground + (cell.wall?.built ?? 0);
    if (entry.wall && entry.terrain) source.report(path, 'A square is either a "wall" or a "terrain". Remove one.');
    if (entry.height && !entry.wall) {
      source.report(path, '"height" is for walls. Add a "wall" material, or raise the land with "ground".');
    }
    for (const key of entry.wall ? [] : (['slits', 'treated'] as const)) {
      if (entry[key]) source.report(path, `"${key}" is for walls. Add a "wall" material, or remove it.`);
    }
    if (top > LIMITS.cubes) {
      source.report(
        path,
        `Ground and wall come to ${top} cubes, past the limit of ${LIMITS.cubes} cubes high. Lower one.`,
      );
    }
    legend.set(symbol, entry);
  }
  // A letter in the wrong case is read as the one it can only have meant.
  for (const [symbol, entry] of [...legend]) {
    for (const other of [symbol.toLowerCase(), symbol.toUpperCase()]) if (!legend.has(other)) legend.set(other, entry);
  }
  return legend;
}

/** The board's squares, before any gate or building is placed. Null if the rows do not make a rectangle. */
export function groundOf(source: Source, draft: Draft): Board | null {
  const legend = legendOf(source, draft);
  if (!draft.map) return null;
  const lines = draft.map.map((row) => [...(legend.has(' ') ? row : row.trim())]);
  const widths = lines.map((line) => line.length);
  const width = best(widths, (candidate) => widths.filter((other) => other === candidate).length) ?? 0;
  if (width === 0) source.report(['map'], 'The map’s rows are empty. Fill them with squares, such as "." for grass.');
  if (width > LIMITS.squares) source.report(['map'], `The map is past the limit of ${LIMITS.squares} squares wide.`);

  const symbols = printable([...new Set([...Object.keys(BUILT_IN), ...draft.legend.keys()])].join(' ').slice(0, 80));
  const unknown = new Set<string>();
  const rows = lines.map((line, y) => {
    if (line.length !== width) {
      source.report(
        ['map', y],
        `This row has ${counted(line.length, 'square')}, but others have ${width}. Make it match.`,
      );
    }
    return line.slice(0, LIMITS.squares).map((symbol, x) => {
      const entry = legend.get(symbol);
      if (!entry && !unknown.has(symbol)) {
        unknown.add(symbol);
        const advice = `Use one of ${symbols} or add it to "legend".`;
        source.report(
          ['map', y],
          `Unknown square ${quoted(symbol)} at [${x}, ${y}]. ${advice}`,
          draft.map?.[y].indexOf(symbol),
        );
      }
      return cellOf(entry ?? {});
    });
  });
  const rectangular = width > 0 && width <= LIMITS.squares && widths.every((other) => other === width);
  return rectangular
    ? { width, height: rows.length, rows, gates: [], buildings: [], posterns: [], works: [], hazards: [] }
    : null;
}
