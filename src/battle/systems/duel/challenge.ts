import { cellAt, onBoard } from '../../../grid/board';
import { spanOfType, standingHeight } from '../../../grid/piece-footprint';
import { boxAt, boxDistance, distance, type Spot, squaresOf, squaresWithin } from '../../../grid/square';
import { terrainOf } from '../../../grid/terrain-grid';
import { CHALLENGE, DEFAULT_DUEL_TERMS, MORALE } from '../../../rules/duel/duel-rules';
import { soldierRow } from '../../../rules/kinds';
import { enemyOf, SIDES, type Side } from '../../../rules/sides';
import { squaresText } from '../../../util/distance';
import { minBy } from '../../../util/pick';
import { pointAt } from '../../../util/prompts';
import { type ActionRule, actionOnSoldier } from '../../actions/action';
import { actionRule } from '../../actions/action-table';
import { setSoldierState } from '../../combat/effects';
import { markShaken } from '../../combat/fear';
import { type CreatureVictim, creatureOf, menAsVictims, updateCreature } from '../../combat/victim';
import { type Command, isRefusal, refuse } from '../../core/command';
import type { CommandContext } from '../../core/command-context';
import { boxOf, isLooseHorse, pieceInTheWay, piecesOf, spanOf, subjectOfPiece } from '../../core/pieces';
import type { Battlefield, BattleResult, Soldier } from '../../core/state';
import { turnAfter } from '../../hazards/hazards';
import { freeSpotsNear } from '../../movement/free-spots';
import { moveDirectlyTo } from '../../movement/march';
import { hasLineOfSight } from '../../sight/line-of-sight';
import { revealAttacker } from '../../sight/sightings';
import { isCarried } from '../../transport/carried';
import { duellistsOf, newDuel, targetedEnemy } from './duel';
import type { Duel } from './state';

/**
 * Where the challenged champion will stand: a free spot level with the challenger, as near as possible to where he is.
 */
function findDuelSpot(field: Battlefield, challenger: Soldier, foe: Soldier): Spot | undefined {
  const [terrain, span] = [terrainOf(field.board), spanOfType(foe.type)];
  const spots = squaresWithin(challenger, CHALLENGE.apart + span).flatMap((square) => {
    const fits = squaresOf(boxAt(square, span)).every((corner) => onBoard(terrain, corner));
    const z = fits && standingHeight(terrain, foe.type, square);
    const spot = { ...square, z: challenger.z };
    const apart = boxDistance(boxOf(challenger), boxAt(square, span)) >= CHALLENGE.apart;
    const open = z === challenger.z && apart && cellAt(field.board, square)?.building === undefined;
    if (!open || pieceInTheWay(field, foe, spot)) return [];
    return hasLineOfSight(terrain, challenger, spanOf(challenger), spot, span) ? spot : [];
  });
  return minBy(spots, (spot) => distance(spot, foe));
}

function armyOf({ state }: CommandContext, side: Side): CreatureVictim[] {
  return piecesOf(state, side)
    .filter((piece) => !isLooseHorse(piece))
    .flatMap(menAsVictims);
}

function hearten(context: CommandContext, side: Side, rounds: number): void {
  const heartened = turnAfter(context.state, rounds);
  for (const man of armyOf(context, side))
    updateCreature(context, man, { effects: { ...creatureOf(man).effects, heartened } });
  context.emit({ type: 'morale', side, heartened: true, rounds });
}

function dismay(context: CommandContext, side: Side, rounds: number): void {
  for (const man of armyOf(context, side)) markShaken(context, man, rounds);
  context.emit({ type: 'morale', side, heartened: false, rounds });
}

