import { boxOf, footwaysOf, rowOf } from '../../src/battle/pieces';
import { Lie } from '../../src/grid/relief';
import { squaresOf } from '../../src/grid/square';
import { nodeOf } from '../../src/grid/ways';
import { SOLDIERS } from '../../src/rules/soldiers';

/** Whatever is impossible about a state. */
export function faultsIn(state) {
  const ways = footwaysOf(state);
  const faults = [];
  const taken = new Set();
  for (const piece of state.pieces) {
    const nodes = squaresOf(boxOf(piece)).map((square) => nodeOf(ways, { ...square, z: piece.z }));
    const who = `${piece.type} ${piece.id}`;
    if (nodes.some((node) => taken.has(node))) faults.push(`${who} shares a square`);
    if (!nodes.some((node) => ways.z[node] === piece.z)) faults.push(`${who} is in mid-air`);
    if (nodes.some((node) => ways.z[node] > piece.z)) faults.push(`${who} is inside a wall`);
    if (nodes.some((node) => ways.relief.lie[node] === Lie.Moat)) faults.push(`${who} is in the moat`);
    if (piece.hp <= 0 || piece.hp > rowOf(piece).hp) faults.push(`${who} has ${piece.hp} hp`);
    if (piece.crew?.some(({ type, hp }) => hp <= 0 || hp > SOLDIERS[type].hp))
      faults.push(`${who} has an impossible crew`);
    if (piece.actions < 0) faults.push(`${who} has overspent`);
    for (const node of nodes) taken.add(node);
  }
  return faults;
}
