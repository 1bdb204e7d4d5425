import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/ai/decide';
import { freshMemory } from '../../../src/ai/memory';
import { handStrike } from '../../../src/battle/combat/hand-strike';
import { apply } from '../../../src/battle/core/apply';
import { speedOf } from '../../../src/battle/movement/speed';
import { stayInSaddleCheck } from '../../../src/battle/systems/cavalry/unhorse';
import { hitChance, hitChancesInTurn, outcomeChances, rollAttack } from '../../../src/rules/rolls/attack';
import { sumModifiers } from '../../../src/rules/rolls/check';
import { buttonsFor } from '../../../src/ui/battle/buttons/buttons-for';
import { at, meadow, named, piece, withoutSurrender } from '../../support/test-battle';

const open = (attackers, defenders, rest) => withoutSurrender(meadow(30, 12), { attackers, defenders, ...rest });
const strikeOf = (field, id, target, manner) => handStrike(field.state, field.get(id), target, manner);
const horse = (id) => ({ kind: 'mount', id });

const self = (field, id, action, ...rolls) => field.work(id, action, piece(id), ...rolls);
const jobsChosen = (field, most = 6) => {
  const actions = [];
  let memory = freshMemory('hard', 1);
  for (let step = 0; step < most; step++) {
    const { command, memory: next } = decide(field.view(), memory);
    if (command.type === 'end-turn') break;
    actions.push(command.action ?? command.type);
    [field.state, memory] = [apply(field.state, command, { roll: (sides) => (sides === 20 ? 15 : 1) }).state, next];
  }
  return actions;
};

describe('Mounted Combat', () => {
  const pressed = () => open([at('knight', 2, 2), at('knight', 2, 3)], [at('banner-knight', 3, 2)]);

  test('negates a hit on the horse with a Ride check that is higher, and not one that ties', () => {
    expect(pressed().attack(0, horse(2), 10, 11).dealt).toEqual([]);
    expect(pressed().attack(0, horse(2), 10, 10, 1, 1).dealt).toEqual([6]);
  });

  test('is tried once a round, and never for the rider or while he is flat-footed', () => {
    const field = pressed().attack(0, horse(2), 10, 20);
    expect(field.attack(1, horse(2), 10, 1, 1).dealt).toEqual([6]);
    expect(strikeOf(field.nextRound(), 0, horse(2)).attack.negation).toBeDefined();
    expect(strikeOf(field, 0, piece(2)).attack.negation).toBeUndefined();
    expect(strikeOf(field.set(2, { flatFooted: true }), 0, horse(2)).attack.negation).toBeUndefined();
  });

  test('leaves a later blow likelier, by the chance that the first used it up', () => {
    const { attack } = strikeOf(pressed(), 0, horse(2));
    const [guarded, plain] = [hitChance(attack), 0.75];
    expect(hitChancesInTurn([attack, attack])).toEqual([
      guarded,
      expect.closeTo((1 - plain) * guarded + plain * plain),
    ]);
  });

  test('has odds that are those of every way the dice can fall', () => {
    const { attack } = strikeOf(pressed(), 0, horse(2));
    const counts = { mishap: 0, miss: 0, hit: 0, critical: 0 };
    for (let dice = 0; dice < 8000; dice++) {
      const left = [1, 20, 400].map((place) => (Math.floor(dice / place) % 20) + 1);
      counts[rollAttack({ roll: () => left.shift() }, attack).outcome]++;
    }
    for (const [outcome, chance] of Object.entries(outcomeChances(attack)))
      expect(chance).toBeCloseTo(counts[outcome] / 8000, 10);
  });
});

