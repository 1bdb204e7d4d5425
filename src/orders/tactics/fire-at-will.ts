import { sameTarget } from '../../battle/combat/targeting';
import { type Command, isRefusal } from '../../battle/core/command';
import { sidePiecesNear } from '../../battle/core/nearby';
import { menInPiece } from '../../battle/core/pieces';
import type { Engine } from '../../battle/core/state';
import { actionsLeft, rangedRowOf, whyCannotOperate } from '../../battle/engines/crew';
import { scatterDiceFor, whyCannotFire } from '../../battle/engines/firing';
import { shotAt } from '../../battle/engines/shot';
import { boxAt } from '../../grid/square';
import { enemyOf } from '../../rules/sides';
import type { TacticsContext } from './context';
import { loadCommand, nextGunCommand, quenchCommand } from './engine-commands';
import { bestSafeShot, isSafeShot, scoredShots } from './shot-targets';

/** A ready plain shot is fired if any enemy is near its aim. Following men who move would mean aiming for ever. */
export function fireIfEnemiesNearAim(tactics: TacticsContext, engine: Engine): Command | null {
  const { view } = tactics;
  const aimedAt = engine.aim?.target;
  if (aimedAt?.kind !== 'square' || engine.munition !== 'plain' || whyCannotFire(engine, aimedAt)) return null;
  const near = sidePiecesNear(view, enemyOf(engine.side), boxAt(aimedAt), 1).some((enemy) => menInPiece(enemy) > 0);
  const shot = near && shotAt(view, engine, aimedAt);
  const strays = shot && !isRefusal(shot) && scatterDiceFor(shot, false) !== null;
  return tactics.because(
    'It is ready, and there are enemies by its mark.',
    strays && isSafeShot(view, engine, shot) && nextGunCommand(engine, aimedAt),
  );
}

/** Shoots at the best enemy with the munition, laying and leader that the engine has. It makes no repairs. */
export function fireAtWill(tactics: TacticsContext, engine: Engine): Command | null {
  const { view } = tactics;
  if (!canShootThisTurn(engine)) return null;
  const quenching = quenchCommand(view, engine);
  if (quenching || engine.aimedThisTurn || engine.fired) return quenching ?? loadCommand(engine);
  // A small crew that followed moving men with an empty engine would spend every turn aiming, and never load.
  const loading = engine.aim?.left === 0 && loadCommand(engine);
  if (loading) return loading;
  const options = scoredShots(tactics, engine);
  const option = bestSafeShot(view, options);
  // A stone with no splash does nothing to the men beside its mark, so it is thrown only if its aim still scores.
  const isAimWorthAShot = options.some(({ target }) => engine.aim && sameTarget(target, engine.aim.target));
  const ready = isAimWorthAShot ? fireIfEnemiesNearAim(tactics, engine) : null;
  return ready ?? (option ? nextGunCommand(engine, option.target) : loadCommand(engine));
}

export function canShootThisTurn(engine: Engine): boolean {
  return !!rangedRowOf(engine) && !whyCannotOperate(engine) && actionsLeft(engine) > 0;
}
