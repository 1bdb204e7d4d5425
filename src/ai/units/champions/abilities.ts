import { knowsFeat } from '../../../battle/combat/effects';
import type { Command } from '../../../battle/core/command';
import { boxOf, footNavOf } from '../../../battle/core/pieces';
import type { Soldier, View } from '../../../battle/core/state';
import { speedOf } from '../../../battle/movement/speed';
import { spellsLeft } from '../../../battle/systems/champions/spellbook';
import { isDuellist, whyTermsForbid } from '../../../battle/systems/duel/duel';
import { spotOf } from '../../../grid/nav-graph';
import { boxAt, boxDistance, distance, type Spot } from '../../../grid/square';
import { actionIfLegal, ifLegal, pieceTarget } from '../../../orders/commands';
import { MoveRange } from '../../../orders/movement/move-range';
import { isShooter, soldiersOf } from '../../../orders/roster';
import { attacksInPlace } from '../../../orders/tactics/attack-options';
import { hitsToWin } from '../../../rules/duel/duel-rules';
import { enemyOf } from '../../../rules/sides';
import { maxBy, minBy } from '../../../util/pick';
import type { AiContext } from '../../context';
import { rideAwayCommand } from './casting-manner';
import { bestSpell, readyCounterspell } from './spells';

/** A mage in melee steps clear, so as not to cast on the defensive. */
function stepClear(view: View, mage: Soldier, foes: Soldier[], allowed: (node: number) => boolean): Command | null {
  const step = mage.standardUsed || spellsLeft(mage).length === 0 ? null : MoveRange.of(view, mage, 'step');
  const isPressed = (spot: Spot): boolean =>
    foes.some((foe) => !isShooter(foe) && boxDistance(boxOf(foe), boxAt(spot)) <= 1);
  const pressed = (node: number): number => (allowed(node) ? Number(isPressed(spotOf(footNavOf(view), node))) : 2);
  const move = step?.moveToBest(pressed);
  return move ? ifLegal(view, move) : null;
}

/** A champion's rage, feint or spell, when it does more than a plain blow, in a duel or out of one. */
export function championCommand(
  ai: AiContext,
  soldier: Soldier,
  allowed: (node: number) => boolean = () => true,
): Command | null {
  const { view, skill } = ai;
  const foes = soldiersOf(view, enemyOf(view.side));
  const foe = minBy(foes, (one) =>
    isDuellist(view, one) === isDuellist(view, soldier) ? distance(one, soldier) : Infinity,
  );
  const near =
    foe !== undefined && distance(foe, soldier) <= speedOf(soldier) * (isDuellist(view, soldier) ? 2 : 1) + 1;
  const feints =
    foe && knowsFeat(soldier, 'improved-feint') && soldier.actions === 2 && foe.effects?.feinted?.by !== soldier.id;
  const casts = !whyTermsForbid(view, soldier, 'self-magic') && spellsLeft(soldier).length > 0;
  const spell = casts ? bestSpell(ai, soldier) : undefined;
  const blow = spell && maxBy(attacksInPlace(view, soldier, skill.killWeight), ({ score }) => score);
  return (
    ai.because('An enemy is near enough for it to tell.', near && actionIfLegal(view, soldier, 'rage')) ??
    ai.because(
      'Off his guard, his foe is open to a far worse thrust.',
      feints &&
        !skill.careless &&
        !(view.duel && hitsToWin(view.duel.terms)) &&
        actionIfLegal(view, soldier, 'feint', pieceTarget(foe)),
    ) ??
    ai.because(
      'Beside a blade he might lose his spell.',
      spell && skill.wary && stepClear(view, soldier, foes, allowed),
    ) ??
    ai.because('Of his spells, that does the most.', spell && spell.score > (blow?.score ?? 0) && spell.command) ??
    ai.because('He has cast, and his horse can still take him clear.', rideAwayCommand(view, soldier, allowed)) ??
    ai.because(
      'Their mage has spells left.',
      casts &&
        !whyTermsForbid(view, soldier, 'magic') &&
        !near &&
        skill.readies &&
        soldier.actions === 1 &&
        readyCounterspell(view, soldier),
    )
  );
}
