import { signal } from '@preact/signals';
import {
  type Command,
  carriedBy,
  type GmCommand,
  moverIdOf,
  newGmPiece,
  type Piece,
  refusalPrompt,
  rowOf,
  type View,
  whyNotLegal,
} from '../../battle';
import { type Spot, spanOfType } from '../../grid';
import { type BoardPick, idleCursor } from '../../preview';
import type { PieceKind, Side } from '../../rules';
import { type ClickDescription, inspectCard, pieceCard } from '../../text';
import { clickOn, clickTo, clickWhere, joinPrompts, type Prompt } from '../../util/prompts';
import type { BattleController } from '../battle/battle-controller';
import { type HpTarget, hpTargetsAt } from './hp-targets';

export type GmTool =
  { kind: 'hp' | 'remove' } | { kind: 'move'; piece?: number } | { kind: 'add'; type: PieceKind; side: Side };

const INSTRUCTIONS = {
  hp: joinPrompts(clickOn('a piece, a wall, a gate or a building to change its hit points'), '{cancel} stops.'),
  move: joinPrompts(clickOn('a piece of either side, and then where to put it'), '{cancel} stops.'),
  remove: joinPrompts(clickOn('a piece to take it off the table'), '{cancel} stops.'),
  add: joinPrompts(clickWhere('where it is to stand, as often as you like'), '{cancel} stops.'),
};

export function asCommand(gmCommand: GmCommand): Command {
  return { type: 'game-master', change: gmCommand };
}

function placementPreview(view: View, piece: Piece, at: Spot, gmCommand: GmCommand): ClickDescription {
  const refusal = whyNotLegal(view, asCommand(gmCommand));
  return {
    card: { ...pieceCard(view, piece), warning: refusal ? refusalPrompt(refusal) : undefined },
    marks: { selected: [piece.id], cursor: { ...at, span: spanOfType(piece.type), cube: false, refused: !!refusal } },
    prompt: refusal ? refusalPrompt(refusal) : clickTo(`put the ${piece.side}’s ${rowOf(piece).name} here`),
    intent: refusal ? undefined : { commands: [asCommand(gmCommand)] },
  };
}

/** A game master's tools. While one is active, it handles the pointer. */
export class GmTools {
  readonly tool = signal<GmTool | null>(null);
  /** The dialog for adding a piece is open. */
  readonly choosing = signal(false);
  /** The targets in the hit points dialog, while it is open. */
  readonly editing = signal<HpTarget[] | null>(null);

  constructor(private readonly battle: BattleController) {}

  get instruction(): Prompt | undefined {
    return this.tool.value ? INSTRUCTIONS[this.tool.value.kind] : undefined;
  }

  toggle(kind: GmTool['kind']): void {
    const held = this.tool.value?.kind === kind;
    this.tool.value = held || kind === 'add' ? null : { kind };
    this.choosing.value = !held && kind === 'add';
  }

  /** Drops the piece that is being moved, or else the tool. */
  cancel(): void {
    const tool = this.tool.value;
    this.tool.value = tool?.kind === 'move' && tool.piece !== undefined ? { kind: 'move' } : null;
  }

  propose(tool: GmTool, view: View, pick: BoardPick): ClickDescription {
    const [pointed, held] = [this.pieceOf(pick), tool.kind === 'move' ? this.pieceOf(tool) : undefined];
    // A click on a figure that stands in front of a square means that square, unless the figure can carry.
    const at =
      pointed?.kind === 'engine' && pointed !== held ? (this.battle.piece(moverIdOf(pointed)) ?? pick.spot) : pick.spot;
    const spot = { x: at.x, y: at.y, z: at.z };
    if (tool.kind === 'add')
      return placementPreview(view, newGmPiece(-1, { ...tool, at: spot }), spot, { ...tool, at: spot });
    if (held) return placementPreview(view, held, spot, { kind: 'move', piece: held.id, to: spot });
    const card = inspectCard(view, pick);
    const marks = pointed ? { selected: [pointed.id] } : { cursor: idleCursor(view, pick) };
    if (tool.kind === 'hp')
      return { card, marks, prompt: hpTargetsAt(view, pick).length > 0 ? clickTo('change its hit points') : '' };
    if (!pointed) return { card, prompt: '' };
    if (tool.kind === 'move') return { card, marks, prompt: clickTo(`pick up the ${rowOf(pointed).name}`) };
    const load = carriedBy(view, pointed).length > 0 ? ', with all that it carries' : '';
    const intent = { commands: [asCommand({ kind: 'remove', piece: pointed.id })] };
    return { card, marks, prompt: clickTo(`remove the ${rowOf(pointed).name}${load}`), intent };
  }

  /** Updates the tool after a click. `done` is whether the click gave a command. */
  click(pick: BoardPick, done: boolean): void {
    const tool = this.tool.value;
    const parts = tool?.kind === 'hp' ? hpTargetsAt(this.battle.view.value, pick) : [];
    if (parts.length > 0) this.editing.value = parts;
    else if (tool?.kind === 'move' && (done || !this.pieceOf(tool)))
      this.tool.value = { kind: 'move', piece: done ? undefined : pick.piece };
  }

  private pieceOf({ piece }: { piece?: number }): Piece | undefined {
    return piece === undefined ? undefined : this.battle.piece(piece);
  }
}
