import { actionPlanAt, whyCannotAffordAction } from '../../../battle/actions/action-table';
import { hasAttackAfterDoubleMove, type Rider } from '../../../battle/combat/mounts';
import { type Command, isRefusal } from '../../../battle/core/command';
import { isSoldier, maxHpOf, menInPiece, pieceById } from '../../../battle/core/pieces';
import type { Piece, PieceTarget, Soldier, View } from '../../../battle/core/state';
import { canSee } from '../../../battle/sight/line-of-sight';
import { terrainOf } from '../../../grid/terrain-grid';
import { actionCommand, actionIfLegal, pieceTarget } from '../../../orders/commands';
import { enemiesNear } from '../../../orders/movement/threats';
import { isShooter } from '../../../orders/roster';
import {
  attacksInPlace,
  bestCommand,
  chooseAttackInPlace,
  closingMoves,
  targetsInRange,
} from '../../../orders/tactics/attack-options';
import { kickOptions } from '../../../orders/tactics/cavalry';
import { type Check, successChance } from '../../../rules/rolls/check';
import { BOWSHOT } from '../../../rules/soldiers/weapons';
import { distanceText } from '../../../util/distance';
import type { AiContext } from '../../context';

/** He spurs no horse that has fewer hit points than this, and at no worse a chance. */
const LEAST_TO_SPUR = { hp: 9, chance: 0.5 } as const;
/** In squares: an enemy on his own level who is this near may be in reach of his next turn's charge. */
const CHARGE_RANGE = 28;

function isUnderFire(view: View, rider: Rider): boolean {
  return enemiesNear(view, rider, BOWSHOT).some(
    (foe) => isShooter(foe) && canSee(terrainOf(view.board), foe, foe, rider, rider),
  );
}

/** Cover costs him next turn's charge or full attack, so it is for one who has none to make, or a bowman who is half dead. */
function wantsCover(view: View, rider: Rider): boolean {
  if (!isUnderFire(view, rider)) return false;
  if (isShooter(rider)) return rider.hp * 2 <= maxHpOf(rider);
  return !enemiesNear(view, rider, CHARGE_RANGE).some((foe) => menInPiece(foe) > 0 && Math.abs(foe.z - rider.z) <= 1);
}

/** Whether spurring would bring him in reach of a shooter or a crew, when he can now reach nobody. */
function isWorthSpurring({ view, skill }: AiContext, rider: Rider): boolean {
  const plan = actionPlanAt(view, rider, 'spur', pieceTarget(rider));
  if (isRefusal(plan) || isShooter(rider)) return false;
  if (rider.mount.hp < LEAST_TO_SPUR.hp || successChance(plan.check as Check) < LEAST_TO_SPUR.chance) return false;
  const spurred = { ...rider, mount: { ...rider.mount, spurred: true, busy: true } };
  const targets = targetsInRange(view, spurred);
  const soft = targets.filter(({ id }) => {
    const foe = pieceById(view, id) as Piece;
    return isSoldier(foe) ? isShooter(foe) : menInPiece(foe) > 0;
  });
  const reaches = (man: Soldier, some: PieceTarget[]): boolean =>
    closingMoves(view, man, some, skill, () => true).length > 0;
  return (
    soft.length > 0 &&
    attacksInPlace(view, rider, skill.killWeight).length === 0 &&
    !reaches(rider, targets) &&
    reaches(spurred, soft)
  );
}

/** Before anything else, a rider sits up or spurs. Only an attacker spurs, since a defender keeps to his ground. */
export function riderOpeningCommand(ai: AiContext, rider: Rider): Command | null {
  const { view, skill } = ai;
  if (rider.mount.takingCover) {
    const rises = !rider.mount.triedCover && (isShooter(rider) || !wantsCover(view, rider));
    return ai.because('He cannot fight until he is upright.', rises && actionIfLegal(view, rider, 'sit-up'));
  }
  const spurs = skill.wary && view.side === 'attacker' && isWorthSpurring(ai, rider);
  return ai.because(
    `With ${distanceText(10)} more speed he gets to a blow this turn.`,
    spurs && actionCommand(rider, 'spur'),
  );
}

/** With nothing else left to do, a rider under fire takes cover. */
export function riderClosingCommand(ai: AiContext, rider: Rider): Command | null {
  const { view, skill } = ai;
  const hides = skill.wary && !rider.mount.takingCover && wantsCover(view, rider);
  return ai.because('He is under fire, and loses little by it.', hides && actionIfLegal(view, rider, 'take-cover'));
}

/** A rider can strike after his horse's double move, and a trained horse kicks after him. A panicked one runs. */
export function mountedFollowUp(ai: AiContext, rider: Soldier): Command | null {
  if (!rider.mount) return null;
  if (rider.mount.panicked && !rider.prone)
    return ai.because('If he lets it run, he can still act.', actionCommand(rider, 'bolt'));
  if (hasAttackAfterDoubleMove(rider))
    return ai.because('His horse did the moving, so he still has a blow.', chooseAttackInPlace(ai, rider)?.command);
  if (!rider.standardUsed || whyCannotAffordAction(rider, 'kick')) return null;
  return ai.because('His horse has an attack of its own.', bestCommand(kickOptions(ai, rider), 0));
}
