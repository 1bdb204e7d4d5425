import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/ai/decide';
import { freshMemory } from '../../../src/ai/memory';
import { actionPlanAt } from '../../../src/battle/actions/action-table';
import { handStrike } from '../../../src/battle/combat/hand-strike';
import { chanceOfExposure } from '../../../src/battle/systems/duel/cheating';
import { duelLevel } from '../../../src/generator/duel-level';
import { readLevel } from '../../../src/level/read-level';
import { DEFAULT_DUEL_TERMS, MATCHED_WEAPONS } from '../../../src/rules/duel/duel-rules';
import { soldierRow } from '../../../src/rules/kinds';
import { sumModifiers } from '../../../src/rules/rolls/check';
import { playGame } from '../../../src/simulation/simulate';
import { describeClick } from '../../../src/text/cards/describe-click';
import { nounText } from '../../../src/text/names';
import { buttonsFor } from '../../../src/ui/battle/buttons/buttons-for';
import { duel, hero, mage } from '../../support/champion-battle';
import { trial } from '../../support/shipped';
import { at, meadow, named, piece, square, withoutSurrender } from '../../support/test-battle';

const strikeOf = (field, id, target, manner) => handStrike(field.state, field.get(id), target, manner);

const met = (one, other, terms, away = 1) => duel(at(one, 4, 4), at(other, 4 + away, 4), terms).unguarded();
const problemIn = (terms, rest) =>
  readLevel(
    JSON.stringify({
      format: 1,
      name: 'Test',
      map: ['......', '......'],
      attacker: { pieces: [at('battle-mage', 0, 0)] },
      defender: { pieces: [at('battle-mage', 4, 0)] },
      objective: { type: 'duel' },
      duel: terms,
      rounds: 5,
      ...rest,
    }),
  ).problems?.[0].message;

describe('an unarmed duel', () => {
  const brawl = () => met('berserker', 'champion-knight', { weapons: ['unarmed'] });

  test('is fought with fists, for 1d3 and Strength in nonlethal damage, and with no shield', () => {
    const field = brawl().attack(0, piece(1), 10, 3);
    expect(field.events('attack')[0].weapon).toBe('fist');
    expect([field.get(1).hp, field.get(1).effects.nonlethalDamage, field.ac(1)]).toEqual([52, 6, 19]);
  });

  test('allows a trip, which draws no blow from a man who has only his fists', () => {
    expect(brawl().work(0, 'trip', piece(1), 20).get(1).prone).toBe(true);
  });

  test('has its parries at a further −2', () => {
    const field = brawl().stand('ask').attack(0, piece(1));
    expect(named(field.option('parry').modifiers)).toMatchObject({ Parry: -5, Unarmed: -2 });
  });

  test('leaves a man his gun if that is allowed too', () => {
    const { weapon, sidearm } = soldierRow(
      met('pistol-duellist', 'fencer', { weapons: ['unarmed', 'firearms'] }).get(0),
    );
    expect([weapon.noun, sidearm.noun]).toEqual(['pepperbox-pistol', 'fist']);
  });
});

describe('matched weapons', () => {
  test('are the same for both, and each keeps his own skill', () => {
    const field = met('fencer', 'berserker', { matched: 'rapier' });
    const strikes = [strikeOf(field, 0, piece(1)), strikeOf(field, 1, piece(0))];
    expect(strikes.map(({ weapon }) => weapon)).toEqual(['rapier', 'rapier']);
    expect(strikes.map(({ attack }) => named(attack.check.modifiers))).toEqual([
      { 'Base attack': 7, Dexterity: 5, 'Weapon Focus': 1 },
      { 'Base attack': 6, Strength: 3 },
    ]);
  });

  test('bar all else, unless it is listed', () => {
    const why = (weapons) =>
      met('battle-mage', 'fencer', { matched: 'staff', weapons }).whyNot(0, 'magic-missile', piece(1));
    expect([why(undefined), why(['magic'])]).toEqual(['The terms allow no magic.', undefined]);
  });

  test('make a hidden pistol a cheat, even in a duel with pistols', () => {
    const field = met('fencer', 'berserker', { matched: 'pistol', concealed: ['attacker'] });
    expect(chanceOfExposure(field.view(), field.get(0))).toBeGreaterThan(0);
  });

  test.each([...MATCHED_WEAPONS.map((matched) => ({ matched, weapons: [] })), { weapons: ['unarmed', 'self-magic'] }])(
    'the AI fights a duel out with %j',
    (terms) => {
      const teams = { attacker: ['battle-mage'], defender: ['pistol-duellist'] };
      const { level } = readLevel(
        duelLevel({ teams, terms: { ...DEFAULT_DUEL_TERMS, ...terms, until: 'hits' }, people: 0, concealed: [] }),
      );
      expect(playGame(level, trial('normal', 'normal')).state.result.reason).toBe('hits');
    },
  );
});

