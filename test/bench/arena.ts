import { readLevel } from '../../src/level/read-level';

const TROOPS = ['footman', 'archer', 'footman', 'pikeman', 'footman', 'crossbowman'];

/** A castle across the map, with gaps in its wall and both armies a move or two apart, so that they are in contact. */
export function arena(width, height, perSide, changes = {}) {
  const wallAt = Math.round(width * 0.62);
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      if (x === wallAt || x === wallAt + 1) return y % 14 === 6 || y % 14 === 7 ? '.' : '#';
      if (x === wallAt + 2 && y % 7 === 3) return '/';
      return x > 3 && x < wallAt - 14 && (x * 7 + y * 13) % 23 === 0 ? 'T' : '.';
    }).join(''),
  );
  const engines = Math.min(Math.round(perSide / 12), Math.floor(height / 4));
  const army = (engineX, frontX, back) => ({
    pieces: Array.from({ length: perSide }, (_, place) => {
      if (place < engines)
        return { type: 'catapult-light', at: [engineX, 1 + Math.floor((place * (height - 3)) / engines)] };
      const [rank, file] = [Math.floor((place - engines) / (height - 2)), (place - engines) % (height - 2)];
      return { type: TROOPS[place % TROOPS.length], at: [frontX + rank * back, file + 1] };
    }),
  });
  const level = {
    format: 1,
    name: `${width}x${height}`,
    map,
    buildings: [{ id: 'keep', at: [width - 3, height >> 1], size: 'huge', material: 'stone' }],
    attacker: army(1, wallAt - 8, -1),
    defender: army(width - 6, wallAt + 3, 1),
    objective: { type: 'capture', target: 'keep' },
    rounds: 6,
    ...changes,
  };
  return { text: JSON.stringify(level), level: readLevel(JSON.stringify(level)).level };
}
