import { type BattleEvent, isGunshot, type Party } from '../battle/event';
import { type Board, cellAt } from '../grid/board';
import { landed } from '../rules/attack';
import { ENGINES, type EngineType, footprintOf, isFirearm } from '../rules/engines';
import type { Payload } from '../rules/munitions';
import type { Sound } from './sound-for';

type Attack = Extract<BattleEvent, { type: 'attack' }>;

/** A shot is from an engine. A chip is from anything that a man carries. */
export type ImpactSound =
  | `${'shot' | 'chip'}-on-${Party['substance']}`
  | `ram-on-${'wood' | 'stone' | 'metal'}`
  | 'shot-on-water'
  | 'collapse'
  | 'wreck'
  | 'explosion'
  | 'shrapnel'
  | 'arrows'
  | 'crackers'
  | 'flame'
  | 'fire'
  | 'oil'
  | 'ice'
  | 'steam'
  | 'plague'
  | 'lance'
  | 'parry'
  | 'clash'
  | 'fall';

/** A stone is heard by what it strikes. */
export const BLASTS: Record<Payload['look'], ImpactSound | null> = {
  stone: null,
  shrapnel: 'shrapnel',
  grape: 'shrapnel',
  arrows: 'arrows',
  rockets: 'crackers',
  flame: 'flame',
  fire: 'fire',
  oil: 'oil',
  explosion: 'explosion',
  fireball: 'explosion',
  ice: 'ice',
  smoke: 'steam',
  plague: 'plague',
};

export function burnsPowder({ engine, missile }: Attack): boolean {
  return engine ? isFirearm(ENGINES[engine]) : missile === 'ball' || isGunshot(missile);
}

export function rammed({ substance }: Party): ImpactSound {
  return substance === 'earth' || substance === 'flesh' ? `shot-on-${substance}` : `ram-on-${substance}`;
}

export function ruined({ substance }: Party): ImpactSound {
  return substance === 'wood' ? 'wreck' : 'collapse';
}

/** A larger engine strikes deeper, and a bolt higher than a stone. */
function pitchOf(engine: EngineType): number {
  return 0.9 ** (footprintOf(ENGINES[engine]) - 3) * (ENGINES[engine].family === 'ballista' ? 1.25 : 1);
}

/** What an attack sounds like as it lands. */
export function impactOf(event: Attack, board?: Board): Sound | null {
  const { by, target, lands: at, engine, missile, result } = event;
  if (result.outcome === 'mishap')
    return { name: burnsPowder(event) ? 'shot-on-metal' : 'shot-on-wood', at: by.at, pitch: 1.3 };
  if (missile === 'spray' || missile === 'volley') return null;
  if (!engine && missile !== 'ball' && missile !== 'stone') {
    if (landed(result)) return { name: `chip-on-${target.substance}`, at };
    return { name: missile ? 'chip-on-earth' : 'parry', at };
  }
  const pitch = engine ? pitchOf(engine) : 1.2;
  if (!missile) return { name: landed(result) ? rammed(target) : `chip-on-${target.substance}`, at, pitch };
  if (landed(result)) return { name: `shot-on-${target.substance}`, at, pitch };
  const isWet = board && cellAt(board, { x: Math.floor(at.x), y: Math.floor(at.y) })?.terrain === 'moat';
  return { name: isWet ? 'shot-on-water' : 'shot-on-earth', at, pitch };
}
