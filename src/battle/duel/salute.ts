import { best } from '../../grid/pick';
import { heroicsOf } from '../../rules/champions';
import { chanceOf, type Modifier, total } from '../../rules/check';
import { chanceToMatch, type DuelTerms, openingsOf } from '../../rules/duelling';
import { soldierRow } from '../../rules/kinds';
import { bribeCheck, bribeWorth, crowdSizeOf } from '../../rules/performance';
import { enemyOf, SIDES, type Side } from '../../rules/sides';
import { restand } from '../crowd/crowd';
import { partyOf, piecesOf } from '../pieces';
import type { Resolution } from '../resolution';
import { inHisSpirits, spiritsOf } from '../riding/conditions';
import type { Soldier } from '../state';
import { manRow, menAsVictims } from '../victim';
import { fightersOf } from './duel';

/** Asks a side whether it will bribe the crowd. Returns what then carries that out. */
function offerBribe(resolution: Resolution, side: Side): (() => void) | null {
  const { crowd } = resolution.state;
  const men = piecesOf(resolution.state, side).flatMap((piece) =>
    menAsVictims(piece).map((man) => ({ piece, row: manRow(man) })),
  );
  const envoy = best(men, ({ row }) => heroicsOf(row).diplomacy);
  if (!crowd || !envoy) return null;
  const [{ bribe: gold }, { purse, cheats }] = [crowdSizeOf(crowd.people), crowd.standing[side]];
  const [who, check] = [partyOf(envoy.piece), inHisSpirits(envoy.piece, bribeCheck(envoy.row, crowd.people))];
  const good = chanceOf(check);
  const options = purse >= gold ? [{ act: 'bribe', check, good, bad: 1 - good, cost: 'gold' } as const] : [];
  if (!resolution.ask({ side, who, matter: { kind: 'bribe', gold }, options, otherwise: 0 })) return null;
  return () => {
    const roll = resolution.attempt(who, 'bribe the crowd', check);
    restand(resolution, side, {
      purse: purse - gold,
      ...(roll.success ? { bribed: bribeWorth(roll) } : { cheats: cheats + 1 }),
    });
    if (!roll.success) resolution.tell({ type: 'cheated', who });
  };
}

interface Opener {
  soldier: Soldier;
  modifiers: Modifier[];
}

/** A team goes by whichever of it is best at opening. */
function openersOf({ state }: Resolution, side: Side, { start }: DuelTerms): Opener[] {
  const each = fightersOf(state, side).map((soldier) =>
    openingsOf(soldierRow(soldier), start).map((own) => ({ soldier, modifiers: [...own, ...spiritsOf(soldier)] })),
  );
  return best(each, (ways) => Math.max(...ways.map(({ modifiers }) => total(modifiers)))) ?? [];
}

/** A tie goes to the better bonus, and then to the attacker. */
function winsTies(side: Side, own: number, theirs: number): boolean {
  return own > theirs || (own === theirs && side === 'attacker');
}

function chooseOpener(resolution: Resolution, side: Side, terms: DuelTerms): Opener {
  const ways = openersOf(resolution, side, terms);
  const theirs = Math.max(...openersOf(resolution, enemyOf(side), terms).map(({ modifiers }) => total(modifiers)));
  const options = ways.map(({ modifiers }) => {
    const own = total(modifiers);
    return { act: 'open', modifiers, good: chanceToMatch(own - Number(!winsTies(side, own, theirs)), theirs) } as const;
  });
  const who = partyOf(ways[0].soldier);
  const taken = resolution.ask({ side, who, matter: { kind: 'opening' }, options, otherwise: 0 });
  return (
    ways.find(({ modifiers }) => modifiers === taken?.modifiers) ??
    (best(ways, (way) => total(way.modifiers)) as Opener)
  );
}

/** All that comes before the first turn of a duel or a bout. Both sides choose before anything is rolled. */
export function salute(resolution: Resolution): void {
  const terms = resolution.state.duel?.terms;
  const choices = SIDES.map((side) => ({
    bribe: offerBribe(resolution, side),
    opener: terms && chooseOpener(resolution, side, terms),
  }));
  for (const { bribe } of choices) bribe?.();
  const rolls = choices.flatMap(({ opener }) => {
    if (!opener) return [];
    const who = partyOf(opener.soldier);
    const die = resolution.diceFor({ who, what: 'to go first' }).roll(20);
    resolution.tell({ type: 'initiative', who, die, modifiers: opener.modifiers });
    return { score: die + total(opener.modifiers), bonus: total(opener.modifiers) };
  });
  const [own, theirs] = rolls;
  const quicker =
    own && (own.score === theirs.score ? winsTies('attacker', own.bonus, theirs.bonus) : own.score > theirs.score);
  const first = own ? SIDES[Number(!quicker)] : resolution.state.first;
  resolution.set({ first, active: first, saluting: false });
  resolution.tell({ type: 'saluted', first });
}
