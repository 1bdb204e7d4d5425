import { freeze } from 'immer';
import { expect } from 'vitest';
import { apply, whyNotLegal } from '../../src/battle/core/apply';
import { eventsFor } from '../../src/battle/core/event';
import { navGraphFor, pieceById } from '../../src/battle/core/pieces';
import { startBattle } from '../../src/battle/core/start';
import { viewOf } from '../../src/battle/core/view';
import { reachableNodes } from '../../src/battle/movement/routes';
import { pathTo } from '../../src/grid/distance-field';
import { nodeOf } from '../../src/grid/nav-graph';
import { lineTo } from '../../src/grid/square';
import { readLevel } from '../../src/level/read-level';
import { modifierName } from '../../src/text/modifiers';
import { wordDistances } from '../../src/util/distance';

const SOLDIERS = { f: 'footman', p: 'pikeman', a: 'archer', x: 'crossbowman', k: 'knight' };

export function rowsOf(drawing) {
  return drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
}

/**
 * A level from a drawing. F, P, A, X and K are attacking soldiers, and the same in lower case defending ones.
 * Digits are stone walls of that height. Pieces listed in `attackers` and `defenders` come after those drawn.
 */
export function levelFrom(drawing, { attackers = [], defenders = [], legend = {}, ...rest } = {}) {
  const armies = { attacker: [], defender: [] };
  const map = rowsOf(drawing).map((row, y) =>
    row.replace(/[fpaxk]/gi, (letter, x) => {
      const side = letter in SOLDIERS ? 'defender' : 'attacker';
      armies[side].push({ type: SOLDIERS[letter.toLowerCase()], at: [x, y] });
      return '.';
    }),
  );
  const walls = Object.fromEntries([1, 2, 3, 4, 5].map((height) => [height, { wall: 'stone', height }]));
  const defending = [...armies.defender, ...defenders];
  // A level needs something to fight for, so one with no defenders gets a wall beyond a moat, out of the way.
  if (defending.length === 0 && !rest.objective)
    map.push(...['~', '1', '~'].map((symbol) => symbol.repeat(map[0].length)));
  const { level, problems } = readLevel(
    JSON.stringify({
      format: 1,
      name: 'Test',
      map,
      legend: { ...walls, h: { ground: 1 }, ...legend },
      attacker: { pieces: [...armies.attacker, ...attackers] },
      defender: { pieces: defending },
      objective: { type: defending.length > 0 ? 'rout' : 'breach' },
      rounds: 30,
      fog: false,
      ...rest,
    }),
  );
  expect(problems).toBeUndefined();
  return level;
}

/** Dice that show the given faces, and fail the test if any other roll is made. */
export function scripted(faces) {
  const left = [...faces];
  return {
    left,
    roll(sides) {
      if (left.length === 0) throw new Error(`An unscripted d${sides} was rolled.`);
      expect(left[0], `the face of a d${sides}`).toBeLessThanOrEqual(sides);
      return left.shift();
    },
  };
}

/** Faces of some dice that come to a total. */
export function faces(count, total) {
  return Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));
}

export const foot = (x, y) => ({ kind: 'square', x, y, course: 0 });
export const square = (x, y) => ({ kind: 'square', x, y });
export const piece = (id) => ({ kind: 'piece', id });
export const crew = (id) => ({ kind: 'crew', id });

/** A battle played by hand. Its states are frozen, so a rule that writes to one fails. */
export class TestBattle {
  emitted = [];

  constructor(drawing, options) {
    this.state = freeze(startBattle(levelFrom(drawing, options), 1), true);
  }

  /** Changes the state directly, to set up a case. */
  arrange(change) {
    const state = JSON.parse(JSON.stringify(this.state));
    change(state);
    this.state = freeze(state, true);
    return this;
  }

  raze(x, y) {
    return this.arrange(({ board }) => {
      board.rows[y][x].terrain = 'rubble';
      board.rows[y][x].wall.cubes = [];
    });
  }

