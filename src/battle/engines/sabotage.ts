import { turnAfter } from '../hazards/patches';
import { partyOf, pieceById } from '../pieces';
import type { Resolution } from '../resolution';
import { type Engine, turnNumber } from '../state';

export function stop(resolution: Resolution, engine: Engine): void {
  resolution.tell({ type: 'disabled', who: partyOf(resolution.change(engine, { disabled: true, aim: null })) });
}

/** Marks an engine to fail some rounds after it is next used. Its owner is not told. */
export function tamperWith(resolution: Resolution, engine: Engine, rounds: number): void {
  resolution.edit(({ sabotage: marked }) => marked.push({ engine: engine.id, rounds, failsAt: null }));
}

/** Using an engine that has been tampered with starts its clock. */
export function noteUse(resolution: Resolution, engine: Engine): void {
  const { state } = resolution;
  state.sabotage.forEach(({ engine: id, rounds, failsAt }, place) => {
    if (id === engine.id && failsAt === null)
      resolution.edit((draft) => Object.assign(draft.sabotage[place], { failsAt: turnAfter(state, rounds) }));
  });
}

export function springSabotage(resolution: Resolution): void {
  const { state } = resolution;
  const due = state.sabotage.filter(({ failsAt }) => failsAt !== null && failsAt <= turnNumber(state));
  if (due.length === 0) return;
  resolution.edit((draft) => Object.assign(draft, { sabotage: state.sabotage.filter((one) => !due.includes(one)) }));
  for (const engine of due.map((one) => pieceById(state, one.engine)))
    if (engine?.kind === 'engine') stop(resolution, engine);
}