test('with magic only on himself, a mage can shield himself but cast at nobody else', () => {
  const field = duel([mage(4, 4), hero(4, 5)], hero(9, 4), { weapons: ['melee', 'self-magic'] }).unguarded();
  const refusals = [
    field.whyNot(0, 'magic-missile', piece(2)),
    field.whyNot(0, 'shield-of-faith', piece(1)),
    field.whyNot(0, 'fog-cloud', square(4, 4)),
  ];
  expect(refusals).toEqual(Array(3).fill('The terms allow him magic only on himself.'));
  expect(field.self(0, 'shield-of-faith').ac(0)).toBe(19);
});

describe('a hidden coat pistol', () => {
  const hiding = (gun, away) =>
    met('berserker', 'fencer', { weapons: ['melee'], concealed: ['attacker'], 'hidden-guns': { attacker: gun } }, away);

  test('adds 2 to his check to go unseen', () => {
    const dc = (gun) =>
      sumModifiers(hiding(gun).work(0, 'hidden-pistol', piece(1), 3, 1, 10, 1).events('check')[0].roll.check.against);
    expect(dc('coat-pistol') - dc('snaplock-pistol')).toBe(2);
  });

  test('deals 1d4, within 10 ft', () => {
    const field = hiding('coat-pistol', 2);
    expect(actionPlanAt(field.view(), field.get(0), 'hidden-pistol', piece(1)).strikes[0].attack.damage.dice).toEqual({
      count: 1,
      sides: 4,
    });
    expect(hiding('coat-pistol', 3).whyNot(0, 'hidden-pistol', piece(1))).toBe('It is good for 10 ft.');
  });
});

test.each([
  [{ matched: 'rapier', until: 'joust' }, {}, /Remove "matched"/],
  [{ matched: 'pistol' }, { guns: 'none' }, /"guns" is "none"/],
  [{ weapons: ['self-magic'] }, {}, /none of these weapons/],
  [{ 'hidden-guns': { defender: 'coat-pistol' } }, {}, /Add "defender" to "concealed"/],
])('the terms %j are refused', (terms, rest, message) => {
  expect(problemIn(terms, rest)).toMatch(message);
});

describe('a shot at a neighbour', () => {
  const pressed = (type = 'musketeer') =>
    withoutSurrender(meadow(8, 4), { attackers: [at(type, 2, 2)], defenders: [at('knight', 3, 2)] });
  const shoot = { type: 'attack', piece: 0, target: piece(1), full: false, shoot: true };

  test.each([
    ['musketeer', 'snaplock musket', 11],
    ['crossbowman', 'crossbow', 19],
  ])('by a %s provokes, and is then made with his %s at AC %i', (type, ...shot) => {
    const [blow, { weapon, result }] = pressed(type).do(shoot, 1, 3).events('attack');
    expect([blow.occasion, nounText(weapon), sumModifiers(result.roll.check.against)]).toEqual([
      'opportunity',
      ...shot,
    ]);
  });

  test('is never fired if that blow fells him', () => {
    expect(pressed().do(shoot, 15, 6, 6).events('attack')).toHaveLength(1);
  });

  test('is not what he does unless he is told to', () => {
    expect(pressed().attack(0, piece(1), 2).events('attack')[0].weapon).toBe('short-sword');
  });

  test('is what a pistol duellist does when the terms bar blows', () => {
    const field = met('pistol-duellist', 'pistol-duellist', { weapons: ['firearms'] });
    expect(field.attack(0, piece(1), 10, 4).dealt).toEqual([8]);
  });

  test('is previewed with the odds of the blow that it provokes', () => {
    const field = pressed();
    const { mode } = buttonsFor(field.view(), [field.get(0)]).find(({ name }) => name === 'Point blank');
    const { card, intent } = describeClick(
      { view: field.view(), pick: { spot: field.get(1), piece: 1 }, mode, variant: 0 },
      [field.get(0)],
    );
    expect([intent.commands, card.facts[0]]).toMatchObject([
      [shoot],
      { name: 'First, the knight strikes', value: '80%, for 11.0' },
    ]);
  });

  test('is the AI’s choice against plate, once the blow has been spent', () => {
    const field = pressed().set(0, { gait: 'walk' }).set(1, { reacted: true });
    expect(decide(field.view(), freshMemory('hard', 1)).command).toMatchObject(shoot);
  });
});
