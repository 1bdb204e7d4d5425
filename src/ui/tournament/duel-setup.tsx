import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type DuelOptions, duelLevel, MOST_IN_A_TEAM } from '../../generator';
import { readLevel } from '../../level';
import {
  ARMS_KINDS,
  crowdSizeOf,
  DEFAULT_DUEL_TERMS,
  DUEL_ENDS,
  DUEL_STARTS,
  DUELLISTS,
  type DuelTerms,
  diceName,
  GUNS,
  type GunRow,
  HIDDEN_GUNS,
  hitsToWin,
  MATCHED_WEAPONS,
  SIDES,
  type Side,
  SOLDIERS,
  type SoldierType,
  termsAllow,
} from '../../rules';
import { DUEL_START_TEXT, describeAllowedArms, describeDuelEnd, paragraph } from '../../text';
import { capitalised, formatGold, keyToLabel, signed } from '../../util/words';
import { Checkbox, Choice } from '../components/choice';
import { setSignal } from '../set-signal';
import { ChampionChoice } from './champion-choice';
import './tournament.css';
import { distanceText } from '../../util/distance';
import { areDetailsOpen } from '../card-details';
import { inPlayerUnit } from '../distance-unit';

export const DUEL_SETUP_SOLDIERS: readonly SoldierType[] = [...DUELLISTS, 'mounted-mage', 'gladiator'];
const CROWDS = [0, 25, 100, 300, 1000];
const HITS = [2, 3, 5];
const STAKES = [0, 100, 500, 2000];

/** It is kept from one duel to the next. */
export const duelChoices = signal<DuelOptions>({
  teams: { attacker: ['fencer'], defender: ['champion-knight'] },
  terms: { ...DEFAULT_DUEL_TERMS, stake: 100 },
  people: 0,
  concealed: [],
});

const change = (changes: Partial<DuelOptions>): void => setSignal(duelChoices, { ...duelChoices.value, ...changes });
const changeTerms = (terms: Partial<DuelTerms>): void => change({ terms: { ...duelChoices.value.terms, ...terms } });

/** Adds an item to a list or removes it, keeping the order of `all`. */
function toggled<Item>(all: readonly Item[], list: readonly Item[], item: Item): Item[] {
  return all.filter((each) => list.includes(each) !== (each === item));
}

function describePistol({ damage, increment, concealment }: GunRow): string {
  const hiding = concealment ? `, and ${signed(concealment)} to go unseen` : '';
  const rule = areDetailsOpen.value ? ` It has ${diceName(damage)} damage${hiding}.` : '';
  return inPlayerUnit(
    `One shot within ${distanceText(increment)}, whatever the terms. To be seen with it forfeits the duel.${rule}`,
  );
}

function Team({ side }: { side: Side }): JSX.Element {
  const { teams, concealed, hiddenGuns } = duelChoices.value;
  const [team, hiddenGun] = [teams[side], hiddenGuns?.[side] ?? HIDDEN_GUNS[0]];
  const field = (next: readonly SoldierType[]): void => change({ teams: { ...teams, [side]: next } });
  return (
    <div class={`team ${side}`}>
      <header>
        <b class="side-label">{capitalised(side)}</b>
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
          of={DUEL_SETUP_SOLDIERS}
          chosen={type}
          onChoose={(next) => field(team.with(place, next))}
        />
      ))}
      {team.length === 1 && <small>{SOLDIERS[team[0]].role}</small>}
      {concealed.includes(side) && (
        <>
          <Choice
            label={`${capitalised(side)}: which pistol`}
            of={HIDDEN_GUNS}
            chosen={hiddenGun}
            onChoose={(gun) => change({ hiddenGuns: { ...hiddenGuns, [side]: gun } })}
          >
            {(gun) => capitalised(GUNS[gun].name)}
          </Choice>
          <small>{describePistol(GUNS[hiddenGun])}</small>
        </>
      )}
    </div>
  );
}

function describeTerms({ terms, people }: DuelOptions): string {
  const sentences = [
    describeDuelEnd(terms)[1],
    terms.until !== 'joust' && describeAllowedArms(terms),
    DUEL_START_TEXT[terms.start],
    terms.stake > 0 && 'The stake is the winner’s prize, and changes nothing in the fight.',
    people > 0 && 'A crowd that likes a side adds to its rolls, and one that does not takes from them.',
  ];
  return paragraph(sentences);
}

