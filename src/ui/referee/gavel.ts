import { signal } from '@preact/signals';
import { refusalOf } from '../../battle/apply';
import type { Command } from '../../battle/command';
import { ridersOf, rowOf } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { type Decree, newcomer } from '../../battle/table/decrees';
import { spanOfType } from '../../grid/footing';
import type { Spot } from '../../grid/square';
import type { Kind } from '../../rules/kinds';
import type { Side } from '../../rules/sides';
import type { Pick } from '../../scene/picture';
import { inspect, pieceCard } from '../battle/preview/inspect';
import type { Proposal } from '../battle/preview/proposal';
import { cursorAt } from '../battle/preview/targets';
import type { Table } from '../battle/table';
import { type Part, partsAt } from './parts';

/** What a game master has in hand. */
export type Tool =
  { kind: 'hp' | 'remove' } | { kind: 'move'; piece?: number } | { kind: 'add'; type: Kind; side: Side };

const INSTRUCTIONS = {
  hp: 'Click a piece, a wall, a gate or a building to change its hit points. Esc stops.',
  move: 'Click a piece of either side, and then where to put it. Esc stops.',
  remove: 'Click a piece to take it off the table. Esc stops.',
  add: 'Click where it is to stand, as often as you like. Esc stops.',
};

export function decreeing(decree: Decree): Command {
  return { type: 'decree', decree };
}

/** The proposal to set a piece down on a spot. */
function placing(view: View, piece: Piece, at: Spot, decree: Decree): Proposal {
  const refusal = refusalOf(view, decreeing(decree));
  return {
    card: { ...pieceCard(view, piece), warning: refusal?.refused },
    marks: { selected: [piece.id], cursor: { ...at, span: spanOfType(piece.type), cube: false, refused: !!refusal } },
    prompt: refusal?.refused ?? `Click to put the ${piece.side}’s ${rowOf(piece).name} here.`,
    deed: refusal ? undefined : { commands: [decreeing(decree)] },
  };
}

/** A game master's tools. While he holds one, it has the pointer. */
export class Gavel {
  readonly tool = signal<Tool | null>(null);
  /** He is choosing what to add. */
  readonly choosing = signal(false);
  /** The things whose hit points he is changing. */
  readonly editing = signal<Part[] | null>(null);

  constructor(private readonly table: Table) {}

  get instruction(): string | undefined {
    return this.tool.value ? INSTRUCTIONS[this.tool.value.kind] : undefined;
  }

  /** Picks a tool up, or puts it down again. */
  toggle(kind: Tool['kind']): void {
    const held = this.tool.value?.kind === kind;
    this.tool.value = held || kind === 'add' ? null : { kind };
    this.choosing.value = !held && kind === 'add';
  }

  /** Lets go of a piece, or else of the tool. */
  cancel(): void {
    const tool = this.tool.value;
    this.tool.value = tool?.kind === 'move' && tool.piece !== undefined ? { kind: 'move' } : null;
  }

  propose(tool: Tool, view: View, pick: Pick): Proposal {
    const [pointed, held] = [this.pieceOf(pick), tool.kind === 'move' ? this.pieceOf(tool) : undefined];
    // A click on a figure that stands in front of a square means that square, unless the figure can carry.
    const at =
      pointed?.kind === 'engine' && pointed !== held
        ? ((pointed.aboard ? this.table.piece(pointed.aboard.id) : pointed) ?? pick.spot)
        : pick.spot;
    const spot = { x: at.x, y: at.y, z: at.z };
    if (tool.kind === 'add') return placing(view, newcomer(-1, { ...tool, at: spot }), spot, { ...tool, at: spot });
    if (held) return placing(view, held, spot, { kind: 'move', piece: held.id, to: spot });
    const card = inspect(view, pick);
    const marks = pointed ? { selected: [pointed.id] } : { cursor: cursorAt({ view, pick, mode: 'auto', variant: 0 }) };
    if (tool.kind === 'hp')
      return { card, marks, prompt: partsAt(view, pick).length > 0 ? 'Click to change its hit points.' : '' };
    if (!pointed) return { card, prompt: '' };
    if (tool.kind === 'move') return { card, marks, prompt: `Click to pick up the ${rowOf(pointed).name}.` };
    const load = ridersOf(view, pointed).length > 0 ? ', with all that it carries' : '';
    const deed = { commands: [decreeing({ kind: 'remove', piece: pointed.id })] };
    return { card, marks, prompt: `Click to remove the ${rowOf(pointed).name}${load}.`, deed };
  }

  /** Whatever a click does apart from its proposal's deed. */
  click(pick: Pick, done: boolean): void {
    const tool = this.tool.value;
    const parts = tool?.kind === 'hp' ? partsAt(this.table.view.value, pick) : [];
    if (parts.length > 0) this.editing.value = parts;
    else if (tool?.kind === 'move' && (done || !this.pieceOf(tool)))
      this.tool.value = { kind: 'move', piece: done ? undefined : pick.piece };
  }

  private pieceOf({ piece }: { piece?: number }): Piece | undefined {
    return piece === undefined ? undefined : this.table.piece(piece);
  }
}
