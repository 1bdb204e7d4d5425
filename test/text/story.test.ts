import { describe, expect, test } from 'vitest';
import { apply } from '../../src/battle/core/apply';
import { eventsFor } from '../../src/battle/core/event';
import { narrateEvents } from '../../src/text/log/narrate';
import { BattleStory, rollsBehind } from '../../src/text/story/battle-story';
import { isGrave } from '../../src/text/story/story-line';
import { storyOf } from '../../src/text/story/turn-story';
import { anyBattle } from '../support/any-level';
import { arrange, GAME_MASTER, HOTSEAT, matchOf } from '../support/match';
import { randomPlay } from '../support/random-play';
import { at, levelFrom, meadow, piece, square, strip, withoutSurrender } from '../support/test-battle';

const END = { type: 'end-turn' };
const textsOf = (lines) => lines.map(({ text }) => text);

/** Each archer shoots once at the footman across from him, with the dice given. */
function volley(...dice) {
  const field = withoutSurrender(strip('A...f', dice.length));
  return dice.map((faces, id) => eventsFor('defender', field.attack(id, piece(dice.length + id), ...faces).emitted));
}

describe('a volley', () => {
  test('is one line, which opens into each of its rolls and has the place of each shot', () => {
    const commands = volley([2], [19, 3], [3], [18, 4]);
    const [line, ...others] = storyOf(commands, 'defender');
    expect([line.text, others]).toEqual(['Their 4 archers shoot at your footmen: 2 hit for 7 damage.', []]);
    expect(rollsBehind(line, 'defender')).toEqual(commands.flatMap((events) => narrateEvents(events, 'defender')));
    expect(line.places.map(({ y }) => y)).toEqual([0.5, 1.5, 2.5, 3.5]);
    expect(isGrave(line)).toBe(false);
  });

  test('is grave when a man falls, and says whose loss it is', () => {
    const [line] = storyOf(volley([2], [20, 19, 8, 8, 8]), 'defender');
    expect(line.text).toBe('Their 2 archers shoot at your footmen: one hits for 24 damage, 1 man falls.');
    expect([isGrave(line), line.hurts]).toEqual([true, 'defender']);
  });

  test('of one shot is told as a shot', () => {
    expect(textsOf(storyOf(volley([2]), 'defender'))).toEqual(['Their archer misses your footman.']);
    expect(textsOf(storyOf(volley([20, 19, 8, 8, 8]), 'all'))).toEqual([
      'The attacker’s archer lands a critical hit on the defender’s footman for 24 damage, and he falls.',
    ]);
  });
});

describe('a lobbed stone', () => {
  function told(row, target, defenders) {
    const attackers = [at('catapult-light', 0, 1, { loaded: true })];
    const field = withoutSurrender(strip(row, 5), { attackers, defenders });
    field.layOn(0, target);
    const dice = { roll: (sides) => (sides === 20 ? 19 : 3) };
    const { events } = apply(field.state, { type: 'fire', piece: 0, target }, dice);
    return storyOf([eventsFor('attacker', events)], 'attacker')[0].text;
  }
  const [open, walled] = ['.'.repeat(24), `${'.'.repeat(16)}2222....`];

  test('names the engine that it falls on, and tells its crew’s wounds apart', () => {
    const hit = 'Your light catapult hits their light catapult for 7 damage; 6 damage to its crew';
    const texts = [open, walled].map((row) => told(row, square(16, 1), [at('catapult-light', 16, 1)]));
    expect(texts).toEqual([`${hit}.`, `${hit}; 4 damage to the stone wall.`]);
  });

  test('says so when it falls on nobody', () => {
    expect(told(open, square(16, 1), [at('footman', 23, 4)])).toBe(
      'Your light catapult hits the ground, and does no harm.',
    );
  });
});

test('one stone that opens several stacks is one breach, with the place of each', () => {
  const wall = (y) => ({ noun: 'stone-wall', at: { x: 5, y, z: 1 }, substance: 'stone' });
  const fall = (y) => [
    { type: 'cube-fell', who: wall(y), lost: 2, left: 0, course: 0 },
    { type: 'breach', who: wall(y) },
  ];
  const lines = storyOf([[1, 2, 3].flatMap(fall)], 'attacker');
  expect(textsOf(lines)).toEqual(['The stone wall loses 6 blocks.', 'The stone wall is breached!']);
  expect([lines.map(isGrave), lines[1].places.length]).toEqual([[false, true], 3]);
});

describe('the story of a battle', () => {
  const level = levelFrom(meadow(8, 4), {
    attackers: [at('ram-large', 0, 0), at('archer', 0, 3)],
    defenders: [at('knight', 2, 0), at('archer', 7, 3)],
    first: 'defender',
  });
  const recent = (story, { history }, to = history.length) => story.recent(to, 40);

  test('a damaged ram is a headline for a whole round, and quiet turns have no headings', () => {
    const match = matchOf(level, HOTSEAT);
    arrange(match, ({ pieces: [ram] }) => Object.assign(ram, { hp: ram.hp / 2 + 1 }));
    match.command([{ type: 'attack', piece: 2, target: piece(0) }]);
    const story = new BattleStory(match.history, 'attacker');
    const headlines = [0, 1, 2, 3].map(() => {
      const now = textsOf(recent(story, match).headlines);
      match.command([END]);
      return now;
    });
    const damaged = ['Your large ram is badly damaged.'];
    expect(headlines).toEqual([damaged, damaged, damaged, []]);
    expect(textsOf(recent(story, match).lines)).toEqual([
      'Round 1: their turn',
      expect.stringMatching(/^Their knight hits your large ram for \d+ damage\.$/),
      ...damaged,
      'Round 3: their turn',
    ]);
  });

  test('it reads only what is new, and follows an undo and a step back', () => {
    const match = matchOf(level, GAME_MASTER);
    const story = new BattleStory(match.history, 'all');
    const shoot = () => match.command([{ type: 'attack', piece: 3, target: piece(1) }]);
    const strike = () => match.command([{ type: 'attack', piece: 2, target: piece(0) }]);
    const afresh = (to) => recent(new BattleStory(match.history, 'all'), match, to);
    shoot();
    const [, shot] = recent(story, match).lines;
    strike();
    expect(recent(story, match).lines[1]).toBe(shot);
    match.undo();
    match.undo();
    strike();
    shoot();
    for (const to of [2, 0, 1, 2]) expect(recent(story, match, to)).toEqual(afresh(to));
    expect(recent(story, match).lines[1].text).toMatch(/knight/);
  });
});

test('in any battle the story has no dice, and every exact line is behind one of its lines', { tags: 'long' }, () => {
  const exact = (lines) => lines.map(({ text }) => text.replace(/ \(×\d+\)$/, ''));
  for (let seed = 1; seed <= 25; seed++) {
    const commands = [...randomPlay(anyBattle(seed), seed)].map(({ outcome }) => eventsFor('attacker', outcome.events));
    const lines = storyOf(commands, 'attacker');
    const behind = new Set(exact(lines.flatMap((line) => rollsBehind(line, 'attacker'))));
    const jargon = /\b(DC|AC|\d*d\d+|hardness|save|hp|cubes?|undefined|null|NaN)\b/;
    expect(textsOf(lines).filter((text) => jargon.test(text))).toEqual([]);
    const logged = exact(commands.flatMap((events) => narrateEvents(events, 'attacker')));
    expect(logged.filter((text) => !behind.has(text))).toEqual([]);
  }
});
