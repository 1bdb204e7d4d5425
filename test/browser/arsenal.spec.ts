import { expect } from '@playwright/test';
import { test } from './player';

const at = (type, x, y, rest) => ({ type, at: [x, y], ...rest });

/** A wall that nothing here can breach, with a hall behind it. */
function castle(attackers, defenders, rest) {
  const row = (y) => `${'.'.repeat(14)}H${y === 3 || y === 10 ? '/' : '.'}${'.'.repeat(8)}`;
  return {
    format: 1,
    name: 'Hewn Hold',
    map: Array.from({ length: 14 }, (_, y) => row(y)),
    legend: { H: { wall: 'hewn-stone', height: 3 } },
    buildings: [{ id: 'hall', at: [19, 6], size: 'huge', door: 'west' }],
    attacker: { pieces: attackers },
    defender: { pieces: defenders, oil: 1 },
    objective: { type: 'capture', target: 'hall' },
    rounds: 12,
    fog: false,
    ...rest,
  };
}

const knights = (x, y, count) => Array.from({ length: count }, (_, place) => at('knight', x, y + place));

async function stormTheHall(player) {
  await player.press('q');
  await player.clickAt(20.5, 7.5, 2.5);
  const result = await player.playToTheEnd();
  await expect(result.getByRole('heading')).toHaveText('Victory');
  await expect(result).toContainText(/had a way over the wall in round \d+, with no breach/);
  await player.choose('Tables');
  await expect(result.getByRole('img', { name: 'There was no breach.' })).toBeVisible();
}

test('a wall is taken by ladder, with no breach', async ({ player }) => {
  await player.open(castle([at('ladder-huge', 5, 6), ...knights(3, 5, 4)], [at('footman', 22, 12)]));
  await player.button('Huge ladder').click();
  await player.pointAt(14, 7.5, 1.5);
  await expect(player.card).toContainText(/Raise the ladder.*Begins next turn, and takes 2 turns/);
  await player.clickAt(14, 7.5, 1.5);
  await player.goOnUntil('Your huge ladder is against the wall.');
  await stormTheHall(player);
});

test('men board a tower, ride it to the wall and take the hall', { tag: '@diorama' }, async ({ player }) => {
  await player.open(castle([at('tower-large', 4, 6), ...knights(3, 5, 4)], [at('footman', 22, 12)]));
  await player.button('Knights').click();
  await player.act('Board');
  await player.clickAt(5, 7, 1.5);
  await expect(player.button('Knights ×4')).toContainText('In the tower');
  await player.button('Large siege tower').click();
  await player.clickAt(14, 7.5, 1.5);
  await player.goOnUntil('Your tower’s ramp is down.');
  await stormTheHall(player);
});

test('a defender pours oil on a ladder party, and sees the odds first', async ({ player }) => {
  await player.open(
    castle([at('ladder-large', 12, 6), at('knight', 0, 0)], [at('footman', 14, 6)], { first: 'defender' }),
    'Defend',
  );
  await player.button('Footman').click();
  await player.act('Oil ×1');
  await player.pointAt(13.5, 6.5, 0);
  await player.toggleDetails();
  await expect(player.card).toContainText(/Pour boiling oil.*2 men caught.*Reflex DC 15/);
  await player.clickAt(13.5, 6.5, 0);
  await expect(player.log).toContainText('Your footman pours boiling oil.');
  await expect(player.log).toContainText('Their large ladder catches fire.');
});

test('a catapult changes to alchemist’s fire, and sets a hall alight', async ({ player }) => {
  const catapult = at('catapult-light', 2, 6, { shot: { 'alchemists-fire': 9 }, crew: ['master-engineer', 'ogre'] });
  await player.open(castle([catapult], [at('footman', 22, 0)]));
  await player.button('Light catapult').click();
  await player.act('Ammo');
  await player.button('Alchemist’s fire ×9').click();
  await player.waitForTurn();
  await player.pointAt(20.5, 7.5, 2.5);
  await expect(player.card).toContainText(/Hall.*14\.0 damage a hit.*sets it alight.*Nobody of yours sees that square/);
  await player.clickAt(20.5, 7.5, 2.5);
  await player.goOnUntil('The hall catches fire.');
});
