import ballista from 'game-icon:ballista';
import archer from 'game-icon:bowman';
import footman from 'game-icon:broadsword';
import catapult from 'game-icon:catapult';
import crossbowman from 'game-icon:crossbow';
import crewman from 'game-icon:flat-hammer';
import engineer from 'game-icon:gear-hammer';
import pikeman from 'game-icon:pikeman';
import ram from 'game-icon:siege-ram';
import trebuchet from 'game-icon:trebuchet';
import knight from 'game-icon:visored-helm';
import type { EngineRow } from '../rules/engine-rows';
import { ENGINES, type EngineType, isEngineType } from '../rules/engines';
import type { SoldierType } from '../rules/soldiers';

const ICONS: Record<SoldierType | EngineRow['family'], string> = {
  footman,
  pikeman,
  archer,
  crossbowman,
  knight,
  crewman,
  engineer,
  'siege-engineer': engineer,
  ballista,
  catapult,
  trebuchet,
  ram,
};

export const ICON_SIZE = 512;

export function iconOf(type: SoldierType | EngineType): string {
  return ICONS[isEngineType(type) ? ENGINES[type].family : type];
}
