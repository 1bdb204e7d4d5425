import { isFirearm } from '../../rules/engines';
import { MOST_FUSE, type Munition, munitionName, SPECIAL_SHOTS } from '../../rules/munitions';
import { type Refusal, refuse } from '../command';
import { partyOf } from '../pieces';
import type { Deed } from '../resolution';
import type { Engine, Laying } from '../state';
import { actionsLeft, familyOf, idleFault, isLoadedIll, NO_ACTIONS, rangedRowOf } from './crew';

export const NO_AMMO: Refusal = refuse('It is out of ammunition.');

export function stockOf({ ammo, shot }: Engine, munition: Munition): number {
  return munition === 'plain' ? (ammo ?? Infinity) : (shot[munition] ?? 0);
}

/** The kinds of shot that it has any of, plain first. */
export function munitionsOf(engine: Engine): Munition[] {
  return (['plain', ...SPECIAL_SHOTS] as const).filter((munition) => stockOf(engine, munition) > 0);
}

export function isOutOfShot(engine: Engine): boolean {
  return engine.ammo === 0 && munitionsOf(engine).length === 0;
}

/** A crew keeps to one kind of shot while it lasts. */
function nextMunition(engine: Engine): Munition {
  return stockOf(engine, engine.munition) > 0 ? engine.munition : (munitionsOf(engine)[0] ?? 'plain');
}

/** The change that firing makes to an engine's shot. */
export function afterFiring(engine: Engine): Pick<Engine, 'ammo' | 'shot' | 'munition' | 'misloaded'> {
  const { munition, ammo, shot } = engine;
  const left =
    munition === 'plain'
      ? { ammo: ammo && ammo - 1, shot }
      : { ammo, shot: { ...shot, [munition]: stockOf(engine, munition) - 1 } };
  return { ...left, munition: nextMunition({ ...engine, ...left }), ...(engine.misloaded && { misloaded: false }) };
}

/** An engine that burns powder cannot be loaded in under two rounds, however many hands it has. */
export function planLoad(engine: Engine, munition: Munition = nextMunition(engine)): Deed | Refusal {
  const row = rangedRowOf(engine);
  if (!row) return refuse('It needs no loading.');
  const idle = idleFault(engine);
  if (idle) return idle;
  const left = munition === engine.munition ? engine.loadLeft : row.load;
  if (left === 0) return refuse('It is loaded.');
  if (stockOf(engine, munition) === 0)
    return isOutOfShot(engine) ? NO_AMMO : refuse(`It has no ${munitionName(row, munition)}.`);
  if (actionsLeft(engine) === 0) return NO_ACTIONS;
  const actions = Math.min(left, actionsLeft(engine), isFirearm(row) ? row.load - 1 - engine.loading : left);
  if (actions === 0) return refuse('Powder takes two rounds to load, however many hands there are.');
  return (resolution) => {
    const misloaded = isLoadedIll(engine, row, resolution.state.guns) || (left < row.load && !!engine.misloaded);
    const work = {
      ...(misloaded !== !!engine.misloaded && { misloaded }),
      munition,
      loadLeft: left - actions,
      spent: engine.spent + actions,
      loading: engine.loading + actions,
    };
    resolution.change(engine, work);
    resolution.tell({ type: 'loaded', who: partyOf(engine), left: work.loadLeft });
  };
}

function layingFault(engine: Engine, { direct, cone, fuse }: Partial<Laying>): Refusal | null {
  const family = familyOf(engine);
  if (direct !== undefined && family !== 'bombard') return refuse('Only a bombard can be laid either way.');
  if (cone !== undefined && family !== 'drake') return refuse('Only a jet of fire can be a line or a cone.');
  if (fuse === undefined) return null;
  if (family !== 'bomb' && stockOf(engine, 'bomb') === 0) return refuse('It has no bomb.');
  const least = Number(family === 'bomb');
  return Number.isInteger(fuse) && fuse >= least && fuse <= MOST_FUSE
    ? null
    : refuse(`A fuse burns for ${least} to ${MOST_FUSE} rounds.`);
}

/** Choosing how to shoot is free, but a bombard that is raised or lowered has to be aimed anew. */
export function planLay(engine: Engine, changes: Partial<Laying>): Deed | Refusal {
  const laying = { ...engine.laying, ...changes };
  return (
    idleFault(engine) ??
    layingFault(engine, changes) ??
    ((resolution) =>
      void resolution.change(engine, { laying, aim: laying.direct === engine.laying.direct ? engine.aim : null }))
  );
}