const ARMS = ['own', 'unarmed', ...MATCHED_WEAPONS] as const;
const OWN_ARMS = ['melee', 'ranged', 'firearms'] as const;
const MAGIC = ['magic', 'self-magic', 'none'] as const;
const MAGIC_WORDS = { magic: 'Any', 'self-magic': 'On himself', none: 'None' };

/** What they fight with, and how much magic is allowed besides. */
function Arms({ terms }: { terms: DuelTerms }): JSX.Element {
  const { weapons, matched } = terms;
  const magic = MAGIC.find((kind) => kind === 'none' || termsAllow(terms, kind)) ?? 'none';
  const [spells, others] = [true, false].map((magical) =>
    weapons.filter((kind) => Object.hasOwn(MAGIC_WORDS, kind) === magical),
  );
  const arms = matched ?? (weapons.includes('unarmed') ? 'unarmed' : 'own');
  const arm = (next: (typeof ARMS)[number]): void => {
    if (next === 'own') changeTerms({ matched: undefined, weapons: [...OWN_ARMS, ...spells] });
    else if (next === 'unarmed') changeTerms({ matched: undefined, weapons: [next, ...spells] });
    else changeTerms({ matched: next, weapons: spells });
  };
  return (
    <>
      <Choice label="Arms" lead="Arms" of={ARMS} chosen={arms} onChoose={arm}>
        {(one) => (one === 'own' ? 'Their own' : one === 'unarmed' ? 'Fists' : capitalised(one))}
      </Choice>
      {arms === 'own' && (
        <fieldset class="choice" aria-label="Weapons">
          <span class="lead">Weapons</span>
          {OWN_ARMS.map((kind) => (
            <Checkbox
              key={kind}
              on={weapons.includes(kind)}
              onChange={() => changeTerms({ weapons: toggled(ARMS_KINDS, weapons, kind) })}
            >
              {capitalised(kind)}
            </Checkbox>
          ))}
        </fieldset>
      )}
      <Choice
        label="Magic"
        lead="Magic"
        of={MAGIC}
        chosen={magic}
        onChoose={(next: (typeof MAGIC)[number]) =>
          changeTerms({ weapons: next === 'none' ? others : [...others, next] })
        }
      >
        {(one) => MAGIC_WORDS[one]}
      </Choice>
    </>
  );
}

function Terms(): JSX.Element {
  const { terms, people } = duelChoices.value;
  const { until, hits, safe, start, stake } = terms;
  return (
    <div class="terms-agreed">
      <Choice label="Until" lead="Until" of={DUEL_ENDS} chosen={until} onChoose={(end) => changeTerms({ until: end })}>
        {keyToLabel}
      </Choice>
      {until !== 'first-blood' && hitsToWin(terms) !== null && (
        <Choice label="Hits" lead="Hits" of={HITS} chosen={hits} onChoose={(count) => changeTerms({ hits: count })}>
          {String}
        </Choice>
      )}
      <Choice
        label="Opening"
        lead="Opening"
        of={DUEL_STARTS}
        chosen={start}
        onChoose={(way) => changeTerms({ start: way })}
      >
        {capitalised}
      </Choice>
      <Choice label="Stake" lead="Stake" of={STAKES} chosen={stake} onChoose={(gold) => changeTerms({ stake: gold })}>
        {(gold) => (gold ? formatGold(gold) : 'Honour')}
      </Choice>
      <Choice label="Crowd" lead="Crowd" of={CROWDS} chosen={people} onChoose={(count) => change({ people: count })}>
        {(count) => (count ? capitalised(crowdSizeOf(count).name) : 'None')}
      </Choice>
      {until !== 'joust' && <Arms terms={terms} />}
      <fieldset class="choice" aria-label="Yard">
        <Checkbox on={safe} onChange={() => changeTerms({ safe: !safe })}>
          A safe yard, where no blow kills
        </Checkbox>
      </fieldset>
    </div>
  );
}

export function DuelSetup({ onChoose, onBack }: { onChoose: (text: string) => void; onBack: () => void }): JSX.Element {
  const { terms } = duelChoices.value;
  const text = duelLevel(duelChoices.value);
  const weaponless = terms.weapons.length === 0 && !terms.matched && terms.until !== 'joust';
  const error = weaponless ? 'Allow at least one kind of weapon.' : readLevel(text).problems?.[0].message;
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
          {describeTerms(duelChoices.value)}
        </p>
        <footer>
          <p class="error" role="alert">
            {error}
          </p>
          <button type="button" data-back onClick={onBack}>
            Back
          </button>
          <button type="button" class="primary" disabled={!!error} onClick={() => onChoose(text)}>
            Agree the terms
          </button>
        </footer>
      </div>
    </section>
  );
}
