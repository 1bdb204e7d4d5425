import { groundSpot } from '../../grid/board';
import { boxSteps, type Square, sameSquare, squaresOf } from '../../grid/square';
import type { Hazard } from '../../grid/works';
import type { Check } from '../../rules/rolls/check';
import { modifier } from '../../rules/rolls/check';
import { FIRE } from '../../rules/siege-work';
import { type CreatureVictim, creatureOf, creaturesOf, currentVictim, leaderOf } from '../combat/victim';
import { refuse } from '../core/command';
import type { CommandContext } from '../core/command-context';
import { subjectOfVictim } from '../core/event-subjects';
import { baseOf, boxOf, pieceById, subjectOfPiece } from '../core/pieces';
import type { Battlefield, Engine, Piece, Soldier, View } from '../core/state';
import { fuelOn, isAlight, putOut, saveAgainstFireOf } from '../hazards/fire';
import { removeHazards } from '../hazards/hazards';
import { type ActionPlan, type ActionRule, middleOfSpot, recordProgress } from './action';
import { isWithinArmsReach } from './shore-and-barricade';

export function fireOrBombOn({ board }: Pick<Battlefield, 'board'>, square: Square): Hazard | undefined {
  return board.hazards.find(
    (hazard) => (hazard.kind === 'fire' || hazard.kind === 'bomb') && sameSquare(hazard, square),
  );
}

function smother(context: CommandContext, piece: Piece): void {
  for (const man of creaturesOf(piece))
    if (creatureOf(man).burning) putOut(context, currentVictim(context.state, man) as CreatureVictim);
  if (piece.kind === 'soldier' || !piece.burning) return;
  context.emit({ type: 'doused', who: subjectOfPiece(context.updatePiece(piece, { burning: false })) });
}

/** Rolling on the ground gives a burning man another save. */
export function rollingSave(soldier: Soldier): Check {
  return saveAgainstFireOf(leaderOf(soldier), [modifier('rolling-on-the-ground', FIRE.rolling, 'fire')]);
}

function planRollOnGround(soldier: Soldier): ActionPlan<Soldier> {
  const check = rollingSave(soldier);
  return {
    spots: [],
    check,
    execute(context, man) {
      if (context.rollSave(subjectOfPiece(man), check)) smother(context, man);
    },
  };
}

function planDouseSquare(view: View, square: Square, flame: Hazard): ActionPlan<Soldier> {
  const spot = groundSpot(view.board, square);
  return {
    spots: [spot],
    execute(context, worker) {
      const fuel = flame.kind === 'fire' && fuelOn(context.state, square);
      recordProgress(context, worker, 'douse', { kind: 'square', ...square }, middleOfSpot(spot), 0);
      context.emit(
        fuel
          ? { type: 'doused', who: subjectOfVictim(context.state, fuel) }
          : { type: 'hazard', hazard: flame, rounds: 0 },
      );
      removeHazards(context, [flame]);
    },
  };
}

export const douseAction: ActionRule<Soldier> = {
  cost: 'full-round',
  provokes: true,
  whileProne: true,
  labour: 'dousing',
  targeting: { on: 'either', most: 4, snaps: true },
  site(view, soldier, target) {
    if (target.kind === 'square') return fireOrBombOn(view, target) ? [target] : refuse('Nothing is burning there.');
    const piece = pieceById(view, target.id);
    return piece?.side === soldier.side && isAlight(piece)
      ? squaresOf(boxOf(piece))
      : refuse('That is not one of yours on fire.');
  },
  plan(view, soldier, target) {
    const far = refuse('He must stand beside it.');
    if (target.kind === 'square') {
      const flame = fireOrBombOn(view, target) as Hazard;
      const level = flame.kind === 'fire' || Math.abs(flame.z - soldier.z) <= 1;
      return level && isWithinArmsReach(view, soldier, target) ? planDouseSquare(view, target, flame) : far;
    }
    const piece = pieceById(view, target.id) as Piece;
    if (piece.id === soldier.id) return planRollOnGround(soldier);
    const [own, other] = [baseOf(soldier), baseOf(piece)];
    if (boxSteps(own, other) > 1 || Math.abs(own.z - other.z) > 1) return far;
    return { spots: [], execute: (context) => smother(context, piece) };
  },
};

export const quenchAction: ActionRule<Engine> = {
  cost: 'crew-action',
  targeting: { on: 'piece' },
  site: (_, engine) => (isAlight(engine) ? squaresOf(boxOf(engine)) : refuse('It is not on fire.')),
  plan: () => ({ spots: [], execute: smother }),
};
