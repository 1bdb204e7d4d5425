import type { Command } from '../battle/core/command';
import type { Piece, View } from '../battle/core/state';
import { type Situation, situationOf } from './situation';

const [NONE, USUAL, USEFUL, URGENT] = [0, 1, 2, 3];

/** How many of a selection's actions are put forward. */
export const MAIN_ACTIONS = { least: 3, most: 5 } as const;

type Rank = number | ((situation: Situation) => number);

const when = (holds: boolean, rank: number, otherwise: number = NONE): number => (holds ? rank : otherwise);

/**
 * How much each action matters, given that it is on offer. One with no row is never put forward by itself.
 * No rank reads the actions that a piece has left, so that using one does not move the others.
 */
// biome-ignore format: a table reads best with few lines to a row
const RANKS: Record<string, Rank> = {
  // These are on offer only when they are needed.
  stand: URGENT, recover: URGENT, bolt: URGENT, 'sit-up': URGENT, clear: URGENT, repair: URGENT, quench: URGENT,
  topple: URGENT, douse: URGENT, alight: URGENT,
  'point-blank': USEFUL, mount: USEFUL, disable: USEFUL,

  attack: ({ foeInRange }) => when(foeInRange, URGENT),
  'full-attack': ({ threatened, shoots, foeInRange }) => when(shoots ? foeInRange : threatened, USEFUL),
  charge: ({ foeInRange, threatened, foeBelow }) => when(foeInRange && !threatened && !foeBelow, USEFUL),
  reload: ({ unloaded }) => when(unloaded, URGENT),
  run: ({ foeInRange }) => when(!foeInRange, USUAL),
  withdraw: ({ threatened }) => when(threatened, USEFUL),
  step: ({ threatened }) => when(threatened, USUAL),
  manoeuvres: ({ threatened }) => when(threatened, USUAL),
  storm: ({ attacks, wayIsOpen }) => (attacks ? when(wayIsOpen, URGENT, USEFUL) : when(wayIsOpen, USUAL)),
  ready: ({ threatened, foeInRange, shoots }) => when(!threatened, when(foeInRange && !shoots, USEFUL, USUAL)),
  'at-will': USEFUL,
  hold: USEFUL,

  join: ({ crewWanted, threatened }) => when(crewWanted && !threatened, URGENT),
  board: ({ wayIsOpen }) => when(!wayIsOpen, USEFUL),
  gate: ({ attacks, gateIsOpen }) => when(attacks !== gateIsOpen, URGENT),
  drawbridge: ({ attacks, bridgeIsDown }) => when(attacks !== bridgeIsDown, URGENT),
  barricade: ({ threatened }) => when(!threatened, URGENT),
  shore: ({ threatened }) => when(!threatened, USEFUL),
  'drop-stone': ({ foeBelow }) => when(foeBelow, URGENT),
  'pour-oil': ({ foeBelow }) => when(foeBelow, URGENT),

  line: USEFUL, massed: URGENT, horse: USEFUL, gun: USUAL,
  gallop: ({ foeInRange }) => when(foeInRange, URGENT),
  spring: ({ foeInRange }) => when(foeInRange, USEFUL),

  spells: URGENT, tilt: URGENT, 'tilt-high': URGENT, challenge: URGENT, 'hidden-pistol': USEFUL, display: USUAL,
  rage: ({ foeInRange }) => when(foeInRange, URGENT, USUAL),
  feint: ({ threatened }) => when(threatened, URGENT),

  fire: URGENT, bombard: URGENT, batter: URGENT, raise: URGENT, dig: URGENT, plant: URGENT, munition: URGENT,
  aim: ({ attacks, wayIsOpen }) => when(attacks && !wayIsOpen, USEFUL),
  abandon: ({ gangwayIsDown }) => when(gangwayIsDown, USEFUL),
  load: USEFUL, break: USEFUL, fuse: USEFUL, spray: USUAL, move: USUAL,
};

/** The few of the offered actions that matter here and now. They keep their order, and a tie goes to the first. */
export function mainActions(view: View, selected: Piece[], offered: readonly string[]): string[] {
  const situation = situationOf(view, selected);
  const rankOf = (id: string): number => {
    const rank = RANKS[id] ?? NONE;
    return typeof rank === 'number' ? rank : rank(situation);
  };
  const chosen = offered
    .toSorted((a, b) => rankOf(b) - rankOf(a))
    .filter((id, place) => place < (rankOf(id) > NONE ? MAIN_ACTIONS.most : MAIN_ACTIONS.least));
  return offered.filter((id) => chosen.includes(id));
}

/** The action that gives a command, as `mainActions` names it. */
export function actionGiving(command: Command): string {
  if (command.type === 'action' || command.type === 'gun-action') return command.action;
  if (command.type === 'attack' && command.full) return 'full-attack';
  return command.type === 'move' && command.gait !== 'walk' ? command.gait : command.type;
}
