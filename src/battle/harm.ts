import { NO_SOAK, type Soak, soaked } from '../rules/damage';
import { isBroken } from '../rules/structures';
import { slay, slayCrewman, wreck } from './casualties';
import type { Resolution } from './resolution';
import type { Field } from './state';
import { setBuildingHp } from './structures/buildings';
import { setGateHp } from './structures/gates';
import { setCubeHp } from './structures/walls';
import { defencesOf, type Victim, victimParty } from './victim';

export function soakOf(field: Field, victim: Victim, halved: boolean = false): Soak {
  const { hardness } = defencesOf(field, victim);
  return hardness === 0 && !halved ? NO_SOAK : { halved, hardness };
}

/** The one way that anything loses hit points. The victim must be as the state now has it. */
export function harm(resolution: Resolution, victim: Victim, rolled: number, halved: boolean = false): void {
  const before = defencesOf(resolution.state, victim);
  const soak = soakOf(resolution.state, victim, halved);
  const dealt = soaked(rolled, soak);
  const hp = Math.max(0, before.hp - dealt);
  const broke = before.hardness > 0 && !before.broken && hp > 0 && isBroken(hp, before.maxHp);
  resolution.tell({ type: 'harmed', who: victimParty(resolution.state, victim), rolled, soak, dealt, hp, broke });
  if (dealt === 0) return;

  switch (victim.kind) {
    case 'soldier':
      if (hp > 0) resolution.change(victim.soldier, { hp });
      else slay(resolution, victim.soldier);
      break;
    case 'crewman': {
      const { engine, place } = victim;
      if (hp > 0) resolution.change(engine, { crew: engine.crew.with(place, { ...engine.crew[place], hp }) });
      else slayCrewman(resolution, engine, place);
      break;
    }
    case 'engine':
      if (hp > 0) resolution.change(victim.engine, { hp });
      else wreck(resolution, victim.engine);
      break;
    case 'cube':
      setCubeHp(resolution, victim, hp);
      break;
    case 'gate':
      setGateHp(resolution, victim.index, { hp });
      break;
    case 'building':
      setBuildingHp(resolution, victim.index, hp);
      break;
  }
}
