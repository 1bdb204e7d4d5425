// Levels at the limits of the format, each built to strain one kind of preview.
const SIZE = 256;

const mapOf = (symbolAt) =>
  Array.from({ length: SIZE }, (_, y) => Array.from({ length: SIZE }, (_, x) => symbolAt(x, y)).join(''));
const at = (type, x, y, more) => ({ type, at: [x, y], ...more });

/** Pieces in ranks of `across`, `apart` squares from each other. */
const ranks = (type, count, left, top, across, apart = 1, more = {}) =>
  Array.from({ length: count }, (_, n) =>
    at(type, left + Math.floor(n / across) * apart, top + (n % across) * apart, more),
  );

const level = (map, attackers, defenders, rest) => ({
  format: 1,
  name: 'Limits',
  objective: { type: 'rout' },
  rounds: 30,
  fog: false,
  map,
  legend: { W: { wall: 'solid-adamantine', height: 12, treated: true }, T: { wall: 'timber', height: 1 } },
  attacker: { pieces: attackers },
  defender: { pieces: defenders },
  ...rest,
});

const MEADOW = mapOf(() => '.');
const WALLED = mapOf((x, y) => (x === 150 && y > 2 ? 'W' : (x * 7 + y * 13) % 97 === 0 && x > 160 ? 'T' : '.'));
/** One corridor that winds over the whole board, some 30,000 squares long. */
const MAZE = mapOf((x, y) => (x >= 8 && x < 245 && x % 2 === 0 && y !== (x % 4 === 0 ? SIZE - 1 : 0) ? 'W' : '.'));
const MOST_DICE = { damage: '30d20+100', critical: '15-20/x4' };
const TYPES = {
  thrower: { base: 'catapult-heavy', ...MOST_DICE, range: 1000, 'min-range': 0 },
  pebble: { base: 'catapult-light', damage: '1d2+41', range: 1000, 'min-range': 0 },
  bolter: { base: 'ballista-light', ...MOST_DICE, range: 1000 },
  rocket: { base: 'springal-rocket', ...MOST_DICE, range: 1000, 'min-range': 0 },
  wyrm: { base: 'firewyrm', damage: MOST_DICE.damage },
  batterer: { base: 'ram-colossal', ...MOST_DICE, crew: 50 },
  hero: { base: 'knight', hp: 2000, speed: 120, 'base-attack': 30, melee: MOST_DICE },
  bowman: {
    base: 'archer',
    hp: 2000,
    speed: 120,
    'base-attack': 30,
    'rapid-shot': true,
    ranged: { ...MOST_DICE, range: 500 },
  },
  rider: { base: 'lancer', hp: 2000, speed: 120, melee: MOST_DICE },
};

/** One building of 1,000 wings, which has 30 million hit points. */
const WINGS = Array.from({ length: 1000 }, (_, n) => {
  const [column, row] = [Math.floor(n / 40), n % 40];
  const joins = n === 0 ? undefined : `b${row === 0 ? n - 40 : n - 1}`;
  return {
    id: `b${n}`,
    at: [40 + column * 6, 6 + row * 6],
    size: 'colossal',
    material: 'adamantine',
    treated: true,
    joins,
  };
});

const ENGINES = ['thrower', 'pebble', 'bolter', 'rocket', 'wyrm', 'batterer'];
const train = (x) => ENGINES.map((type, n) => at(type, x, 100 + n * 8));

export const PREVIEW_LEVELS = {
  'a building of 1,000 wings': level(MEADOW, [...train(25), at('sapper', 38, 99)], [at('footman', 255, 255)], {
    types: TYPES,
    buildings: WINGS,
    objective: { type: 'destroy', target: 'b0' },
  }),
  'the greatest dice on 500 men': level(
    WALLED,
    [
      ...train(110),
      at('hero', 119, 112),
      at('bowman', 100, 90),
      at('battle-mage', 116, 120),
      at('musketeer', 118, 115),
    ],
    ranks('hero', 500, 120, 95, 40),
    { types: TYPES, fog: true },
  ),
  '500 bows a side': level(WALLED, ranks('bowman', 500, 80, 100, 50), ranks('bowman', 500, 110, 100, 50), {
    types: TYPES,
    fog: true,
  }),
  '500 blades a side': level(WALLED, ranks('hero', 500, 98, 100, 50), ranks('hero', 500, 110, 100, 50), {
    types: TYPES,
  }),
  '500 riders a side': level(MEADOW, ranks('rider', 500, 60, 20, 100, 2), ranks('rider', 500, 90, 20, 100, 2), {
    types: TYPES,
  }),
  '500 men in a maze': level(MAZE, ranks('footman', 500, 0, 0, 250), ranks('footman', 500, 250, 0, 250), { fog: true }),
  '500 engines a side': level(WALLED, ranks('pebble', 500, 10, 10, 50, 3), ranks('bolter', 500, 100, 10, 50, 3), {
    types: TYPES,
  }),
  'a board of walls': level(
    mapOf((x) => (x < 20 || x > 253 ? '.' : 'T')),
    train(5),
    [at('footman', 255, 255)],
    { types: TYPES },
  ),
};
