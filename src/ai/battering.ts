import { type Command, isRefusal } from '../battle/command';
import { rangedRowOf } from '../battle/engines/crew';
import { shotAt } from '../battle/engines/shot';
import type { Engine, SquareTarget, View } from '../battle/state';
import { squareAt } from '../grid/relief';
import { distance } from '../grid/square';
import { meanDamage } from '../rules/damage';
import { FEET_PER_SQUARE } from '../rules/sizes';
import { gunDrill } from './engine-drill';
import { isSafeShot, shootAtTroops } from './gunnery';
import type { Mind } from './mind';
import { Range } from './walking';

/** A wheeled engine that can shoot nothing from where it is moves to where it can. */
function reposition(view: View, engine: Engine, target: SquareTarget): Command | null {
  const range = Range.of(view, engine);
  const row = rangedRowOf(engine);
  if (!range || !row) return null;
  const wanted = row.minRange / FEET_PER_SQUARE + 4;
  return range.moveTo(range.bestBy((node) => Math.abs(distance(squareAt(range.ways.relief, node), target) - wanted)));
}

/** An attacker's ranged engine batters what is `wanted`, in order, or with none of that left what is `spare`. */
export function gunCommand(mind: Mind, engine: Engine, wanted: SquareTarget[], spare: SquareTarget[]): Command | null {
  const { view } = mind;
  let outOfReach = wanted.length > 0;
  for (const target of wanted.length > 0 ? wanted : spare) {
    const shot = shotAt(view, engine, target);
    if (isRefusal(shot)) continue;
    outOfReach = false;
    if (meanDamage(shot.attack.damage, shot.soak) > 1 && isSafeShot(view, engine, shot))
      return gunDrill(engine, target);
  }
  return shootAtTroops(mind, engine) ?? (outOfReach ? reposition(view, engine, wanted[0]) : null);
}
