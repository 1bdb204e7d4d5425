import { expect, test } from 'vitest';
import { startBattle } from '../../src/battle/core/start';
import { viewOf } from '../../src/battle/core/view';
import { MAIN_ACTIONS, mainActions } from '../../src/preview/action-ranks';
import { buttonsFor } from '../../src/ui/battle/buttons/buttons-for';
import { missingButtons } from '../../src/ui/battle/buttons/missing-buttons';
import { LEVELS } from '../support/shipped';
import { at, meadow, TestBattle } from '../support/test-battle';

function barOf(view, ...pieces) {
  const offered = buttonsFor(view, pieces).map(({ id }) => id);
  const missing = missingButtons(view, pieces, offered).map(({ id, refusal }) => [id, refusal.refused]);
  return { offered, main: mainActions(view, pieces, offered), missing: Object.fromEntries(missing) };
}

const barIn = (battle, id) => barOf(battle.view(battle.get(id).side), battle.get(id));
const duel = (gap) =>
  new TestBattle(meadow(40, 3), { attackers: [at('knight', 0, 1)], defenders: [at('footman', gap, 1)] });

test('the actions put forward follow how near the enemy is', () => {
  expect(barIn(duel(39), 0).main).toEqual(['run', 'storm', 'ready', 'hold']);
  expect(barIn(duel(5), 0).main).toEqual(['attack', 'charge', 'storm', 'ready', 'hold']);
  expect(barIn(duel(1), 0).main).toEqual(expect.arrayContaining(['attack', 'withdraw', 'hold']));
  expect(barIn(duel(1), 0).main).not.toContain('charge');
});

test('using up his actions moves no button', () => {
  expect(barIn(duel(1).set(0, { actions: 0, standardUsed: true }), 0).main).toEqual(barIn(duel(1), 0).main);
});

const WALL = '..F.2.f.\n....2...\n....2...';

test('a garrison is told what its work lacks, and is offered it once there is a breach', () => {
  const battle = new TestBattle(WALL).endTurn();
  expect(barIn(battle, 1).missing).toMatchObject({
    topple: 'No enemy ladder is within reach.',
    barricade: 'No breach is within reach.',
    'drop-stone': expect.stringContaining('He must stand on a wall'),
  });
  const { main, missing } = barIn(battle.raze(4, 1), 1);
  expect([main.includes('barricade'), missing.barricade]).toEqual([true, undefined]);
});

test('an attacker hears of the garrison’s work only where he might try it', () => {
  const battle = new TestBattle(WALL);
  expect(Object.keys(barIn(battle, 0).missing).filter((id) => id !== 'manoeuvres')).toEqual([]);
  expect(barIn(battle.raze(4, 1), 0).missing.barricade).toBe('Only the garrison has timber for that.');
});

test('every kind of piece has three to five actions on the bar, in their usual order, and a short list of the missing', () => {
  for (const name of ['siege', 'escalade', 'sally', 'champions'])
    for (const side of ['attacker', 'defender']) {
      const view = viewOf(startBattle(LEVELS[name], 1), side);
      const own = view.pieces.filter((piece) => piece.side === side);
      const kinds = [...new Map(own.map((piece) => [piece.type, [piece]])).values()];
      for (const pieces of [...kinds, own.filter(({ kind }) => kind === 'soldier')]) {
        const { offered, main, missing } = barOf(view, ...pieces);
        expect(main).toEqual(offered.filter((id) => main.includes(id)));
        expect(main.length).toBeGreaterThanOrEqual(Math.min(MAIN_ACTIONS.least, offered.length));
        expect(main.length).toBeLessThanOrEqual(MAIN_ACTIONS.most);
        expect(Object.keys(missing).length).toBeLessThanOrEqual(10);
        expect(Object.values(missing).filter((why) => /point at/i.test(why))).toEqual([]);
      }
    }
});
