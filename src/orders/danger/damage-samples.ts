import { footNavOf, indexOfPiece, spanOf, uniformCopy } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { type NavGraph, spotOf } from '../../grid/nav-graph';
import type { Spot } from '../../grid/square';
import { getOrCreate } from '../../util/cache';
import { clamp } from '../../util/math';
import { groundCases } from './square-cases';

/** Is told the expected damage on each node of the foot graph that an enemy threatens. */
export type AddDamage = (node: number, damage: number) => void;

/** Asks the rules about one attack. In `view` the enemy has no friends to help or hinder him. */
export type AskRules = (view: View, target: Piece) => { damage: number } | null;

/** One square may be an odd one, so a case is taken to be safe only when this many of its squares have been. */
const TRIES = 3;

/** The fields in which two enemies can differ and still do the same damage. */
const IRRELEVANT = { id: 0, x: 0, y: 0, z: 0, hp: 0, moved: 0, custom: 0, shot: 0 };

/** The expected damage to one piece in each case of attack, asked of the rules once and shared by enemies who are alike. */
export class DamageSamples {
  readonly nav: NavGraph;
  readonly grounds: Uint8Array;
  /** Every piece as if it were on the target's side, where it can give cover but can flank nobody. */
  private readonly bystanders: Piece[];
  private readonly tables = new Map<string, Map<number, number>>();

  constructor(
    readonly view: View,
    readonly target: Piece,
  ) {
    this.nav = footNavOf(view);
    this.grounds = groundCases(view.board);
    const { side } = target;
    const others = view.pieces.map((piece) => (piece.side === side ? piece : uniformCopy({ ...piece, side })));
    this.bystanders = [...others, target].sort((a, b) => a.id - b.id);
  }

  /** Returns a function that gives an enemy's damage in a case, on a node and from a spot. */
  of(enemy: Piece, ask: (from: Spot, kind: number) => AskRules): (kind: number, node: number, from: Spot) => number {
    const ground = this.grounds[this.nav.terrain.width * enemy.y + enemy.x];
    const likeness = [ground, enemy.custom?.name, JSON.stringify({ ...enemy, ...IRRELEVANT })].join();
    // By case: the damage or, below 0, how many of its squares have been safe.
    const table = getOrCreate(this.tables, likeness, () => new Map());
    return (kind, node, from) => {
      const known = table.get(kind) ?? 0;
      if (known > 0 || known <= -TRIES) return Math.max(0, known);
      const target = this.targetOn(node, from);
      const pieces = this.bystanders.with(indexOfPiece(this.bystanders, target.id), target);
      pieces[indexOfPiece(pieces, enemy.id)] = enemy;
      const damage = ask(from, kind)({ ...this.view, pieces }, target)?.damage ?? 0;
      table.set(kind, damage > 0 ? damage : known - 1);
      return damage;
    };
  }

  /** A wide piece is put so that the node is its nearest square to the attack. */
  private targetOn(node: number, from: Spot): Piece {
    const [{ x, y, z }, span, { width, height }] = [spotOf(this.nav, node), spanOf(this.target), this.view.board];
    const corner = (at: number, attacker: number, size: number): number =>
      clamp(attacker > at ? at - span + 1 : at, 0, size - span);
    return { ...this.target, x: corner(x, from.x, width), y: corner(y, from.y, height), z };
  }
}
