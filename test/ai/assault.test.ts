import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide';
import { freshMemory } from '../../src/ai/memory';
import { apply } from '../../src/battle/core/apply';
import { pieceById } from '../../src/battle/core/pieces';
import { sideToAct } from '../../src/battle/core/state';
import { ENGINE_TYPES } from '../../src/rules/engines/engines';
import { anyBattle } from '../support/any-level';
import { square, TestBattle } from '../support/test-battle';

/** Plays the attacker against a garrison that stands still, and lists what he did. Its memory goes through JSON. */
function besiege(field, rounds = 30) {
  const deeds = [];
  let memory = freshMemory('normal', 1);
  while (!field.state.result && field.state.round <= rounds) {
    const { state } = field;
    const still = state.asking ? { type: 'answer', option: null } : { type: 'end-turn' };
    const decision =
      sideToAct(state) === 'attacker' ? decide(field.view('attacker'), memory) : { command: still, memory };
    const { command } = decision;
    const outcome = apply(state, command);
    expect(outcome.refused).toBeUndefined();
    expect(deeds.length).toBeLessThan(5000);
    memory = JSON.parse(JSON.stringify(decision.memory));
    field.state = outcome.state;
    const who = pieceById(state, command.piece)?.type;
    if (who) deeds.push({ ...command, round: state.round, who, did: command.action ?? command.type });
  }
  const all = (who, did) => deeds.filter((deed) => deed.who.startsWith(who) && deed.did === did);
  return {
    all,
    first: (who, did) => all(who, did)[0],
    state: field.state,
    started: field.state.result?.reason === 'captured',
  };
}

const HARD = {
  W: { wall: 'hewn-stone', height: 3 },
  L: { wall: 'hewn-stone', height: 1 },
  H: { wall: 'hewn-stone', height: 6 },
};
const at = (type, x, y, rest = {}) => ({ type, at: [x, y], ...rest });

/** A drawing with open ground added on its left, and a keep in its top right corner. */
function castle(drawing, attackers, { ground = 0, ...rest } = {}) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => '.'.repeat(ground) + row.trim());
  return new TestBattle(rows.join('\n'), {
    buildings: [{ id: 'keep', at: [rows[0].length - 2, 0], size: 'large', material: 'stone', door: 'west' }],
    objective: { type: 'capture', target: 'keep' },
    legend: HARD,
    attackers,
    ...rest,
  });
}

/** The same row some times over, with stairs behind the wall in the last. */
const rows = (row, count = 8) => [...Array(count - 1).fill(row), row.replace(/([WLH\d])\./, '$1/')].join('\n');
const WALL = rows('............W......');
const MOATED = rows('..........~~W......');
const footmen = (...ys) => ys.map((y) => at('footman', 0, y));

describe('ladders', () => {
  test('are carried up, raised and climbed', () => {
    const { started: taken, state, first } = besiege(castle(WALL, [at('ladder-large', 1, 1)]));
    expect(first('ladder', 'raise').target.x).toBe(12);
    expect([taken, state.breachedIn]).toEqual([true, null]);
  });

  test('go where they reach', () => {
    const drawing = `${'............H......\n'.repeat(6)}${rows('............W......', 2)}`;
    expect(besiege(castle(drawing, [at('ladder-large', 1, 0)])).first('ladder', 'raise').target.y).toBeGreaterThan(5);
  });

  test('keep away from defenders and from each other', () => {
    const field = castle(rows('............W......', 18), [at('ladder-large', 1, 12), at('ladder-large', 1, 14)], {
      defenders: [13, 14, 15, 16].map((y) => at('footman', 12, y)),
    });
    const [a, b] = besiege(field, 3).state.board.works.map(({ heads }) => heads[0].y);
    expect(Math.max(a, b)).toBeLessThan(12);
    expect(Math.abs(a - b)).toBeGreaterThanOrEqual(4);
  });

  test('go up together, and the stormers climb in the same turn', () => {
    const parties = [at('ladder-large', 25, 0, { crew: 4 }), at('ladder-large', 0, 5, { crew: 4 })];
    const { all } = besiege(castle(WALL, [...parties, ...footmen(2, 3)], { ground: 40 }));
    const [{ round }] = all('ladder', 'raise');
    expect(all('ladder', 'raise').map((deed) => deed.round)).toEqual([round, round]);
    expect(all('footman', 'move').find(({ path }) => path.some(({ z }) => z === 3)).round).toBe(round);
  });

  test('are picked up from where they lie', () => {
    const { first, started: taken } = besiege(castle(WALL, [at('ladder-large', 9, 3, { crew: 0 }), ...footmen(2, 3)]));
    expect(first('footman', 'join').engine).toBe(0);
    expect(taken).toBe(true);
  });

  test('stand on a bridge where the moat laps the wall', () => {
    const { started: taken, state } = besiege(castle(MOATED, [at('ladder-large', 1, 1), at('bridge-large', 1, 4)]));
    expect(state.board.works.map(({ kind }) => kind)).toEqual(['bridge', 'ladder']);
    expect(taken).toBe(true);
  });
});

