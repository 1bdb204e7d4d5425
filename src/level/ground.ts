import type { Board, Cell } from '../grid/board';
import { remembered } from '../grid/cache';
import { best } from '../grid/pick';
import { cubeHp, WALLS } from '../rules/structures';
import { counted } from '../rules/words';
import { LIMITS } from './level';
import type { LegendEntry } from './schema';
import type { Draft } from './shape';
import { isMisspelt } from './shape-problems';
import type { Source } from './source';
import { printable, quoted } from './spelling';

export const BUILT_IN: Record<string, LegendEntry> = {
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

/** What a symbol stands for. */
export type Legend = Map<string, LegendEntry>;

function freshCell({ terrain = 'grass', ground = 0, wall, height, treated, slits }: LegendEntry): Cell {
  if (!wall) return { terrain, ground };
  const built = height ?? (WALLS[wall].substance === 'wood' ? 2 : 3);
  const fabric = { material: wall, ...(treated && { treated }), ...(slits && { slits }) };
  return { terrain: 'grass', ground, wall: { ...fabric, cubes: Array(built).fill(cubeHp(fabric)), built } };
}

const cells = new Map<string, Cell>();

/** Like squares share one cell, in every level. So what has not changed between two drafts is known by its identity. */
export function cellOf(entry: LegendEntry): Cell {
  const fresh = freshCell(entry);
  return remembered(cells, JSON.stringify(fresh), () => fresh);
}

export function symbolsIn(row: string, legend: Legend): string[] {
  return [...(legend.has(' ') ? row : row.trim())];
}

export function legendOf(source: Source, draft: Draft): Legend {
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
export function groundOf(source: Source, draft: Draft, legend: Legend): Board | null {
  if (!draft.map) return null;
  const lines = draft.map.map((row) => symbolsIn(row, legend));
  const widths = lines.map((line) => line.length);
  const width = best(widths, (candidate) => widths.filter((other) => other === candidate).length) ?? 0;
  if (width === 0) source.report(['map'], 'The map’s rows are empty. Fill them with squares, such as "." for grass.');
  if (width > LIMITS.squares) source.report(['map'], `The map is past the limit of ${LIMITS.squares} squares wide.`);

  const symbols = printable([...new Set([...Object.keys(BUILT_IN), ...draft.legend.keys()])].join(' ').slice(0, 80));
  const known = new Map([...legend].map(([symbol, entry]) => [symbol, cellOf(entry)]));
  const legendIsMisspelt = isMisspelt(source, ['legend']);
  const rows = lines.map((line, y) => {
    if (line.length !== width) {
      source.report(
        ['map', y],
        `This row has ${counted(line.length, 'square')}, but others have ${width}. Make it match.`,
      );
    }
    return line.slice(0, LIMITS.squares).map((symbol, x) => {
      const cell = known.get(symbol);
      if (cell) return cell;
      const advice = `Use one of ${symbols} or add it to "legend".`;
      const character = { offset: draft.map?.[y].indexOf(symbol) ?? 0, at: { x, y } };
      if (!legendIsMisspelt)
        source.report(['map', y], `Unknown square ${quoted(symbol)} at [${x}, ${y}]. ${advice}`, character);
      return remembered(known, symbol, () => cellOf({}));
    });
  });
  const rectangular = width > 0 && width <= LIMITS.squares && widths.every((other) => other === width);
  return rectangular
    ? { width, height: rows.length, rows, gates: [], buildings: [], posterns: [], works: [], hazards: [] }
    : null;
}
