import { readLevel } from '../../src/level/read-level';
import { SeededDice, seedDice } from '../../src/rules/dice';
import { ENGINE_TYPES } from '../../src/rules/engines';
import { SOLDIER_TYPES } from '../../src/rules/soldiers';

/** A walled town with everything thrown in at random. Pieces and buildings that do not fit are left out. */
export function anyLevel(seed) {
  const dice = new SeededDice(seedDice(seed));
  const [length, breadth, wallAt, thick] = [50 + dice.roll(10), 16 + dice.roll(8), 40, dice.roll(2)];
  const upright = dice.roll(2) === 1;
  const at = (along, across) => (upright ? [across, along] : [along, across]);
  const moat = dice.roll(3) === 1;
  const symbolAt = (along, across) => {
    if (along === wallAt || (along === wallAt + thick - 1 && (across < 6 || across > 9))) return 'W';
    if (across >= 6 && across <= 9) return ',';
    if (along === wallAt - 1 && moat) return '~';
    if (along === wallAt + thick && across % 5 === 2) return '/';
    return along > 14 && along < 36 ? dice.choose([...'..........%Tvh']) : '.';
  };
  const [width, height] = at(length, breadth);
  const draft = {
    format: 1,
    name: `Any ${seed}`,
    map: Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => symbolAt(...at(x, y))).join(''),
    ),
    legend: { W: { wall: dice.choose(['wood', 'stone', 'earth']), height: dice.roll(4) }, h: { ground: 1 } },
    gates: [
      {
        id: 'gate',
        at: at(wallAt, 6),
        size: dice.choose(['large', 'huge', 'gargantuan']),
        material: dice.choose(['wood', 'iron']),
        open: dice.roll(4) === 1,
      },
    ],
    buildings: [{ id: 'hall', at: at(length - 4, 5), size: dice.choose(['large', 'huge']) }],
    attacker: { pieces: [{ type: 'catapult-heavy', at: at(0, 0) }] },
    defender: { pieces: [{ id: 'lord', type: 'knight', at: at(length - 1, 0) }] },
    objective: dice.choose([
      { type: 'capture', target: 'hall' },
      { type: 'breach' },
      { type: 'rout' },
      ...['gate', 'hall', 'lord'].map((target) => ({ type: 'destroy', target })),
    ]),
    rounds: 25,
    fog: dice.roll(4) > 1,
    first: dice.choose(['attacker', 'defender']),
  };
  for (let attempt = 0; attempt < 30; attempt++) {
    const attacking = attempt % 5 < 3;
    const { pieces } = attacking ? draft.attacker : draft.defender;
    const along = attacking ? dice.roll(12) : wallAt - 1 + dice.roll(length - wallAt);
    pieces.push({
      type: dice.choose(dice.roll(4) === 1 ? ENGINE_TYPES : SOLDIER_TYPES),
      at: at(along, dice.roll(breadth) - 1),
    });
    if (readLevel(JSON.stringify(draft)).problems) pieces.pop();
  }
  return readLevel(JSON.stringify(draft)).level;
}