  /** Carries out a command, which must use exactly the faces given. */
  do(command, ...rolls) {
    const dice = scripted(rolls.flat());
    const outcome = apply(this.state, command, dice);
    expect(outcome.refused).toBeUndefined();
    expect(dice.left, 'faces left unrolled').toEqual([]);
    this.state = freeze(outcome.state, true);
    this.emitted = outcome.events;
    return this;
  }

  /** Ends this side's turn and the enemy's. */
  nextRound() {
    return this.endTurn().endTurn();
  }

  endTurn(...rolls) {
    return this.do({ type: 'end-turn' }, ...rolls);
  }

  set(id, changes) {
    return this.arrange((state) => Object.assign(pieceById(state, id), changes));
  }

  work(id, action, target, ...rolls) {
    return this.do({ type: 'action', piece: id, action, target }, ...rolls);
  }

  whyNot(id, action, target) {
    return this.why({ type: 'action', piece: id, action, target });
  }

  walk(id, x, y, ...rolls) {
    return this.do(this.move(id, x, y), ...rolls);
  }

  attack(id, target, ...rolls) {
    return this.do({ type: 'attack', piece: id, target, full: false }, ...rolls);
  }

  /** The damage that the last command dealt, victim by victim. */
  get dealt() {
    return this.emitted.flatMap(({ event }) => (event.type === 'harmed' ? event.dealt : []));
  }

  get works() {
    return this.state.board.works;
  }

  get hazards() {
    return this.state.board.hazards;
  }

  why(command) {
    return whyNotLegal(this.view(), command)?.refused;
  }

  view(side = this.state.active) {
    return viewOf(this.state, side);
  }

  get(id) {
    return pieceById(this.state, id);
  }

  cubes(x, y) {
    return this.state.board.rows[y][x].wall.cubes;
  }

  events(type, side = this.state.active) {
    return eventsFor(side, this.emitted).filter((event) => event.type === type);
  }

  /** The command that takes a piece to a square by the shortest way, or in a straight line at a run. */
  move(id, x, y, gait = 'walk', z = 99) {
    const [view, mover] = [this.view(), this.get(id)];
    const ways = navGraphFor(view, mover);
    const path =
      gait === 'run'
        ? lineTo(mover, { x, y })
        : pathTo(ways, reachableNodes(view, mover, 999), nodeOf(ways, { x, y, z }));
    return { type: 'move', piece: id, path, gait };
  }

  /** Lets rounds pass until an engine is loaded, aimed and free to fire. */
  layOn(id, target) {
    while (this.why({ type: 'fire', piece: id, target })) {
      for (const type of ['aim', 'load'])
        if (!this.why({ type, piece: id, target })) this.do({ type, piece: id, target });
      this.nextRound();
    }
    return this;
  }

  shoot(id, target, ...rolls) {
    return this.layOn(id, target).do({ type: 'fire', piece: id, target }, ...rolls);
  }
}

/** A battle in which neither side surrenders. */
export function withoutSurrender(drawing, options) {
  return new TestBattle(drawing, options).arrange((state) =>
    Object.assign(state.mustered, { attacker: 0, defender: 0 }),
  );
}

export const at = (type, x, y, more = {}) => ({ type, at: [x, y], ...more });

/** The same row, some number of times. */
export const strip = (row, height) => Array(height).fill(row).join('\n');
export const meadow = (width, height) => strip('.'.repeat(width), height);

/** Rows of grass with a stone wall down one column. */
export function range(width, height, wallAt, symbol = '3') {
  return Array.from({ length: height }, () => `${'.'.repeat(wallAt)}${symbol}${'.'.repeat(width - wallAt - 1)}`).join(
    '\n',
  );
}

export const named = (modifiers) =>
  Object.fromEntries(modifiers.map((part) => [wordDistances(modifierName(part), 'feet'), part.value]));
