import { expect, test } from 'vitest';
import { nextStepAdvice } from '../../src/text/cards/advice';
import { selectionInstruction } from '../../src/text/cards/selection-advice';
import { promptOn } from '../../src/util/prompts';
import { at, range, TestBattle } from '../support/test-battle';
import { playUnderOrders } from '../support/under-orders';

const STORM = { kind: 'storm', to: { x: 29, y: 7, z: 0 } };

test('an engine that stays selected after the breach stops calling for a storm once one is under way', () => {
  const options = { attackers: [at('catapult-light', 0, 2), at('footman', 5, 5)], defenders: [at('knight', 29, 7)] };
  const battle = new TestBattle(range(30, 8, 24), options)
    .raze(24, 3)
    .arrange((state) => Object.assign(state, { breachedIn: 1 }));
  const told = (...orders) => promptOn('mouse', selectionInstruction([battle.get(0)], battle.view(), new Map(orders)));
  expect(told()).toMatch(/^Widen the breach/);
  expect(told([1, STORM])).toMatch(/Fire at will/);
  expect(told([0, { kind: 'at-will' }])).toMatch(/^It goes on with its order/);
  // The order of a man who has fallen is no storm.
  expect(told([9, STORM])).toMatch(/^Widen the breach/);
});

/** What must be so for each piece of advice to be worth giving. */
// biome-ignore format: a table
const ONLY_WHEN = [
  [/Widen the breach|The way is open/, ({ given, soldiers, isOpen }) => isOpen && soldiers.length > 0 && !given('storm')],
  [/The storm goes on/, ({ given, isOpen }) => isOpen && given('storm')],
  [/foot of a wall/, ({ view, order }) => view.breachedIn === null && (!order || order.kind === 'hold')],
  [/Point at the gate/, ({ view, order }) => view.board.gates.some(({ hp }) => hp > 0) && order?.kind !== 'ram'],
  [/order goes on|goes on with its order/, ({ order }) => !!order],
  [/Your crews keep at it/, ({ given, isOpen }) => !isOpen && ['bombard', 'ram', 'action'].some(given)],
  [/An engine needs orders/, ({ own, orders }) => own.some(({ id, kind }) => kind === 'engine' && !orders.has(id))],
  [/order them to shut it/, ({ view, given }) => view.board.gates.some(({ open }) => open) && !given('gate')],
  [/A ladder is up/, ({ view, soldiers }) => soldiers.length > 0 && view.board.works.some(({ kind }) => kind === 'ladder')],
  [/or oil/, ({ view }) => view.oil > 0],
  [/Fire spreads/, ({ view }) => view.board.hazards.some(({ kind }) => kind === 'fire')],
  [/Hold the breach/, ({ view, soldiers }) => view.breachedIn !== null && soldiers.length > 0],
  [/where the wall will fall/, ({ view }) => view.breachedIn === null && view.pieces.some(({ side, aim }) => side === 'attacker' && aim)],
  [/see what the enemy does/, ({ isOpen }) => !isOpen],
];

test(
  'through whole sieges, from either side, no advice is given that the battle has overtaken',
  { tags: 'long' },
  async () => {
    const [stale, heard] = [[], new Set()];
    await playUnderOrders(({ where, view, orders }) => {
      const own = view.pieces.filter(({ side }) => side === view.side);
      const isOpen =
        view.breachedIn !== null || view.board.works.some(({ kind }) => ['ladder', 'gangway'].includes(kind));
      const given = (kind) => own.some(({ id }) => orders.get(id)?.kind === kind);
      const facts = { view, orders, own, isOpen, given, soldiers: own.filter(({ kind }) => kind === 'soldier') };
      for (const piece of [null, ...own]) {
        const words = promptOn(
          'mouse',
          piece ? selectionInstruction([piece], view, orders) : nextStepAdvice(view, orders),
        );
        for (const [advice, holds] of ONLY_WHEN.filter(([pattern]) => pattern.test(words))) {
          heard.add(advice);
          if (!holds({ ...facts, order: orders.get(piece?.id) })) stale.push(`${where}: ${words}`);
        }
      }
    });
    expect(stale).toEqual([]);
    expect(heard.size).toBeGreaterThanOrEqual(10);
  },
  120_000,
);
