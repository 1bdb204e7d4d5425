import { onBoard } from '../../grid/board';
import { scatterDice, scatterLanding } from '../../grid/scatter';
import type { Spot } from '../../grid/square';
import { rollDice, sum } from '../../rules/dice';
import { lobs } from '../../rules/engines';
import type { Ranging } from '../../rules/gunnery';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { isRefusal, type Refusal, refuse } from '../command';
import { markOf, sameTarget } from '../mark';
import { boxOf, menIn, partyOf, piecesOf, spanOf } from '../pieces';
import type { Deed, Resolution } from '../resolution';
import type { Aim, Engine, Field, Piece, SquareTarget, Target, View } from '../state';
import { deliver, rollStrike } from '../strike';
import { actionsLeft, aimRate, NO_CREW, rangedRowOf } from './crew';
import { type Impact, landStone } from './impact';
import { rangingOn, type Shot, shotAt } from './shot';

const NO_ACTIONS = refuse('The crew has no actions left this turn.');
const NO_AMMO = refuse('It is out of ammunition.');

export function planLoad(engine: Engine): Deed | Refusal {
  if (!rangedRowOf(engine)) return refuse('A ram needs no loading.');
  if (engine.crew.length === 0) return NO_CREW;
  if (engine.loadLeft === 0) return refuse('It is loaded.');
  if (engine.ammo === 0) return NO_AMMO;
  const actions = Math.min(engine.loadLeft, actionsLeft(engine));
  if (actions === 0) return NO_ACTIONS;
  return (resolution) => {
    const { loadLeft } = resolution.change(engine, {
      loadLeft: engine.loadLeft - actions,
      spent: engine.spent + actions,
    });
    resolution.tell({ type: 'loaded', who: partyOf(engine), left: loadLeft });
  };
}

/** The work of aiming that a target still needs, in a short crew's actions. */
export function aimingLeft(engine: Engine, target: Target): number {
  return engine.aim && sameTarget(engine.aim.target, target) ? engine.aim.left : (rangedRowOf(engine)?.aim ?? 0) * 2;
}

export function planAim(view: View, engine: Engine, target: Target): Deed | Refusal {
  const shot = shotAt(view, engine, target);
  if (isRefusal(shot)) return shot;
  if (shot.row.aim === 0) return refuse('It needs no aiming, and can fire at once.');
  const work = aimingLeft(engine, target);
  if (work === 0) return refuse('It is already aimed there.');
  const rate = aimRate(engine);
  const actions = Math.min(Math.ceil(work / rate), actionsLeft(engine));
  if (actions === 0) return NO_ACTIONS;
  return (resolution) => {
    const aim: Aim = { target, left: Math.max(0, work - actions * rate), ranging: rangingOn(engine, target) };
    resolution.change(engine, { aim, spent: engine.spent + actions, aimedThisTurn: true });
    resolution.tell({ type: 'aimed', who: partyOf(engine), left: Math.ceil(aim.left / rate) });
  };
}

/** Why an engine cannot fire at a target this very turn, apart from range and sight. */
export function firingFault(engine: Engine, target: Target): Refusal | null {
  if (engine.fired) return refuse('It has fired this round.');
  if (engine.ammo === 0) return NO_AMMO;
  if (engine.loadLeft > 0) return refuse('It is not loaded.');
  if (aimingLeft(engine, target) > 0) return refuse('It is not aimed there.');
  if (engine.aimedThisTurn) return refuse('An engine cannot fire in the turn it aims.');
  return actionsLeft(engine) === 0 ? NO_ACTIONS : null;
}

export function impactOf(shot: Shot, at: SquareTarget, stray: boolean): Impact {
  return { at, front: stray ? null : shot.front, radius: shot.row.splash / FEET_PER_SQUARE };
}

function spotterOf(field: Field, engine: Engine, landing: SquareTarget): Ranging['spotter'] {
  const seenBy = (piece: Piece): boolean => {
    const from = { x: piece.x, y: piece.y, z: piece.z, span: spanOf(piece) };
    // A stone on a wall or roof shows to anyone who sees its top, or the face below.
    return [landing, { ...landing, course: Number.MAX_SAFE_INTEGER }].some((target) => {
      const mark = markOf(field, from, target);
      return !isRefusal(mark) && mark.inSight;
    });
  };
  if (seenBy(engine)) return 'crew';
  return piecesOf(field, engine.side).some((piece) => menIn(piece) > 0 && seenBy(piece)) ? 'observer' : 'nobody';
}

function lob(resolution: Resolution, engine: Engine, shot: Shot, target: SquareTarget): void {
  let landing = target;
  const { outcome, times } = rollStrike(resolution, engine, shot, 'order', () => {
    const d8 = resolution.roll(8);
    const d4s = rollDice(resolution, scatterDice(shot.increments));
    landing = { kind: 'square', ...scatterLanding(boxOf(engine), target, d8, sum(d4s)) };
    const mark = markOf(resolution.state, { ...boxOf(engine), z: engine.z }, landing);
    const lands: Spot = isRefusal(mark) ? { x: landing.x + 0.5, y: landing.y + 0.5, z: 0 } : mark.point;
    return { lands, scatter: { d8, d4s, lost: isRefusal(mark) } };
  });
  if (outcome === 'mishap') return;

  const before = rangingOn(engine, target);
  const stray = outcome === 'miss';
  const ranging = stray
    ? { ...before, misses: before.misses + 1, spotter: spotterOf(resolution.state, engine, landing) }
    : { ...before, hit: true };
  resolution.change(engine, { aim: { target, left: 0, ranging } });
  if (!onBoard(resolution.state.board, landing)) return;
  landStone(resolution, impactOf(shot, landing, stray), resolution.rollDamage(shot.weapon, shot.attack.damage, times));
}

export function planFire(view: View, engine: Engine, target: Target): Deed | Refusal {
  const shot = shotAt(view, engine, target);
  if (isRefusal(shot)) return shot;
  return (
    firingFault(engine, target) ??
    ((resolution) => {
      const ammo = engine.ammo === null ? null : engine.ammo - 1;
      const fired = resolution.change(engine, { fired: true, spent: engine.spent + 1, loadLeft: shot.row.load, ammo });
      if (lobs(shot.row) && target.kind === 'square') lob(resolution, fired, shot, target);
      else deliver(resolution, fired, shot, 'order');
    })
  );
}