describe('a tower', () => {
  test('takes men aboard before it sets out, and they go over before its crew', () => {
    const {
      all,
      first,
      started: taken,
    } = besiege(castle(WALL, [at('tower-large', 1, 2), ...footmen(2, 3)], { ground: 10 }));
    expect(all('footman', 'board').map(({ round }) => round)).toEqual([1, 1]);
    expect(all('footman', 'alight').map(({ round }) => round)).toEqual(Array(2).fill(first('tower', 'raise').round));
    expect(taken).toBe(true);
  });

  test('is left by its crew, who walk through it', () => {
    const { first, started: taken } = besiege(castle(WALL, [at('tower-large', 1, 2)]));
    expect(first('tower', 'abandon').round).toBe(first('tower', 'raise').round + 1);
    expect(taken).toBe(true);
  });

  test('drops its corvus over a moat', () => {
    const { first, started: taken } = besiege(
      castle(MOATED, [at('tower-large', 1, 2), at('corvus', 1, 2), at('footman', 1, 2)]),
    );
    expect(first('corvus', 'raise').target.x).toBe(12);
    expect(taken).toBe(true);
  });

  test('moves to drop its corvus again when defenders block its head', () => {
    const gear = [at('tower-large', 8, 2), at('corvus', 8, 2), at('footman', 8, 2)];
    const field = castle(MOATED, gear, { defenders: [at('footman', 12, 2), at('footman', 12, 3)] });
    field.do({ type: 'action', piece: 1, action: 'raise', target: square(12, 2) }, 20).nextRound();
    const { first } = besiege(field, 5);
    expect(first('tower', 'move').round).toBe(2);
    expect(first('footman', 'alight').target.x).toBe(12);
  });

  test('is rolled over two narrow bridges laid side by side', () => {
    const gear = [at('tower-large', 1, 0), at('bridge-large', 1, 3), at('bridge-large', 1, 6)];
    const { first, started: taken } = besiege(castle(rows('........~~..W......'), gear));
    expect(first('tower', 'raise').target.x).toBe(12);
    expect(taken).toBe(true);
  });

  test('carries bows who shoot from it', () => {
    const field = castle(WALL, [at('tower-large', 1, 2), at('archer', 1, 2)], { defenders: [at('knight', 12, 0)] });
    const { first, state } = besiege(field, 1);
    expect(first('archer', 'attack').target.id).toBe(2);
    expect(pieceById(state, 1).aboard).not.toBeNull();
  });

  test('that can get nowhere lets its riders down', () => {
    const { first } = besiege(castle(MOATED, [at('tower-large', 1, 2), at('footman', 1, 2)]), 2);
    expect(first('footman', 'alight')).toBeDefined();
  });
});

const GATED = (row) => [row, row, row, row.replace('W', '.'), row.replace('W', '.'), row, rows(row, 2)].join('\n');
const gate = (rest = {}) => ({ gates: [at(undefined, 12, 3, { size: 'large', material: 'wood', ...rest })] });

