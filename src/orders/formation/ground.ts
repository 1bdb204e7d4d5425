import { footNavOf, pieceOnNode } from '../../battle/core/pieces';
import type { Soldier, View } from '../../battle/core/state';
import { onBoard } from '../../grid/board';
import { type NavGraph, nodeOf, spotOf } from '../../grid/nav-graph';
import { spanOfType } from '../../grid/piece-footprint';
import { regionsOf } from '../../grid/regions';
import { boxAt, type Spot, type Square, squaresOf } from '../../grid/square';
import { isMasonry } from '../../grid/terrain-grid';
import type { Orders } from '../order';
import { placesPromised } from './march-to-place';

/** The ground around the spot that some men are sent to, and which of it is free for them. */
export class FormationGround {
  readonly nav: NavGraph;
  readonly isWallTop: boolean;
  private readonly moving: Set<number>;
  private readonly taken: Set<number>;

  constructor(
    readonly view: View,
    readonly centre: Spot,
    soldiers: readonly Soldier[],
    orders: Orders,
  ) {
    this.nav = footNavOf(view);
    this.isWallTop = this.isOnWall(nodeOf(this.nav, centre));
    this.moving = new Set(soldiers.map(({ id }) => id));
    const promised = placesPromised(view, orders).filter(({ soldier }) => !this.moving.has(soldier.id));
    this.taken = new Set(promised.flatMap(({ soldier, place }) => this.nodesUnder(soldier, place)));
  }

  isOnWall(node: number): boolean {
    const { kind } = this.nav.terrain;
    return node < kind.length && isMasonry(kind[node]);
  }

  /** Where a man of this formation would stand on a square. Null if it cannot be walked to, or is on another level. */
  spotOn({ x, y }: Square): Spot | null {
    if (!onBoard(this.view.board, { x, y })) return null;
    const [node, regions] = [nodeOf(this.nav, { x, y, z: this.isWallTop ? Infinity : 0 }), regionsOf(this.nav)];
    const suits = regions[node] === regions[nodeOf(this.nav, this.centre)] && this.isOnWall(node) === this.isWallTop;
    return suits ? spotOf(this.nav, node) : null;
  }

  /** Nobody who is staying stands there, and nobody is on his way there. */
  isFree(spot: Spot): boolean {
    return this.isNodeFree(nodeOf(this.nav, spot));
  }

  hasRoomFor(soldier: Soldier, spot: Spot): boolean {
    return this.nodesUnder(soldier, spot).every((node) => this.isNodeFree(node));
  }

  reserve(soldier: Soldier, spot: Spot): void {
    for (const node of this.nodesUnder(soldier, spot)) this.taken.add(node);
  }

  private isNodeFree(node: number): boolean {
    const other = !this.taken.has(node) && pieceOnNode(this.view, node);
    return other ? this.moving.has(other.id) : other === undefined;
  }

  private nodesUnder({ type }: Soldier, spot: Spot): number[] {
    return squaresOf(boxAt(spot, spanOfType(type))).map(({ x, y }) => nodeOf(this.nav, { x, y, z: spot.z }));
  }
}
