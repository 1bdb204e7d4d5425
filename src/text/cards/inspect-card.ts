import { structureAt, victimOf, worksOn } from '../../battle/combat/victim';
import type { Piece, View } from '../../battle/core/state';
import { isSetDuel } from '../../battle/systems/duel/duel';
import { cellAt, isBreached, type TerrainType } from '../../grid/board';
import type { Square } from '../../grid/square';
import { squareIndex, terrainOf } from '../../grid/terrain-grid';
import type { BoardPick } from '../../preview/marks';
import { pointedPiece } from '../../preview/targets';
import { sumModifiers } from '../../rules/rolls/check';
import { breakDc } from '../../rules/structures/structures';
import { squaresText } from '../../util/distance';
import { buildCard, type CardPart, type CardRow, type InfoCard } from './card';
import { engineCard } from './engine-card';
import { victimCard, victimSubtitle, victimTitle } from './heading';
import { readyShotPart } from './ready-shot';
import { soldierCard } from './soldier-card';
import { builtParts, hazardWarning, WORK_NOTES } from './square-notes';

const TERRAIN_TEXT: Record<TerrainType, [name: string, rule: string]> = {
  grass: ['Grass', 'Open ground.'],
  road: ['Road', 'Open ground.'],
  rough: ['Rough ground', 'Crossed at half speed, with no running or charging.'],
  trees: ['Trees', 'Crossed at half speed. They give cover and block sight. Engines cannot enter.'],
  ditch: ['Ditch', 'Crossed at half speed. It gives some cover. Engines cannot enter.'],
  moat: ['Deep water', 'Only a barge can be on it, until it is bridged or the wall beside it falls in.'],
  stairs: ['Stairs', 'They lead to the top of the wall beside them, at half speed.'],
  rubble: ['Rubble', 'Crossed at half speed. From here a man can climb a stump one block high.'],
};

function ownFiguresCard(view: View, piece: Piece): InfoCard {
  return piece.kind === 'soldier' ? soldierCard(view, piece) : engineCard(view, piece);
}

/** An engine that is ready to fire leads with the odds of that. */
export function pieceCard(view: View, piece: Piece): InfoCard {
  return buildCard(ownFiguresCard(view, piece), readyShotPart(view, piece));
}

function groundCard(view: View, spot: Square): InfoCard {
  const { terrain, ground } = view.board.rows[spot.y][spot.x];
  const decked = terrain === 'moat' && terrainOf(view.board).overlay.decks.includes(squareIndex(view.board, spot));
  const sanded = terrain === 'road' && (view.crowd || isSetDuel(view));
  const [name, rule] = TERRAIN_TEXT[decked ? 'road' : terrain];
  const snowy = terrain === 'grass' && view.sky?.weather === 'snow';
  const title = decked ? 'Drawbridge' : sanded ? 'Sand' : snowy ? 'Snow' : name;
  return { title, subtitle: ground ? `${squaresText(ground)} up` : undefined, lead: rule };
}

/** What is built on a square, or else its terrain. */
export function squareName(view: View, { x, y }: Square): string {
  const victim = victimOf(view, { kind: 'square', x, y });
  return victim ? victimTitle(view, victim) : groundCard(view, { x, y }).title;
}

function squareParts(view: View, { spot, course }: BoardPick): CardPart[] {
  const [work] = worksOn(view, spot);
  if (work) {
    const victim = { kind: 'work', id: work.id, top: false } as const;
    const top = work.kind === 'ladder' && { name: 'Iron top', value: victimSubtitle(view, { ...victim, top: true }) };
    return [victimCard(view, victim), { facts: [top], lead: WORK_NOTES[work.kind] }];
  }
  const structure = structureAt(view, { kind: 'square', ...spot, course });
  if (!structure) return [groundCard(view, spot)];
  const card = victimCard(view, structure);
  if (structure.kind === 'cube') {
    const facts = [{ name: 'Health, bottom first', value: `${cellAt(view.board, spot)?.wall?.cubes.join(', ')}` }];
    return [card, { facts, lead: 'When a block falls, those above it drop and lose half their health.' }];
  }
  if (structure.kind === 'building')
    return [
      card,
      { lead: 'Entered by its door, or from any side at half its health. With none left, it buries everyone inside.' },
    ];
  const gate = view.board.gates[structure.index];
  const state = isBreached(gate)
    ? 'It will never shut again.'
    : gate.open
      ? 'It stands open.'
      : 'Shut. It gives way at half its health.';
  const row: CardRow = { name: 'Break DC', value: String(sumModifiers(breakDc(gate))), topic: 'gates' };
  return [card, { rows: [row], lead: state }];
}

/** The card of whatever is under the pointer, apart from any order. */
export function inspectCard(view: View, pick: BoardPick): InfoCard {
  const piece = pointedPiece({ view, pick });
  if (piece) return ownFiguresCard(view, piece);
  return buildCard(...squareParts(view, pick), ...builtParts(view, pick.spot), {
    warning: hazardWarning(view, pick.spot),
  });
}