describe('a bridge', () => {
  test('takes men over a river', () => {
    const { first, started: taken } = besiege(castle(rows('......~~~~.........'), [at('bridge-large', 1, 1)]));
    expect(first('bridge', 'raise').target.x).toBe(6);
    expect(taken).toBe(true);
  });

  test('takes a ram over a ditch', () => {
    const gear = [at('ram-large', 0, 3), at('bridge-gargantuan', 2, 0)];
    const { first, started: taken } = besiege(castle(GATED('.......v....W......'), gear, gate()));
    expect(first('ram', 'ram').round).toBeGreaterThanOrEqual(first('bridge', 'raise').round);
    expect(taken).toBe(true);
  });

  test('is laid where the guns are breaching, if the moat is too wide for the rubble to fill', () => {
    const gear = [at('cannon', 0, 0), at('bridge-large', 0, 4), at('footman', 0, 7)];
    const { first, started: taken } = besiege(castle(rows('.........~~~=......'), gear));
    expect(first('bridge', 'raise').target.y).toBe(first('cannon', 'fire').target.y);
    expect(taken).toBe(true);
  });

  test('is not needed at a drawbridge, which falls with its gate', () => {
    const field = castle(
      GATED('.........~~~W......'),
      [at('cannon', 0, 3), at('footman', 0, 7)],
      gate({ drawbridge: 'raised' }),
    );
    expect(besiege(field).started).toBe(true);
  });
});

describe('a gallery', () => {
  test('carries a slung ram to the gate', () => {
    const { first, started: taken } = besiege(
      castle(GATED('............W......'), [at('gallery-large', 1, 0), at('ram-large', 1, 0)], gate()),
    );
    expect(first('ram', 'ram').target.x).toBe(12);
    expect(taken).toBe(true);
  });

  test('takes in sappers, who dig through a thick wall', () => {
    const gear = [at('gallery-large', 1, 2), at('sapper', 0, 2), at('sapper', 0, 3)];
    const { all, started: taken } = besiege(castle(rows('............22......'), gear));
    expect(all('sapper', 'join')).toHaveLength(2);
    expect(new Set(all('gallery', 'dig').map(({ target }) => target.x))).toEqual(new Set([12, 13]));
    expect(taken).toBe(true);
  });

  test('shelters men on their way to the breach', () => {
    const gear = [at('gallery-large', 1, 5), at('cannon', 0, 0), ...footmen(5, 6)];
    const { all, first, state, started: taken } = besiege(castle(rows('............3......'), gear));
    expect(all('footman', 'join')).toHaveLength(2);
    expect(first('gallery', 'abandon').round).toBeGreaterThanOrEqual(state.breachedIn);
    expect(all('gallery', 'move').at(-1).path.at(-1).x).toBeGreaterThan(4);
    expect(taken).toBe(true);
  });
});

test('a bomb is planted at the gate, and its bearers run clear', () => {
  const field = castle(GATED('............W......'), [at('bomb', 1, 3)], gate());
  const { first, state } = besiege(field, 2);
  expect(first('bomb', 'plant').target.x).toBe(12);
  expect(state.board.gates[0].hp).toBeLessThan(60);
  expect(state.pieces.map(({ hp }) => hp)).toEqual([10, 10]);
});

test('a ram holds off while a bomb goes in before it', () => {
  const gear = [at('bomb', 1, 3), at('ram-large', 0, 6)];
  const { first, state } = besiege(castle(GATED('............W......'), gear, gate({ material: 'iron' })), 5);
  expect(first('ram', 'ram').round).toBeGreaterThan(first('bomb', 'plant').round);
  expect(pieceById(state, 1).crew.map(({ hp }) => hp)).toEqual(Array(5).fill(10));
});

test('a wagon brings its gun into range', () => {
  const gear = [at('wagon', 0, 2), at('firedrake', 0, 2)];
  const { first } = besiege(castle(rows('............=......'), gear, { ground: 25 }), 12);
  expect(first('firedrake', 'fire').round).toBeGreaterThan(first('wagon', 'move').round);
});

