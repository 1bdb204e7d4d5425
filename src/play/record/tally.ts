import type { BattleEvent } from '../../battle/event';
import { isEngine, rowOf, strengthOf } from '../../battle/pieces';
import type { BattleState } from '../../battle/state';
import { landed } from '../../rules/attack';
import { chanceOf } from '../../rules/check';
import type { EngineType } from '../../rules/engines';
import type { Side } from '../../rules/sides';
import type { Chronicle, Entry } from './chronicle';

/** Rolls to hit or to burst, against what their chances add up to. */
export interface Luck {
  rolls: number;
  hits: number;
  expected: number;
  variance: number;
}

export interface EngineTally extends Luck {
  id: number;
  type: EngineType;
  name: string;
  /** The side that it began on. */
  side: Side;
  shots: number;
  /** Hit points taken from the enemy, and from its own side. */
  damage: number;
  friendlyFire: number;
  slain: number;
  cubes: number;
  breaches: number;
  squares: number;
  /** What became of it, and in which round. */
  fates: { what: string; round: number }[];
}

export interface Tally {
  /** Each side's men at the start, and at the end of each round, with those still to come. */
  strength: Record<Side, number>[];
  breaches: { round: number; name: string }[];
  engines: EngineTally[];
  luck: Record<Side, Luck>;
}

const NO_LUCK: Luck = { rolls: 0, hits: 0, expected: 0, variance: 0 };
const FATES: Partial<Record<BattleEvent['type'], string>> = {
  wrecked: 'wrecked',
  exploded: 'blew up',
  abandoned: 'abandoned',
  disabled: 'disabled',
};
const RAISINGS = { ladder: 'raised', bridge: 'laid', gangway: 'down on the wall', barricade: 'built' };

function count(luck: Luck | undefined, chance: number, hit: boolean): void {
  if (!luck) return;
  luck.rolls++;
  luck.hits += Number(hit);
  luck.expected += chance;
  luck.variance += chance * (1 - chance);
}

class Teller implements Omit<Tally, 'strength' | 'engines'> {
  readonly breaches: Tally['breaches'] = [];
  readonly luck = { attacker: { ...NO_LUCK }, defender: { ...NO_LUCK } };
  readonly engines = new Map<number | undefined, EngineTally>();
  private round = 1;
  /** Who lit the bomb on each square. */
  private readonly bombers = new Map<string, EngineTally | undefined>();
  /** Whose doing the events now being read are. */
  private cause: EngineTally | undefined;

  enlist({ pieces }: BattleState): void {
    for (const engine of pieces.filter(isEngine)) {
      const { id, type, side } = engine;
      const nothing = { ...NO_LUCK, shots: 0, damage: 0, friendlyFire: 0, slain: 0, cubes: 0, breaches: 0, squares: 0 };
      if (!this.engines.has(id))
        this.engines.set(id, { id, type, side, name: rowOf(engine).name, ...nothing, fates: [] });
    }
  }

  read({ by, piece, reports }: Entry): void {
    const actor = this.engines.get(piece);
    this.cause = actor;
    for (const { event, audience } of reports) {
      if (event.type === 'moved' && actor && audience === by) actor.squares += event.path.length;
      else if (event.type === 'raised') this.befall(actor, RAISINGS[event.work.kind]);
      else if (event.type === 'joined' && event.captured) this.befall(this.engines.get(event.engine.id), 'captured');
      else if ('who' in event && FATES[event.type])
        this.befall(this.engines.get(event.who.id), FATES[event.type] as string);
      this.trace(event, actor);
      this.credit(event, by);
    }
  }

  private befall(engine: EngineTally | undefined, what: string): void {
    if (!engine?.fates.some((fate) => fate.what === what)) engine?.fates.push({ what, round: this.round });
  }

  /** Follows who is at work. A lit bomb is the doing of whoever lit it, but a fire that burns on is nobody's. */
  private trace(event: BattleEvent, actor: EngineTally | undefined): void {
    if (event.type === 'turn') this.round = event.round;
    else if (event.type === 'hazard' && event.hazard.kind === 'bomb' && event.rounds > 0)
      this.bombers.set(`${event.hazard.x},${event.hazard.y}`, actor);
    else if (event.type === 'blast' && !actor)
      this.cause = this.bombers.get(`${Math.floor(event.from.x)},${Math.floor(event.from.y)}`);
    else if (event.type === 'damage' && event.cause === 'fire' && !actor) this.cause = undefined;
    else if (event.type === 'attack' || event.type === 'break-check') {
      this.cause = this.engines.get(event.by.id);
      if (this.cause) this.cause.shots++;
      if (event.type === 'attack' && event.result.roll.check.kind === 'discharge') return;
      const [chance, hit] =
        event.type === 'attack'
          ? [event.chance, landed(event.result)]
          : [chanceOf(event.roll.check), event.roll.success];
      count(this.cause, chance, hit);
      count(event.by.side && this.luck[event.by.side], chance, hit);
    } else if (event.type === 'toil' && actor) this.cause = actor;
  }

  private credit(event: BattleEvent, by: Side): void {
    const { cause, round } = this;
    if (event.type === 'breach') this.breaches.push({ round, name: event.who.name });
    if (!cause || !('who' in event)) return;
    // The castle is the defender's.
    const own = (event.who.side ?? 'defender') === this.sideOf(cause, by);
    if (event.type === 'harmed') cause[own ? 'friendlyFire' : 'damage'] += event.dealt;
    else if (event.type === 'slain') cause.slain += Number(!own);
    else if (event.type === 'cube-fell') cause.cubes += event.lost;
    else if (event.type === 'breach') cause.breaches++;
  }

  /** A captured engine works for whoever commands it. */
  private sideOf({ side, fates }: EngineTally, by: Side): Side {
    return fates.some(({ what }) => what === 'captured') ? by : side;
  }
}

/** The figures of a battle so far, as one who saw all of it would count them. */
export function tallyOf(chronicle: Chronicle): Tally {
  const { turns, rounds, length, entries } = chronicle;
  const teller = new Teller();
  for (const at of [...turns, length]) teller.enlist(chronicle.positionAt(at).state);
  for (const entry of entries.slice(turns[0], length)) teller.read(entry);
  const strength = [...rounds, length].map((at) => {
    const { state } = chronicle.positionAt(at);
    return { attacker: strengthOf(state, 'attacker'), defender: strengthOf(state, 'defender') };
  });
  const { breaches, luck, engines } = teller;
  // A ladder that is thrown down comes back as a new piece, and is left out unless it is used.
  const begun = chronicle.positionAt(turns[0]).state.nextId;
  const used = [...engines.values()].filter(
    ({ id, shots, squares, fates }) => id < begun || shots + squares + fates.length > 0,
  );
  return { strength, breaches, luck, engines: used };
}
