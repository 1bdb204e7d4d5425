import type { Spot } from '../grid/square';
import type { Outfit } from '../level/level';
import { isCarrier, isRanged } from '../rules/engine-rows';
import { ENGINES, type EngineType } from '../rules/engines';
import { fittedHp } from '../rules/fittings';
import type { Side } from '../rules/sides';
import { SOLDIERS, type SoldierType } from '../rules/soldiers';
import { type Crewman, type Engine, FRESH_ENGINE, FRESH_SOLDIER, type Soldier } from './state';

const AT_REST = { aboard: null, moved: 0, toil: null } as const;

export const BARE: Outfit = { crew: [], loaded: 'plain', ammo: null, shot: {}, fittings: {} };

export function newCrewman(type: SoldierType): Crewman {
  return { type, hp: SOLDIERS[type].hp };
}

export function newSoldier(id: number, side: Side, type: SoldierType, { x, y, z }: Spot): Soldier {
  return {
    kind: 'soldier',
    id,
    side,
    x,
    y,
    z,
    ...newCrewman(type),
    prone: false,
    loaded: true,
    ...AT_REST,
    ...FRESH_SOLDIER,
  };
}

export function newEngine(id: number, side: Side, type: EngineType, { x, y, z }: Spot, outfit: Outfit): Engine {
  const { crew, loaded, ammo, shot, fittings } = outfit;
  const row = ENGINES[type];
  return {
    kind: 'engine',
    id,
    side,
    type,
    x,
    y,
    z,
    hp: fittedHp(row, fittings),
    crew: crew.map(newCrewman),
    fittings,
    mishap: false,
    disabled: false,
    sail: isCarrier(row) ? row.sail : 0,
    loadLeft: isRanged(row) && !loaded ? row.load : 0,
    munition: loaded ?? 'plain',
    ammo,
    shot,
    laying: { direct: false, cone: false, fuse: type === 'bomb' ? 2 : 0 },
    aim: null,
    ...AT_REST,
    ...FRESH_ENGINE,
  };
}