function issueChallenge(context: CommandContext, challenger: Soldier, foe: Soldier): void {
  const [by, who] = [subjectOfPiece(challenger), subjectOfPiece(foe)];
  revealAttacker(context, setSoldierState(context, challenger, 'duel', { challenged: true }));
  context.emit({ type: 'challenged', who: by, foe: who }, 'both');
  const options = [{ act: 'accept', good: 1 } as const];
  const accepted = context.ask({ side: foe.side, who, subject: { kind: 'challenge', by }, options, otherwise: 0 });
  context.emit({ type: 'answered', who, accepted: !!accepted }, 'both');
  if (!accepted) {
    dismay(context, foe.side, MORALE.refused);
    return;
  }
  const home = { x: foe.x, y: foe.y, z: foe.z };
  const ground = findDuelSpot(context.state, challenger, foe);
  if (ground) moveDirectlyTo(context, context.updatePiece(foe, { readied: false }), ground);
  for (const man of [challenger, foe]) setSoldierState(context, man, 'duel', { challenged: true, inChallenge: true });
  const ring = { x: challenger.x, y: challenger.y, until: turnAfter(context.state, CHALLENGE.rounds) };
  context.update((draft) => {
    draft.duel = { ...newDuel(DEFAULT_DUEL_TERMS), ring, guest: { id: foe.id, home } };
  });
}

/** Once in a battle, a champion who stands in the open can call out another. */
export const challengeAction: ActionRule<Soldier> = actionOnSoldier({
  cost: 'standard',
  find(view, soldier, target) {
    if (!soldierRow(soldier).champion) return refuse('Only a champion can give a challenge.');
    if (view.duel) return refuse('A duel is being fought already.');
    if (soldier.duel?.challenged) return refuse('He has had his challenge.');
    const foe = targetedEnemy(view, soldier, target);
    if (isRefusal(foe)) return foe;
    if (foe.duel?.challenged) return refuse('That champion has had his challenge.');
    return soldierRow(foe).champion ? foe : refuse(pointAt('an enemy champion'));
  },
  plan(view, soldier, foe) {
    const cell = cellAt(view.board, soldier);
    if (isCarried(soldier) || cell?.building !== undefined || cell?.ground !== soldier.z)
      return refuse('He must stand on open ground.');
    if (foe.effects?.held) return refuse('That champion cannot answer.');
    if (boxDistance(boxOf(soldier), boxOf(foe)) > CHALLENGE.reach)
      return refuse(`His voice carries ${squaresText(CHALLENGE.reach)}.`);
    const ground = findDuelSpot(view, soldier, foe);
    if (!ground) return refuse('There is no room here for a duel.');
    return { spots: [ground], execute: (context, man) => issueChallenge(context, man, foe) };
  },
});

/** A duellist may act only on himself and on those who are in the duel. */
export function isSiegeCommand(command: Command): boolean {
  if (command.type !== 'action') return command.type === 'work-gate' || command.type === 'join';
  const { action, target, piece } = command;
  return action === 'douse' ? target.kind === 'square' || target.id !== piece : !!actionRule(action)?.siegeWork;
}

export function sideOutsideRing(field: Battlefield, { ring }: Duel): Side | undefined {
  const all = ring ? SIDES.flatMap((side) => duellistsOf(field, side)) : [];
  return all.find((man) => ring && boxDistance(boxOf(man), boxAt(ring)) > CHALLENGE.ring)?.side;
}

/** The challenged champion returns safely to his post. The winner's army is heartened, and the loser's shaken. */
export function concludeChallenge(context: CommandContext, { guest }: Duel, result: BattleResult): void {
  const { state } = context;
  const duellists = SIDES.flatMap((side) => duellistsOf(state, side));
  for (const man of duellists) setSoldierState(context, man, 'duel', { inChallenge: false });
  context.update((draft) => Object.assign(draft, { duel: null }));
  context.emit({ type: 'duel-over', result });
  const visitor = duellists.find(({ id }) => id === guest?.id);
  const [spot] =
    visitor && guest
      ? freeSpotsNear(state, { ...guest.home, span: spanOf(visitor) }, visitor.side, [visitor.type])
      : [];
  if (visitor && spot) moveDirectlyTo(context, context.current(visitor) as Soldier, spot);
  hearten(context, result.winner, MORALE.won);
  dismay(context, enemyOf(result.winner), MORALE.lost);
}
