import { expect, test } from 'vitest';
import { handStrike } from '../../src/battle/combat/hand-strike';
import { apply } from '../../src/battle/core/apply';
import { isLooseHorse, pieceOnNode } from '../../src/battle/core/pieces';
import { startBattle } from '../../src/battle/core/start';
import { viewOf } from '../../src/battle/core/view';
import { isGroundSoldier } from '../../src/battle/transport/carried';
import { spotOf } from '../../src/grid/nav-graph';
import { exposureOf } from '../../src/orders/danger/exposure';
import { threatMapOf } from '../../src/orders/danger/threat-map';
import { threatShading } from '../../src/preview/danger/threat-shading';
import { meanPerAttack } from '../../src/rules/rolls/attack';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { enemyOf } from '../../src/rules/sides';
import { playGame } from '../../src/simulation/simulate';
import { lazy } from '../../src/util/cache';
import { withoutSecrets } from '../support/mixed-battles';
import { LEVELS, trial } from '../support/shipped';

const isAtWar = ({ asking, muster, night, duel, result }) => !asking && !muster && !night && !duel && !result;

/** The state as each turn begins, in battles with bows, guns, riders, ladders and champions. */
const turnStarts = lazy(() =>
  ['defence', 'breach', 'sally', 'escalade', 'champions'].flatMap((name) => {
    const starts = [];
    let state = startBattle(LEVELS[name], 1);
    const onCommand = (command) => {
      state = apply(state, command).state;
      if (command.type === 'end-turn' && isAtWar(state)) starts.push({ name, before: state });
    };
    playGame(LEVELS[name], { ...trial('normal', 'normal'), onCommand });
    return starts.filter((_, turn) => turn % 3 === 0);
  }),
);

test('any strike that a soldier has as his turn begins was foreseen, at no less damage', { tags: 'long' }, () => {
  const faults = [];
  let strikes = 0;
  for (const step of turnStarts()) {
    const { before } = step;
    const view = { ...viewOf(before, before.active), side: enemyOf(before.active) };
    const ready = view.pieces.filter(
      (one) =>
        one.side === before.active &&
        one.kind === 'soldier' &&
        one.actions === 2 &&
        !one.prone &&
        !one.mount?.takingCover,
    );
    for (const target of view.pieces.filter((one) => one.side === view.side && isGroundSoldier(one)))
      for (const enemy of ready) {
        const strike = handStrike(view, enemy, { kind: 'piece', id: target.id });
        if (strike.refused) continue;
        strikes++;
        const [foreseen, real] = [
          exposureOf(view, [target], [enemy]).damage,
          meanPerAttack(strike.attack, strike.soak, (dealt) => dealt),
        ];
        if (foreseen < real - 1e-9)
          faults.push(`${step.name}, round ${before.round}: ${enemy.type} at ${target.type}, ${foreseen} for ${real}`);
      }
  }
  expect(faults).toEqual([]);
  expect(strikes).toBeGreaterThan(200);
});

test('the shading seldom differs from the card, and is the same whatever is hidden', { tags: 'long' }, () => {
  const dice = new SeededDice(seedDice(1));
  const tally = { squares: 0, threatened: 0, missed: 0, imagined: 0, near: 0 };
  for (const { before } of turnStarts()) {
    const view = viewOf(before, before.active);
    const target = view.pieces.find(
      (one) => one.side === view.side && isGroundSoldier(one) && !one.mount && !isLooseHorse(one),
    );
    if (!target) continue;
    expect(threatShading(viewOf(withoutSecrets(before, view.side), view.side), []).levels).toEqual(
      threatShading(view, []).levels,
    );
    const { nav, damage } = threatMapOf(view, target);
    for (let tries = 0; tries < 20; tries++) {
      const node = dice.roll(damage.length) - 1;
      if (pieceOnNode(view, node)) continue;
      const exact = exposureOf(view, [{ ...target, ...spotOf(nav, node) }]).damage;
      tally.squares++;
      tally.threatened += Number(exact > 0);
      tally.missed += Number(exact > 0.3 && damage[node] === 0);
      tally.imagined += Number(exact === 0 && damage[node] > 0.3);
      tally.near += Number(Math.abs(damage[node] - exact) <= 0.3 + exact / 4);
    }
  }
  expect(tally.threatened).toBeGreaterThan(200);
  expect(tally.missed / tally.squares).toBeLessThan(0.02);
  expect(tally.imagined / tally.squares).toBeLessThan(0.02);
  expect(tally.near / tally.squares).toBeGreaterThan(0.75);
});
