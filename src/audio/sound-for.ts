import type { Job } from '../battle/command';
import { type BattleEvent, type Eye, isGunshot } from '../battle/event';
import type { Spot } from '../grid/square';
import { landed } from '../rules/attack';
import type { Family } from '../rules/engine-rows';
import { ENGINES, isFirearm } from '../rules/engines';
import { engineRow } from '../rules/kinds';
import type { Payload } from '../rules/munitions';
import { hasHooves } from '../rules/soldiers';
import type { Substance } from '../rules/structures';
import { type HeroicSound, heroicSound } from './heroic-sounds';

export type SoundName =
  | Substance
  | HeroicSound
  | 'select'
  | 'refuse'
  | 'march'
  | 'hooves'
  | 'wheels'
  | 'crank'
  | 'bow'
  | 'ballista'
  | 'catapult'
  | 'trebuchet'
  | 'cannon'
  | 'bombard'
  | 'musket'
  | 'springal'
  | 'rockets'
  | 'flame'
  | 'misfire'
  | 'explosion'
  | 'shrapnel'
  | 'arrows'
  | 'crackers'
  | 'fire'
  | 'oil'
  | 'ice'
  | 'steam'
  | 'plague'
  | 'fuse'
  | 'dig'
  | 'hammer'
  | 'timber'
  | 'splash'
  | 'parry'
  | 'flesh'
  | 'fall'
  | 'collapse'
  | 'gate'
  | 'turn'
  | 'breach'
  | 'victory'
  | 'defeat';

export type Moment = 'start' | 'end';

export interface Sound {
  name: SoundName;
  at?: Spot;
}

/** A drake is heard by its jet, which is a blast. */
const SHOTS: Partial<Record<Family, SoundName>> = {
  ballista: 'ballista',
  catapult: 'catapult',
  trebuchet: 'trebuchet',
  cannon: 'cannon',
  bombard: 'bombard',
  springal: 'springal',
};

/** A stone is heard by what it strikes. */
const BLASTS: Record<Payload['look'], SoundName | null> = {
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

/** What a job sounds like as it begins, and as it ends. */
const JOBS: Partial<Record<Job, Partial<Record<Moment, SoundName>>>> = {
  raise: { start: 'crank' },
  dig: { start: 'dig' },
  shore: { start: 'hammer' },
  barricade: { start: 'hammer' },
  repair: { start: 'hammer' },
  disable: { start: 'hammer' },
  sabotage: { start: 'crank' },
  douse: { end: 'splash' },
  'drop-stone': { end: 'stone' },
};

/** Events that make one sound where someone is. */
const NOISES: Partial<Record<BattleEvent['type'], SoundName>> = {
  loaded: 'crank',
  aimed: 'crank',
  slain: 'fall',
  wrecked: 'collapse',
  'cube-fell': 'collapse',
  collapsed: 'collapse',
  boarded: 'march',
  raised: 'timber',
  felled: 'timber',
  ignited: 'fire',
  doused: 'steam',
  disabled: 'metal',
  repaired: 'crank',
  swam: 'splash',
};

function heard(name: SoundName | null | undefined, at: Spot): Sound | null {
  return name ? { name, at } : null;
}

function attackSound(event: Extract<BattleEvent, { type: 'attack' }>, moment: Moment): Sound | null {
  const { by, target, lands, engine, missile, result } = event;
  const row = engine && ENGINES[engine];
  const [powder, mishap] = [
    row ? isFirearm(row) : missile === 'ball' || isGunshot(missile),
    result.outcome === 'mishap',
  ];
  if (moment === 'start') {
    if (powder && mishap) return heard('misfire', by.at);
    if (powder && !row) return heard(missile === 'ball' ? 'cannon' : missile === 'beam' ? 'steam' : 'musket', by.at);
    return heard(powder && missile === 'volley' ? 'rockets' : row ? SHOTS[row.family] : missile && 'bow', by.at);
  }
  if (mishap) return heard(powder ? 'metal' : 'wood', by.at);
  if (missile === 'spray' || missile === 'volley') return null;
  if (landed(result)) return heard(row || target.substance === 'flesh' ? target.substance : 'select', lands);
  return heard(missile === 'stone' || missile === 'ball' ? 'earth' : missile ? null : 'parry', lands);
}

/** What an event sounds like to one side, as it begins or as it ends. */
export function soundFor(event: BattleEvent, moment: Moment, listener: Eye): Sound | null {
  const heroic = heroicSound(event, moment);
  if (heroic) return { name: heroic };
  if (event.type === 'attack') return attackSound(event, moment);
  if (event.type === 'break-check')
    return moment === 'end' ? { name: event.target.substance, at: event.target.at } : null;
  if (event.type === 'toil') return heard(JOBS[event.job]?.[moment], event.at);
  if (moment === 'end') return null;
  switch (event.type) {
    case 'moved': {
      const { piece } = event;
      if (piece.kind === 'soldier' && hasHooves(piece.type)) return heard('hooves', piece);
      const onFoot = piece.kind === 'soldier' || engineRow(piece).speed === null;
      return heard(piece.type === 'barge' ? 'splash' : onFoot ? 'march' : 'wheels', piece);
    }
    case 'blast':
      return heard(BLASTS[event.look], event.from);
    case 'hazard':
      return event.hazard.kind === 'bomb' ? heard('fuse', event.hazard) : null;
    case 'check':
      return heard(event.roll.success ? null : 'refuse', event.who.at);
    case 'drawbridge':
    case 'gate':
      return { name: 'gate', at: event.gate.at };
    case 'breach':
      return { name: 'breach' };
    case 'turn':
      return event.side === listener ? { name: 'turn' } : null;
    case 'ended':
      return { name: [event.result.winner, 'all'].includes(listener) ? 'victory' : 'defeat' };
    default:
      return 'who' in event ? heard(NOISES[event.type], event.who.at) : null;
  }
}
