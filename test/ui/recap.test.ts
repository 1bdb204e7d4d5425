import { describe, expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { narrateEvents } from '../../src/text/log/narrate';
import { recapOf } from '../../src/text/story/recap';
import { BattleController } from '../../src/ui/battle/battle-controller';
import { handoffText } from '../../src/ui/session/handoff-text';
import { anyBattle } from '../support/any-level';
import { arrange, HOTSEAT, matchOf, matchOn } from '../support/match';
import { randomPlay } from '../support/random-play';
import { battleControllerFor } from '../support/screen';
import { at, levelFrom, meadow, piece, range, square, withoutSurrender } from '../support/test-battle';

const NOTHING = 'You saw nothing stir.';
const END = { type: 'end-turn' };
const recapFor = (side, { emitted }) => recapOf([eventsFor(side, emitted)], side);

test('the recap tells of a dropped stone and of a fireball', () => {
  const options = { attackers: [at('giant', 0, 1)], defenders: [at('footman', 3, 2)], first: 'defender' };
  const stone = withoutSurrender(range(6, 4, 3), options).work(1, 'drop-stone', square(2, 2), [3, 4], 2);
  expect(recapFor('attacker', stone)).toBe('Their footman drops a stone. 7 damage to your giant.');

  const fire = withoutSurrender(meadow(14, 4), {
    attackers: [at('battle-mage', 0, 1)],
    defenders: [at('giant', 10, 0)],
  });
  fire.work(0, 'fireball', square(11, 1), [1, 1, 1, 1, 1, 1], 2);
  expect(recapFor('defender', fire)).toMatch(/^Their battle mage casts fireball\. 6 damage to your giant\./);
});

test('the recap says that nothing stirred only if the log has no line, and never drops a wound', {
  tags: 'long',
}, () => {
  const quiet = new Set();
  for (let seed = 1; seed <= 15; seed++) {
    for (const { before, outcome } of randomPlay(anyBattle(seed), seed)) {
      const side = before.active === 'attacker' ? 'defender' : 'attacker';
      const events = eventsFor(side, outcome.events);
      const recap = recapOf([events], side);
      if (narrateEvents(events, side).some(({ weight }) => weight !== 'heading')) expect(recap).not.toBe(NOTHING);
      if (events.some(({ type, who, dealt }) => type === 'harmed' && who.side === side && dealt > 0))
        expect(recap).toMatch(/[1-9]\d* damage/);
      quiet.add(recap === NOTHING);
    }
  }
  expect(quiet.size).toBe(2);
});

describe('in a hotseat challenge', () => {
  const armies = { attackers: [at('champion-knight', 1, 1)], defenders: [at('fencer', 6, 1)] };
  const challenged = () => {
    const match = matchOf(levelFrom(meadow(10, 4), { ...armies, fog: true }), HOTSEAT);
    match.command([{ type: 'action', piece: 0, action: 'challenge', target: piece(1) }]);
    return match;
  };

  test('the cover says whose turn it is, and who has to choose', () => {
    const match = challenged();
    expect(handoffText(match.view, false)).toEqual({
      next: 'choice',
      line: 'The attacker’s turn: the defender has a choice to make',
    });
    match.command([{ type: 'answer', option: 0 }]);
    expect(handoffText(match.view, false).line).toMatch(/^The attacker’s turn: force/);
  });

  test('each player is shown what he missed, once, and the enemy’s turn is summed up', async () => {
    const match = challenged();
    const shownFrom = () => new BattleController(match, () => {}).index.value;
    expect(shownFrom()).toBe(0);
    expect((await battleControllerFor(match)).recap.summary.value).toBe('Their champion knight calls out your fencer.');
    match.command([{ type: 'answer', option: 0 }]);
    expect(shownFrom()).toBe(1);
    expect((await battleControllerFor(match)).recap.summary.value).toBeNull();
    match.command([END]);
    expect(shownFrom()).toBe(2);
    expect((await battleControllerFor(match)).recap.summary.value).toMatch(
      /calls out your fencer\. Your fencer comes out to fight\./,
    );
  });
});

describe('once the battle is over', () => {
  const level = levelFrom('A.3..\n..3.k\n..3.f', { fog: true });
  const texts = (battle) => battle.story.value.everyRoll(battle.index.value).map(({ text }) => text);

  test('the log and the field hide nothing', async () => {
    const match = matchOn(level);
    arrange(match, ({ pieces }) => Object.assign(pieces[2], { hp: 1, burning: true }));
    const battle = await battleControllerFor(match);
    while (match.history.snapshot.state.pieces.length === 3) await battle.submit({ commands: [END] });
    expect(texts(battle).join()).not.toMatch(/footman/);
    await battle.submit({ commands: [{ type: 'concede' }] });
    expect(texts(battle)).toEqual(expect.arrayContaining(['Their footman falls.', 'Defeat']));
    expect(battle.recentStory.value.lines.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/damage to their footman, 1 man falls/),
    );
    expect(battle.view.value.pieces.map(({ type }) => type)).toEqual(['archer', 'knight']);
  });

  test('a hotseat log names the winner, as the result does', async () => {
    const battle = await battleControllerFor(matchOf(level, HOTSEAT));
    await battle.submit({ commands: [{ type: 'concede' }] });
    expect(texts(battle).at(-1)).toBe('The defender wins');
  });
});
