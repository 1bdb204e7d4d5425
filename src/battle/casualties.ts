import { enemyOf } from '../rules/sides';
import { stepOff } from './engines/crewing';
import type { Party } from './event';
import { partyOf } from './pieces';
import type { Resolution } from './resolution';
import type { Engine, Piece, Soldier } from './state';
import { victimParty } from './victim';

function tellSlain(resolution: Resolution, piece: Piece, who: Party, buried: boolean): void {
  resolution.tell({ type: 'slain', who, crew: piece.kind === 'engine', buried });
  if (!resolution.state.sighted[piece.id]) return;
  resolution.edit((draft) => {
    draft.slain[enemyOf(piece.side)]++;
  });
}

/** A man at 0 hp or buried is out of the battle. */
export function slay(resolution: Resolution, soldier: Soldier, buried: boolean = false): void {
  tellSlain(resolution, soldier, partyOf(soldier), buried);
  resolution.remove(soldier);
}

export function slayCrewman(resolution: Resolution, engine: Engine, place: number, buried: boolean = false): void {
  tellSlain(resolution, engine, victimParty(resolution.state, { kind: 'crewman', engine, place }), buried);
  const crew = engine.crew.toSpliced(place, 1);
  resolution.change(engine, crew.length > 0 ? { crew } : { crew, aim: null });
}

/** The crew of a destroyed engine fight on as soldiers. Any with nowhere to stand are lost with it. */
export function wreck(resolution: Resolution, engine: Engine): void {
  resolution.tell({ type: 'wrecked', who: partyOf(engine) });
  resolution.remove(engine);
  const { length: survivors } = stepOff(resolution, engine);
  for (let place = survivors; place < engine.crew.length; place++) {
    tellSlain(resolution, engine, victimParty(resolution.state, { kind: 'crewman', engine, place }), true);
  }
}
