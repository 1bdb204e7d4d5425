import type { Job } from '../battle/command';
import type { BattleEvent, Eye } from '../battle/event';
import type { Board } from '../grid/board';
import type { Spot } from '../grid/square';
import type { EngineType } from '../rules/engines';
import { engineRow } from '../rules/kinds';
import type { RANGED_ENGINES } from '../rules/ranged-engines';
import { hasHooves } from '../rules/soldiers';
import { type HeroicSound, heroicSound } from './heroic-sounds';
import { BLASTS, burnsPowder, type ImpactSound, impactOf, rammed, ruined } from './impact-sounds';

/** Each engine that attacks has a sound of its own name. */
export type EngineSound = keyof typeof RANGED_ENGINES | Extract<EngineType, `ram-${string}`>;

export type FieldSound =
  | 'select'
  | 'refuse'
  | 'turn'
  | 'breach'
  | 'march'
  | 'hooves'
  | 'wheels'
  | 'crank'
  | 'bow'
  | 'musket'
  | 'misfire'
  | 'fuse'
  | 'dig'
  | 'hammer'
  | 'timber'
  | 'gate'
  | 'splash';

export type SoundName = EngineSound | ImpactSound | FieldSound | HeroicSound;

export type Moment = 'start' | 'end';

export interface Sound {
  name: SoundName;
  at?: Spot;
  /** How much faster, and so higher, it is played. */
  pitch?: number;
}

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
  'drop-stone': { end: 'shot-on-earth' },
};

/** Events that make one sound where someone is. */
const NOISES: Partial<Record<BattleEvent['type'], SoundName>> = {
  loaded: 'crank',
  aimed: 'crank',
  slain: 'fall',
  boarded: 'march',
  raised: 'timber',
  felled: 'timber',
  ignited: 'fire',
  doused: 'steam',
  disabled: 'chip-on-metal',
  repaired: 'crank',
  swam: 'splash',
};

function heard(name: SoundName | null | undefined, at: Spot): Sound | null {
  return name ? { name, at } : null;
}

/** What an attack sounds like as it is let go. */
function launchOf(event: Extract<BattleEvent, { type: 'attack' }>): SoundName | null {
  const { engine, missile, result } = event;
  if (burnsPowder(event) && result.outcome === 'mishap') return 'misfire';
  if (engine) return engine as EngineSound;
  if (burnsPowder(event)) return missile === 'ball' ? 'cannon' : missile === 'beam' ? 'steam' : 'musket';
  return missile ? 'bow' : 'swish';
}

/** What an event sounds like to one side, as it begins or as it ends. */
export function soundFor(event: BattleEvent, moment: Moment, listener: Eye, board?: Board): Sound | null {
  const heroic = heroicSound(event, moment);
  if (heroic) return { name: heroic };
  if (event.type === 'attack') return moment === 'start' ? heard(launchOf(event), event.by.at) : impactOf(event, board);
  if (event.type === 'break-check') return moment === 'end' ? heard(rammed(event.target), event.target.at) : null;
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
    case 'wrecked':
    case 'cube-fell':
    case 'collapsed':
      return heard(ruined(event.who), event.who.at);
    default:
      return 'who' in event ? heard(NOISES[event.type], event.who.at) : null;
  }
}
