import { boxAt, boxSteps, type Spot, type Square, sameSquare } from '../../grid/square';
import type { Gangway, Ladder } from '../../grid/works';
import type { Check } from '../../rules/check';
import { fallingDamage } from '../../rules/damage';
import type { SpanRow } from '../../rules/engine-rows';
import { clearCorvusCheck, MOST_HELPERS, pushLadderCheck } from '../../rules/fieldwork';
import { engineRow, soldierRow } from '../../rules/kinds';
import { REFLEX_DC } from '../../rules/structures';
import { refuse } from '../command';
import { harm } from '../harm';
import { victimParty } from '../parties';
import { baseOf, boxOf, isSoldier, partyOf, pieceById, piecesOf } from '../pieces';
import type { Resolution } from '../resolution';
import { inHisSpirits } from '../riding/conditions';
import { saveOf } from '../riding/steed';
import { reveal } from '../sight/sightings';
import { afford, spend } from '../soldiers/actions';
import type { Field, Soldier, Target, View } from '../state';
import { climbersOn, fellWork } from '../structures/works';
import { asItIs, type Man, menAsVictims } from '../victim';
import type { JobRow, Task } from './job';

export function headsOf(work: Ladder | Gangway): Spot[] {
  return work.kind === 'ladder' ? work.heads : work.lanes.map(({ head }) => head);
}

/** The ladder or hooked corvus that stands on a square or rests on it. */
export function scalingAt({ board }: Pick<Field, 'board'>, at: Square): Ladder | Gangway | undefined {
  return board.works.find(
    (work): work is Ladder | Gangway =>
      (work.kind === 'ladder' || (work.kind === 'gangway' && work.hooked)) &&
      [...work.squares, ...headsOf(work)].some((square) => sameSquare(square, at)),
  );
}

function isAtHead(work: Ladder | Gangway, soldier: Soldier): boolean {
  return (
    !soldier.aboard && headsOf(work).some((head) => head.z === soldier.z && boxSteps(boxOf(soldier), boxAt(head)) <= 1)
  );
}

/** The crew of a corvus that is thrown off save, or fall from it. */
function shakeOff(resolution: Resolution, work: Gangway): void {
  const corvus = pieceById(resolution.state, work.piece);
  const damage = corvus && fallingDamage(corvus.z - baseOf(corvus).z);
  for (const listed of corvus && damage ? menAsVictims(corvus) : []) {
    const man = asItIs(resolution.state, listed) as Man;
    if (damage && !resolution.saves(victimParty(resolution.state, man), saveOf(man, 'Reflex', REFLEX_DC)))
      harm(resolution, man, resolution.rollDamage('fall', damage));
  }
}

/** It takes his whole turn, and that of each friend at hand who has one to give. */
function clearCorvus(view: View, soldier: Soldier, work: Gangway): Task<Soldier> {
  const helpers = piecesOf(view, soldier.side)
    .filter(isSoldier)
    .filter((man) => man.id !== soldier.id && !man.prone && isAtHead(work, man) && !afford(man, 'full-round'))
    .slice(0, MOST_HELPERS - 1);
  const check = inHisSpirits(soldier, clearCorvusCheck(soldierRow(soldier), helpers.length));
  return {
    spots: headsOf(work),
    check,
    deed(resolution, heaver) {
      for (const man of [heaver, ...helpers]) spend(resolution, man, 'full-round');
      reveal(resolution, heaver);
      if (!resolution.tries(partyOf(heaver), 'throw off the corvus', check)) return;
      fellWork(resolution, work);
      shakeOff(resolution, work);
    },
  };
}

const workIn = (field: Field, target: Target): Ladder | Gangway | undefined =>
  target.kind === 'square' ? scalingAt(field, target) : undefined;

export const topple: JobRow<Soldier> = {
  cost: 'standard',
  site(view, soldier, target) {
    const work = workIn(view, target);
    return work && work.side !== soldier.side
      ? headsOf(work)
      : refuse('Point at an enemy’s ladder, or at the end of a corvus.');
  },
  task(view, soldier, target) {
    const work = workIn(view, target) as Ladder | Gangway;
    if (!isAtHead(work, soldier)) return refuse('He must stand at its head.');
    if (work.kind === 'gangway') return afford(soldier, 'full-round') ?? clearCorvus(view, soldier, work);
    const checkIn = (field: Field): Check =>
      inHisSpirits(
        soldier,
        pushLadderCheck(soldierRow(soldier), engineRow(work) as SpanRow, climbersOn(field, work).length),
      );
    return {
      spots: work.heads,
      check: checkIn(view),
      deed(resolution, pusher) {
        reveal(resolution, pusher);
        if (resolution.tries(partyOf(pusher), 'push the ladder down', checkIn(resolution.state)))
          fellWork(resolution, work, true);
      },
    };
  },
};
