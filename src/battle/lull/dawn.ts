import type { Wall } from '../../grid/board';
import { best } from '../../grid/pick';
import { type Check, chanceOf } from '../../rules/check';
import { sum } from '../../rules/dice';
import { BARRICADE, repairChecks } from '../../rules/fieldwork';
import { canTakeTen, gangCheck, type Lull } from '../../rules/lull';
import { bySkill } from '../../rules/muster-hours';
import { enemyOf, SIDES, type Side } from '../../rules/sides';
import { type Command, isRefusal, type Refusal, refuse } from '../command';
import { defencesOf } from '../defences';
import type { Party } from '../event';
import { wantsBarricade } from '../jobs/mending';
import { assemblyDelay, raid } from '../muster/night-work';
import { victimParty } from '../parties';
import { isEngine, menIn, partyOf, pieceById } from '../pieces';
import type { Deed, Resolution } from '../resolution';
import { viewOf } from '../sight/view';
import type { View } from '../state';
import { addWork } from '../structures/works';
import { beginTurn } from '../turns';
import { enginesInPieces, handsIn, hoursOf, type Offer, offersFor, type Patch } from './chores';
import { passDays } from './health';
import type { Chore, Night } from './night';

/** One side's work in a lull. */
class Gang {
  private readonly view: View;
  private readonly offers: Offer[];

  constructor(
    private readonly resolution: Resolution,
    readonly side: Side,
    private readonly night: Night,
  ) {
    this.view = viewOf(resolution.state, side);
    this.offers = offersFor(this.view, night, night.chores[side] ?? []) as Offer[];
  }

  does(job: Chore['job']): boolean {
    return this.offers.some((offer) => offer.job === job);
  }

  /** Barricades go up last, since a gate that has been mended needs none. */
  mend(): void {
    const { resolution, side } = this;
    for (const offer of this.offers) if ('patches' in offer) this.repair(offer.patches);
    for (const square of this.offers.flatMap((offer) => (offer.job === 'barricade' ? offer.squares : [])))
      if (wantsBarricade(resolution.state, square))
        addWork(resolution, { kind: 'barricade', side, hp: BARRICADE.hp, squares: [square] });
  }

  /** An engine that is not assembled waits for the next lull or, with none to come, is left behind with its crew. */
  assemble(): void {
    const { resolution, view, night, side } = this;
    let spare = hoursOf(view, night) - sum(this.offers.map(({ hours }) => hours));
    const next = view.lulls?.find(({ after }) => after > night.after);
    for (const engine of enginesInPieces(view, night)) {
      const chosen = this.offers.some(({ job, on }) => job === 'assemble' && on === engine.id);
      const delay = chosen ? assemblyDelay(resolution, handsIn(view), engine) : Infinity;
      resolution.tell({ type: delay <= spare ? 'assembled' : 'unassembled', who: partyOf(engine) }, side);
      if (delay <= spare) spare -= delay;
      else {
        const { reserves = [], mustered } = resolution.state;
        const others = reserves.filter(({ piece }) => piece.id !== engine.id);
        resolution.set(
          next
            ? { reserves: [...others, { round: next.after + 1, piece: engine }] }
            : { reserves: others, mustered: { ...mustered, [side]: mustered[side] - menIn(engine) } },
        );
      }
    }
  }

  raid(): void {
    raid(
      this.resolution,
      this.offers.flatMap((offer) => (offer.job === 'raid' ? offer.sapper : [])),
    );
  }

  /** A search that fails is not told to the side that made it, or it would know that there was something to find. */
  watch(): void {
    const { resolution, side } = this;
    if (!this.does('watch')) return;
    for (const tampered of resolution.state.sabotage) {
      const engine = pieceById(resolution.state, tampered.engine);
      if (engine?.side !== side || !isEngine(engine)) continue;
      const [who, check] = [partyOf(engine), searchCheck(this.view)];
      const raider = enemyOf(side);
      // The raider hears of it in his own camp, which shows him nothing of where the engine is.
      const watch: Party = { name: 'watch', at: { ...resolution.state.camps[raider], z: 0 }, side, substance: 'flesh' };
      if (!resolution.tries(watch, `find the sabotage on the ${who.name}`, check, raider)) continue;
      resolution.set({ sabotage: resolution.state.sabotage.filter((other) => other !== tampered) });
      resolution.tell({ type: 'foiled', who }, side);
    }
  }

  private foreman({ at }: Party): Party {
    return { name: bySkill(handsIn(this.view))[0].name, at, side: this.side, substance: 'flesh' };
  }

  private repair(patches: readonly Patch[]): void {
    const { resolution, side } = this;
    const [thing, check] = [victimParty(resolution.state, patches[0].victim), gangCheck(handsIn(this.view))];
    if (!canTakeTen(check) && !resolution.tries(this.foreman(thing), `repair the ${thing.name}`, check, side)) return;
    for (const { victim, hp: gained } of patches) {
      const hp = defencesOf(resolution.state, victim).hp + gained;
      if (victim.kind === 'engine') resolution.change(victim.engine, { hp, mishap: false, disabled: false });
      else
        resolution.edit(({ board }) => {
          if (victim.kind === 'cube') (board.rows[victim.at.y][victim.at.x].wall as Wall).cubes[victim.course] = hp;
          else if (victim.kind === 'gate') Object.assign(board.gates[victim.index], { hp, forced: false });
          else board.buildings[victim.index].hp = hp;
        });
      const who = victimParty(resolution.state, victim);
      if (gained > 0) resolution.tell({ type: 'mended', who, gained, hp });
      else if (victim.kind !== 'cube') resolution.tell({ type: 'repaired', who });
    }
  }
}

/** The best chance that a side has of finding a sapper's work. */
export function searchCheck(view: View): Check {
  return best(
    handsIn(view).flatMap((hand) => repairChecks(hand, true)),
    chanceOf,
  ) as Check;
}

/** Nothing is rolled until both sides have chosen. */
function dawn(resolution: Resolution, night: Night): void {
  const gangs = SIDES.map((side) => new Gang(resolution, side, night));
  resolution.tell({ type: 'dawn', days: night.days });
  for (const work of ['mend', 'assemble', 'raid', 'watch'] as const) for (const gang of gangs) gang[work]();
  for (const gang of gangs) passDays(resolution, gang.side, night.days, gang.does('nurse'));
  resolution.set({ night: null, awaiting: null });
  beginTurn(resolution);
}

/** To end the turn in a lull is to do no work. */
export function planLull(view: View, lull: Lull, command: Command): Deed | Refusal {
  if (command.type !== 'chores' && command.type !== 'end-turn') return refuse('The assault is over until dawn.');
  const offers = offersFor(view, lull, command.type === 'chores' ? command.chores : []);
  if (isRefusal(offers)) return offers;
  return (resolution) => {
    const before = resolution.state.night as Night;
    const night = { ...before, chores: { ...before.chores, [view.side]: offers.map(({ job, on }) => ({ job, on })) } };
    if (view.side === 'attacker') resolution.set({ night, awaiting: 'defender' });
    else dawn(resolution, night);
  };
}
