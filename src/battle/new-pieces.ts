import type { Spot } from '../grid/square';
import type { Outfit } from '../level/level';
import { isCarrier, isRanged } from '../rules/engine-rows';
import { freshGun } from '../rules/firearms-handling';
import { fittedHp } from '../rules/fittings';
import { type EngineKind, kindRow, ofKind, type SoldierKind, typeOf } from '../rules/kinds';
import { isHorse } from '../rules/riding';
import type { Side } from '../rules/sides';
import { altered } from './pieces';
import { type Crewman, type Engine, FRESH_ENGINE, FRESH_SOLDIER, type Soldier, UNLED } from './state';

const AT_REST = { aboard: null, moved: 0, toil: null } as const;

export const BARE: Outfit = { crew: [], loaded: 'plain', ammo: null, shot: {}, fittings: {} };

function newCrewman(kind: SoldierKind): Crewman {
  return { ...ofKind(kind), hp: kindRow(kind).hp };
}

export function newSoldier(id: number, side: Side, kind: SoldierKind, { x, y, z }: Spot): Soldier {
  const { mounted, riding } = kindRow(kind);
  const gun = freshGun(kindRow(kind));
  return altered<Soldier>({
    kind: 'soldier',
    id,
    side,
    x,
    y,
    z,
    ...newCrewman(kind),
    prone: false,
    loaded: true,
    ...AT_REST,
    ...FRESH_SOLDIER,
    ...(isHorse(typeOf(kind)) && UNLED),
    ...(mounted && riding && { mount: { type: riding.horse, hp: kindRow(riding.horse).hp, saddle: riding.saddle } }),
    ...(gun && { gun, loaded: gun.charges > 0 }),
  });
}

export function newEngine(id: number, side: Side, kind: EngineKind, { x, y, z }: Spot, outfit: Outfit): Engine {
  const { crew, loaded, ammo, shot, fittings } = outfit;
  const row = kindRow(kind);
  return altered<Engine>({
    kind: 'engine',
    id,
    side,
    ...ofKind(kind),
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
    laying: { direct: false, cone: false, fuse: row.family === 'bomb' ? 2 : 0 },
    aim: null,
    ...AT_REST,
    ...FRESH_ENGINE,
  });
}