describe('staying in the saddle', () => {
  const struck = (type) => open([at('footman', 2, 2)], [at(type, 3, 2)]);

  test('is a check at DC 5 for a wounded rider, who is thrown if he fails', () => {
    expect(struck('squire').attack(0, piece(1), 15, 1, 4).get(1).mount).toBeDefined();
    expect(struck('squire').attack(0, piece(1), 15, 1, 3, 20).get(1)).toMatchObject({ prone: true, hp: 8 });
  });

  test('is not rolled for a wound to the horse, or by one who cannot fail', () => {
    expect(struck('squire').attack(0, horse(1), 15, 1).events('check')).toEqual([]);
    expect(struck('lancer').attack(0, piece(1), 15, 1).events('check')).toEqual([]);
  });

  test('has +2 in a military saddle', () => {
    expect(sumModifiers(stayInSaddleCheck(struck('lancer').get(1)).modifiers)).toBe(9);
  });

  test('is rolled when his horse bolts', () => {
    const field = struck('squire').endTurn();
    field.set(1, { actions: 0, mount: { ...field.get(1).mount, type: 'horse', panicked: true } });
    expect(self(field, 1, 'bolt', 3, 20).get(1).mount).toBeUndefined();
  });
});

describe('spurring', () => {
  const riding = () => open([at('lancer', 0, 2)], [at('footman', 20, 2)]);

  test('at DC 15 gives 10 ft for a round, and costs the horse 1d3', () => {
    const field = self(riding(), 0, 'spur', 8, 3);
    expect([speedOf(field.get(0)), field.get(0).mount.hp, field.get(0).actions]).toEqual([12, 12, 2]);
    expect(speedOf(field.nextRound().get(0))).toBe(10);
  });

  test('takes his move action even if it fails, so he has no charge and no second try', () => {
    const field = self(riding(), 0, 'spur', 7);
    expect([speedOf(field.get(0)), field.get(0).mount.hp]).toEqual([10, 15]);
    expect([field.whyNot(0, 'spur', piece(0)), field.why({ type: 'charge', piece: 0, target: piece(1) })]).toEqual([
      expect.stringMatching(/used an action/),
      expect.stringMatching(/no time to charge/),
    ]);
  });

  test('comes before he moves', () => {
    expect(riding().walk(0, 2, 2).whyNot(0, 'spur', piece(0))).toMatch(/before/);
  });

  test('is what the AI does to get at a bowman who is just out of reach', () => {
    expect(jobsChosen(open([at('lancer', 0, 2)], [at('archer', 25, 2)])).slice(0, 3)).toEqual([
      'spur',
      'move',
      'attack',
    ]);
  });
});

describe('taking cover', () => {
  const hidden = (die = 5) => self(open([at('horse-archer', 2, 2)], [at('archer', 12, 2)]), 0, 'take-cover', die);

  test('at DC 15 gives the rider +4 AC, and his horse none', () => {
    const cover = (field, target) => named(strikeOf(field, 1, target).attack.check.against)['Cover: his horse'];
    expect([cover(hidden(), piece(0)), cover(hidden(), horse(0)), cover(hidden(4), piece(0))]).toEqual([
      4,
      undefined,
      undefined,
    ]);
    expect(hidden(4).whyNot(0, 'take-cover', piece(0))).toMatch(/one try/);
  });

  test('stops his attacks until he sits up, which leaves him one', () => {
    const field = hidden().nextRound();
    const why = (full) => field.why({ type: 'attack', piece: 0, target: piece(1), full });
    expect([why(false), field.why({ type: 'ready', piece: 0 })]).toEqual(
      Array(2).fill(expect.stringMatching(/sit up/)),
    );
    self(field, 0, 'sit-up');
    expect([why(false), why(true)]).toEqual([undefined, expect.stringMatching(/no time for all his attacks/)]);
  });

  test('is what the AI’s wounded horse archer does after he has shot, and he sits up to shoot again', () => {
    const field = open([at('horse-archer', 2, 2)], [at('knight', 29, 11), at('crossbowman', 12, 2)]).set(0, { hp: 4 });
    expect(jobsChosen(field).at(-1)).toBe('take-cover');
    expect(jobsChosen(field.nextRound())[0]).toBe('sit-up');
  });
});

test('the buttons give the odds of each check', () => {
  const field = open([at('lancer', 0, 2)], [at('footman', 20, 2)]);
  const { choices } = buttonsFor(field.view(), [field.get(0)]).find(({ name }) => name === 'Horse');
  expect(choices.map(({ name }) => name)).toEqual(expect.arrayContaining(['Spur 65%', 'Take cover 65%']));
});
