import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { duelLevel, type Match, MOST_IN_A_TEAM } from '../../forge/duel-level';
import { readLevel } from '../../level/read-level';
import { DUELLISTS } from '../../rules/champions';
import { ARMS_KINDS, DUEL_ENDS, DUEL_STARTS, type DuelTerms, hitsToWin, USUAL_TERMS } from '../../rules/duelling';
import { crowdSizeOf } from '../../rules/performance';
import { SIDES, type Side } from '../../rules/sides';
import { SOLDIERS, type SoldierType } from '../../rules/soldiers';
import { capitalised, goldPieces, worded } from '../../rules/words';
import { duelWords, OPENINGS } from '../aims';
import { Checkbox, Choice } from '../choice';
import { prose } from '../prose';
import { put } from '../put';
import { ChampionChoice } from './champion-choice';
import './tournament.css';

const FIGHTERS: readonly SoldierType[] = [...DUELLISTS, 'mounted-mage', 'gladiator'];
const CROWDS = [0, 25, 100, 300, 1000];
const HITS = [2, 3, 5];
const STAKES = [0, 100, 500, 2000];

/** It is kept from one duel to the next. */
const match = signal<Match>({
  teams: { attacker: ['fencer'], defender: ['champion-knight'] },
  terms: { ...USUAL_TERMS, stake: 100 },
  people: 0,
  concealed: [],
});

const change = (changes: Partial<Match>): void => put(match, { ...match.value, ...changes });
const agree = (terms: Partial<DuelTerms>): void => change({ terms: { ...match.value.terms, ...terms } });

/** The list with an item put in or taken out, in the order of all that there are. */
function toggled<Item>(all: readonly Item[], list: readonly Item[], item: Item): Item[] {
  return all.filter((each) => list.includes(each) !== (each === item));
}

function Team({ side }: { side: Side }): JSX.Element {
  const { teams, concealed } = match.value;
  const team = teams[side];
  const field = (next: readonly SoldierType[]): void => change({ teams: { ...teams, [side]: next } });
  return (
    <div class={`team ${side}`}>
      <header>
        <b class="whose">{capitalised(side)}</b>
        <Checkbox on={concealed.includes(side)} onChange={() => change({ concealed: toggled(SIDES, concealed, side) })}>
          A hidden pistol
        </Checkbox>
        <Choice
          label={`${capitalised(side)}: how many`}
          of={Array.from({ length: MOST_IN_A_TEAM }, (_, more) => more + 1)}
          chosen={team.length}
          onChoose={(length) => field(Array.from({ length }, (_, place) => team[place] ?? 'gladiator'))}
        >
          {String}
        </Choice>
      </header>
      {team.map((type, place) => (
        <ChampionChoice
          key={place}
          label={`${capitalised(side)} ${place + 1}`}
          of={FIGHTERS}
          chosen={type}
          onChoose={(next) => field(team.with(place, next))}
        />
      ))}
      {team.length === 1 && <small>{SOLDIERS[team[0]].role}</small>}
      {concealed.includes(side) && (
        <small>The pistol has one shot, whatever the terms. To be seen with it forfeits the duel.</small>
      )}
    </div>
  );
}

/** What the chosen terms come to. */
function meaningOf({ terms, people }: Match): string {
  const sentences = [
    duelWords(terms)[1],
    OPENINGS[terms.start],
    terms.stake > 0 && 'The stake is the winner’s prize, and changes nothing in the fight.',
    people > 0 && 'A crowd that likes a side adds to its rolls, and one that does not takes from them.',
  ];
  return prose(sentences);
}

function Terms(): JSX.Element {
  const { terms, people } = match.value;
  const { until, hits, weapons, safe, start, stake } = terms;
  return (
    <div class="terms-agreed">
      <Choice label="Until" lead="Until" of={DUEL_ENDS} chosen={until} onChoose={(end) => agree({ until: end })}>
        {worded}
      </Choice>
      {until !== 'first-blood' && hitsToWin(terms) !== null && (
        <Choice label="Hits" lead="Hits" of={HITS} chosen={hits} onChoose={(count) => agree({ hits: count })}>
          {String}
        </Choice>
      )}
      <Choice label="Opening" lead="Opening" of={DUEL_STARTS} chosen={start} onChoose={(way) => agree({ start: way })}>
        {capitalised}
      </Choice>
      <Choice label="Stake" lead="Stake" of={STAKES} chosen={stake} onChoose={(gold) => agree({ stake: gold })}>
        {(gold) => (gold ? goldPieces(gold) : 'Honour')}
      </Choice>
      <Choice label="Crowd" lead="Crowd" of={CROWDS} chosen={people} onChoose={(count) => change({ people: count })}>
        {(count) => (count ? capitalised(crowdSizeOf(count).name) : 'None')}
      </Choice>
      <fieldset class="choice" aria-label="Weapons">
        <span class="lead">Weapons</span>
        {(until === 'joust' ? [] : ARMS_KINDS).map((kind) => (
          <Checkbox
            key={kind}
            on={weapons.includes(kind)}
            onChange={() => agree({ weapons: toggled(ARMS_KINDS, weapons, kind) })}
          >
            {capitalised(kind)}
          </Checkbox>
        ))}
        <Checkbox on={safe} onChange={() => agree({ safe: !safe })}>
          A safe yard, where no blow kills
        </Checkbox>
      </fieldset>
    </div>
  );
}

export function DuelSetup({ onChoose, onBack }: { onChoose: (text: string) => void; onBack: () => void }): JSX.Element {
  const { terms } = match.value;
  const text = duelLevel(match.value);
  const unarmed = terms.weapons.length === 0 && terms.until !== 'joust';
  const fault = unarmed ? 'Allow at least one kind of weapon.' : readLevel(text).problems?.[0].message;
  return (
    <section class="page">
      <div class="panel sheet lists">
        <h1>A duel</h1>
        {terms.until === 'joust' ? (
          <p>
            Two jousters ride at each other, course after course, until one has his points or the other is unhorsed.
          </p>
        ) : (
          <div class="teams">
            {SIDES.map((side) => (
              <Team key={side} side={side} />
            ))}
          </div>
        )}
        <Terms />
        <p class="terms" role="status">
          {meaningOf(match.value)}
        </p>
        <footer>
          <p class="fault" role="alert">
            {fault}
          </p>
          <button type="button" onClick={onBack}>
            Back
          </button>
          <button type="button" class="primary" disabled={!!fault} onClick={() => onChoose(text)}>
            Agree the terms
          </button>
        </footer>
      </div>
    </section>
  );
}