describe('a barge', () => {
  const RIVER = rows('...~~~~~~~~~~~~~~......');

  test('fetches men from the bank and lands them on the other', () => {
    const { all, started: taken } = besiege(castle(RIVER, [at('barge', 9, 2), ...footmen(2, 3)]));
    expect(all('footman', 'board')).toHaveLength(2);
    expect(all('footman', 'alight').map(({ target }) => target.x)).toEqual([17, 17]);
    expect(taken).toBe(true);
  });

  test('is rowed on by its passengers when its crew has been shot', () => {
    const aboard = ['footman', 'footman', 'knight'].map((type) => at(type, 3, 2));
    const { all, started: taken } = besiege(castle(RIVER, [at('barge', 3, 2), ...aboard]).set(0, { crew: [] }));
    expect(all('footman', 'join').length).toBeGreaterThan(0);
    expect([all('knight', 'join'), taken]).toEqual([[], true]);
  });

  test('lands men on a low wall', () => {
    const { first, started: taken } = besiege(
      castle(rows('~~~~~~~~~~~~L......'), [at('barge', 0, 2), at('footman', 0, 2)]),
    );
    expect(first('footman', 'alight').target.x).toBe(12);
    expect(taken).toBe(true);
  });

  test('ferries men to the foot of the wall that its gun is breaching', () => {
    const gear = [at('barge', 0, 2), at('cannon', 0, 2), at('footman', 0, 2)];
    expect(besiege(castle(rows('~~~~~~~~~...=......'), gear)).started).toBe(true);
  });
});

test('a sapper disables a gun that he can reach', () => {
  const field = castle(WALL, [at('sapper', 0, 3)], { defenders: [at('catapult-light', 6, 3)] });
  expect(besiege(field, 2).first('sapper', 'disable').target.id).toBe(1);
});

describe('big creatures', () => {
  test('are let in by those who have climbed the wall', () => {
    const men = [at('footman', 12, 1), at('footman', 12, 2), at('footman', 12, 5), at('ogre', 0, 3)];
    const field = castle(
      GATED('..........~~W......................'),
      men,
      gate({ material: 'iron', drawbridge: 'raised' }),
    );
    const { state } = besiege(field, 6);
    expect(state.board.gates[0]).toMatchObject({ open: true, drawbridge: { raised: false } });
    expect(pieceById(state, 3).x).toBeGreaterThan(12);
  });

  test('club a wooden gate, and squeeze through', () => {
    const { first, state } = besiege(castle(GATED('............W......'), [at('ogre', 0, 0)], gate()));
    expect(first('ogre', 'attack').target.x).toBe(12);
    expect(pieceById(state, 0).x).toBeGreaterThan(12);
  });

  test('go round a gap that is too narrow for them', () => {
    const drawing = `
      ......W.........
      ................
      ......W.........
      ......W.........
      ......W.........
      ................
      ................
      ................`;
    const { state } = besiege(castle(drawing, [at('giant', 0, 0)]), 4);
    expect(pieceById(state, 0).x).toBeGreaterThan(9);
  });

  test('have a breach widened for them', () => {
    const field = castle(rows('............2......'), [at('cannon', 0, 0), at('ogre', 0, 5)]).raze(12, 1);
    expect(pieceById(besiege(field).state, 1).x).toBeGreaterThan(12);
  });

  test('fill up a short crew', () => {
    const { first } = besiege(castle(WALL, [at('tower-large', 5, 4, { crew: 2 }), at('ogre', 0, 0)]), 6);
    expect(first('ogre', 'join').engine).toBe(0);
    expect(first('tower', 'raise')).toBeDefined();
  });
});

describe('a barricade', () => {
  const barricaded = (gap) =>
    castle(['.....WWW.....', '.....WWW.....', gap, '.....WWW.....'].join('\n'), []).arrange(({ board }) =>
      board.works.push({ id: 0, kind: 'barricade', side: 'defender', hp: 15, squares: [{ x: 6, y: 2 }] }),
    );

  test('is crossed', () => {
    expect(besiege(barricaded('F............'), 3).started).toBe(true);
  });

  test('is hacked at by a man who can get no further', () => {
    expect(besiege(barricaded('.....FKk.....'), 1).first('footman', 'attack').target).toEqual(square(6, 2));
  });
});

test('stormers keep out of bowshot until a slow tower is nearly there', () => {
  const field = castle(WALL, [at('tower-large', 0, 0), at('footman', 20, 7)], { ground: 40 });
  expect(52 - pieceById(besiege(field, 4).state, 1).x).toBe(25);
  expect(besiege(field).started).toBe(true);
});

test.each(ENGINE_TYPES.map((type, seed) => [type, seed]))(
  'an assault with a %s runs to its end with nothing refused',
  (_, seed) => {
    const field = new TestBattle('F.\n..');
    field.state = anyBattle(seed);
    expect(besiege(field).state.result).not.toBeNull();
  },
);
