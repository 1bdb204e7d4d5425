const wide = (length) => 'W'.repeat(length);

/** Every name is as long as a level may make it, in the widest letter and with nowhere to break. */
export const LONG_NAMES = {
  format: 1,
  name: wide(200),
  briefing: `مرحبا بكم في القلعة! ${wide(200)}`,
  map: ['..........=.....', ',,,,,,,,,,,,,,,,', ',,,,,,,,,,,,,,,,', ...Array(4).fill('..........=.....')],
  gates: [{ at: [10, 1] }],
  buildings: [{ id: wide(60), at: [13, 4], size: 'large' }],
  types: {
    bowman: { base: 'archer', name: wide(40), role: wide(200), ranged: { name: 'M'.repeat(40) } },
    thrower: { base: 'ballista-light', name: 'M'.repeat(40) },
  },
  attacker: {
    pieces: [
      { type: 'bowman', at: [6, 3] },
      { type: 'thrower', at: [1, 1] },
      { type: 'bowman', at: [0, 5], arrives: 3 },
    ],
  },
  defender: {
    pieces: [
      { type: 'bowman', at: [10, 4] },
      { type: 'knight', at: [15, 0] },
    ],
  },
  objective: { type: 'capture', target: wide(60) },
  rounds: 5,
  fog: false,
};
