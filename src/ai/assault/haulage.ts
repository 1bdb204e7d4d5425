import { isRefusal } from '../../battle/command';
import { familyOf } from '../../battle/engines/crew';
import { haulBudget } from '../../battle/engines/hauling';
import { isEngine, piecesOf, spanOf } from '../../battle/pieces';
import { type Engine, FRESH_ENGINE, type View } from '../../battle/state';
import { onBoard } from '../../grid/board';
import { cachedByIdentity, remembered } from '../../grid/cache';
import { type Flood, flood, trail, UNREACHED } from '../../grid/flood';
import { gearOf } from '../../grid/footing';
import { indexOf, Lie, type Relief, reliefOf, squareAt } from '../../grid/relief';
import { rankBefore } from '../../grid/shapes';
import { boxAt, type Square, shifted } from '../../grid/square';
import { nodeOf, type Ways, waysOf } from '../../grid/ways';
import type { SpanRow } from '../../rules/engine-rows';
import { ENGINES } from '../../rules/engines';
import { engineRow } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import type { Crossing } from '../memory';

/** What each square that has to be bridged is reckoned to cost, in half squares. */
export const BRIDGING = 6;

export function isGap({ lie }: Relief, index: number): boolean {
  return lie[index] === Lie.Moat || lie[index] === Lie.Ditch;
}

/** The moats and ditches that a bridge of some length could be laid over. */
export interface Spans {
  /** Whether a square is one, for a bridge that points along a step between two indices. */
  crosses: (index: number, step: number) => boolean;
  /** The board with all of them bridged. */
  relief: Relief;
}

function surveySpans(relief: Relief, length: number): Spans {
  const { width, height } = relief;
  const lie = relief.lie.slice();
  const [eastward, southward] = [1, width].map((step) => {
    const marks = new Uint8Array(lie.length);
    for (let first = 0; first < lie.length; first++) {
      const [place, room] = step === 1 ? [first % width, width] : [Math.floor(first / width), height];
      if (place === 0 || !isGap(relief, first) || isGap(relief, first - step)) continue;
      let wide = 1;
      while (place + wide < room && isGap(relief, first + wide * step)) wide++;
      if (wide > length || place + wide === room) continue;
      for (let index = first; index < first + wide * step; index += step) [marks[index], lie[index]] = [1, Lie.Open];
    }
    return marks;
  });
  const crosses = (index: number, step: number): boolean =>
    Math.abs(step) === 1 ? eastward[index] === 1 : Math.abs(step) === width && southward[index] === 1;
  return { crosses, relief: { ...relief, lie } };
}

const spansOn = cachedByIdentity<Relief, Map<number, Spans>>(() => new Map());

export function bridgesOf(view: View): Engine[] {
  return piecesOf(view, view.side)
    .filter(isEngine)
    .filter((engine) => familyOf(engine) === 'bridge');
}

/** The lanes that a bridge covers. */
export function widthOf({ type }: Engine): number {
  return (ENGINES[type] as SpanRow).width / FEET_PER_SQUARE;
}

/** What a side's longest bridge can span, or null if it has none. */
export function spansFor(view: View): Spans | null {
  const feet = Math.max(0, ...bridgesOf(view).map((engine) => (engineRow(engine) as SpanRow).length));
  const [relief, length] = [reliefOf(view.board), feet / FEET_PER_SQUARE];
  return feet > 0 ? remembered(spansOn(relief), length, () => surveySpans(relief, length)) : null;
}

/** Each lane of moat or ditch that a footprint enters on a walk over some squares. */
export function crossingsAlong(relief: Relief, squares: Square[], span: number): Crossing[] {
  return squares.slice(1).flatMap((to, step) => {
    const from = squares[step];
    const toward = { x: to.x - from.x, y: to.y - from.y };
    const begins = (at: Square): boolean =>
      isGap(relief, indexOf(relief, at)) && !isGap(relief, indexOf(relief, shifted(at, toward, -1)));
    const rank = toward.x && toward.y ? [] : rankBefore(boxAt(from, span), toward);
    return rank.filter(begins).map((at) => ({ at, toward }));
  });
}

/** Each top-left square that puts a footprint square before a target, with the target `depth` squares ahead of it. */
export function postsFacing(target: Square, toward: Square, depth: number, span: number): Square[] {
  const edge = (at: number, step: number, place: number): number =>
    step === 0 ? at - place : step > 0 ? at - depth - span + 1 : at + depth;
  const posts: Square[] = [];
  for (let place = 0; place < span; place++)
    posts.push({ x: edge(target.x, toward.x, place), y: edge(target.y, toward.y, place) });
  return posts;
}

/** Where an engine can be taken, however long it takes. With `spans`, that is also over bridges that are yet to be laid. */
export class Haulage {
  readonly span: number;
  readonly ways: Ways;
  readonly found: Flood;
  readonly spans: Spans | null;
  private readonly relief: Relief;
  /** Half squares a turn. The odd one is only for a last diagonal. */
  private readonly pace: number;

  constructor(
    view: View,
    readonly mover: Engine,
    spans: Spans | null = null,
  ) {
    const budget = haulBudget({ ...mover, ...FRESH_ENGINE });
    this.spans = gearOf(mover.type) === 'wheels' ? spans : null;
    this.relief = reliefOf(view.board);
    this.span = spanOf(mover);
    this.pace = isRefusal(budget) ? 0 : budget;
    this.ways = waysOf(this.spans?.relief ?? this.relief, this.span, gearOf(mover.type));
    const toll = this.spans ? (to: number, from: number): number => this.bridging(to, from) : undefined;
    this.found = flood(this.ways, [nodeOf(this.ways, mover)], { toll, budget: this.pace > 0 ? undefined : 0 });
  }

  /** A bridge is crossed in a straight line. */
  private bridging(to: number, from: number): number {
    const { relief, span } = this;
    let toll = 0;
    for (let row = 0; row < span; row++) {
      for (let offset = row * relief.width; offset < row * relief.width + span; offset++) {
        const [onto, off] = [isGap(relief, to + offset), isGap(relief, from + offset)];
        if (!onto && !off) continue;
        if (!this.spans?.crosses((onto ? to : from) + offset, to - from)) return Infinity;
        toll += onto ? BRIDGING / span : 0;
      }
    }
    return Math.round(toll);
  }

  /** The turns of hauling to a post, with fractions. Infinity if it cannot get there. */
  roundsTo(post: Square): number {
    const cost = onBoard(this.relief, post) ? this.found.cost[indexOf(this.relief, post)] : UNREACHED;
    return cost === UNREACHED ? Infinity : cost && (cost - 1) / (this.pace - 1);
  }

  heightAt(post: Square): number {
    return this.ways.z[indexOf(this.relief, post)];
  }

  get posts(): Square[] {
    return this.found.reached.map((node) => squareAt(this.relief, node));
  }

  crossingsTo(post: Square): Crossing[] {
    if (!this.spans) return [];
    const squares = trail(this.found, indexOf(this.relief, post)).map((node) => squareAt(this.relief, node));
    return crossingsAlong(this.relief, [this.mover, ...squares.reverse()], this.span);
  }
}
