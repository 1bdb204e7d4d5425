import { describe, expect, test } from 'vitest';
import { attackRoutine } from '../../src/battle/combat/attack';
import { footNavOf } from '../../src/battle/core/pieces';
import { nodeOf } from '../../src/grid/nav-graph';
import { exposureOf } from '../../src/orders/danger/exposure';
import { threatMapOf } from '../../src/orders/danger/threat-map';
import { shadeAt } from '../../src/preview/danger/shading';
import { threatShading } from '../../src/preview/danger/threat-shading';
import { hitChance, meanPerAttack } from '../../src/rules/rolls/attack';
import { NO_SOAK } from '../../src/rules/rolls/damage';
import { withPointedDanger } from '../../src/text/cards/danger-card';
import { describeClick } from '../../src/text/cards/describe-click';
import { at, meadow, piece, square, strip, TestBattle } from '../support/test-battle';

const spot = (x, y, z = 0) => ({ x, y, z });
const field = (attackers, defenders, map = meadow(40, 9), more = {}) =>
  new TestBattle(map, { attackers, defenders, ...more });
const exposureAt = (battle, ...place) => exposureOf(battle.view(), [{ ...battle.get(0), ...spot(...place) }]);
const threatsAt = (battle, ...place) =>
  exposureAt(battle, ...place).threats.map(({ weapon, approach }) => `${weapon} ${approach}`);
const shadedAt = (battle, ...place) =>
  threatMapOf(battle.view(), battle.get(0)).damage[nodeOf(footNavOf(battle.state), spot(...place))];

function pointing(battle, pick, selected, shown = {}) {
  const [view, pieces] = [battle.view(), selected.map((id) => battle.get(id))];
  return withPointedDanger(describeClick({ view, pick, mode: 'auto', variant: 0 }, pieces), view, pick, pieces, shown);
}

describe('what an enemy can do next turn', () => {
  test('a footman strikes beside him, charges 12 squares, and reaches no further', () => {
    const battle = field([at('footman', 0, 0)], [at('footman', 30, 4)]);
    expect([29, 17, 16].map((x) => threatsAt(battle, x, 4))).toEqual([['blade stands'], ['blade charges'], []]);
    expect(shadedAt(battle, 17, 4)).toBeCloseTo(exposureAt(battle, 17, 4).damage);
    expect(shadedAt(battle, 16, 4)).toBe(0);
  });

  test('rough ground stops a charge, and a man on the ground only stands and strikes', () => {
    const battle = field(
      [at('footman', 0, 0)],
      [at('footman', 30, 4)],
      strip(`${'.'.repeat(28)}%${'.'.repeat(11)}`, 9),
    );
    expect([24, 23].map((x) => threatsAt(battle, x, 4))).toEqual([['blade moves'], []]);
    battle.set(1, { prone: true });
    expect([29, 27].map((x) => threatsAt(battle, x, 4))).toEqual([['blade stands'], []]);
  });

  test('a bow reaches a move beyond bowshot, but a crossbow that must be loaded does not', () => {
    const battle = field([at('footman', 0, 0)], [at('crossbowman', 35, 4)]);
    expect([11, 5, 4].map((x) => threatsAt(battle, x, 4))).toEqual([['bow stands'], ['bow moves'], []]);
    expect([5, 4].map((x) => shadedAt(battle, x, 4) > 0)).toEqual([true, false]);
    battle.set(1, { loaded: false });
    expect([11, 10].map((x) => threatsAt(battle, x, 4))).toEqual([['bow stands'], []]);
    expect(shadedAt(battle, 10, 4)).toBe(0);
  });

  test('an empty musket threatens only with its owner’s blade', () => {
    const battle = field([at('footman', 0, 0)], [at('musketeer', 30, 4)]);
    expect(threatsAt(battle, 15, 4)).toEqual(['gun stands']);
    battle.set(1, { loaded: false, gun: { ...battle.get(1).gun, charges: 0 } });
    expect([15, 25].map((x) => threatsAt(battle, x, 4))).toEqual([[], ['blade moves']]);
  });

  test('the damage is that of the shot which he then makes, and trees lessen it', () => {
    const map = [meadow(40, 4), `${'.'.repeat(12)}T${'.'.repeat(27)}`, meadow(40, 4)].join('\n');
    const battle = field([at('footman', 10, 4)], [at('archer', 20, 4)], map);
    const [inTrees, shaded, inTheOpen] = [
      exposureAt(battle, 12, 4),
      shadedAt(battle, 12, 4),
      exposureAt(battle, 13, 4),
    ];
    battle.walk(0, 12, 4).endTurn();
    const [{ attack }] = attackRoutine(battle.view(), battle.get(1), piece(0), false);
    expect(inTrees.damage).toBeCloseTo(meanPerAttack(attack, NO_SOAK, (dealt) => dealt));
    expect(shaded).toBeCloseTo(inTrees.damage);
    expect(inTrees.damage).toBeLessThan(inTheOpen.damage);
    expect(exposureOf(battle.view('attacker'), [{ ...battle.get(0), hp: 1 }]).deathChance).toBeCloseTo(
      hitChance(attack),
    );
  });

  test('two archers kill a man with one hit point unless both miss', () => {
    const battle = field([at('footman', 10, 4)], [at('archer', 20, 0), at('archer', 20, 8)]).set(0, { hp: 1 });
    const one = exposureOf(battle.view(), [battle.get(0)], [battle.get(1)]).deathChance;
    expect(exposureAt(battle, 10, 4).deathChance).toBeCloseTo(1 - (1 - one) ** 2);
  });

  test('a blade on a wall drops a stone at its foot, and may have oil', () => {
    const battle = field([at('footman', 0, 0)], [at('footman', 5, 2)], strip('.....3...', 5));
    expect([4, 3].map((x) => threatsAt(battle, x, 2))).toEqual([['stone stands'], []]);
    expect(shadedAt(battle, 4, 2)).toBeCloseTo(exposureAt(battle, 4, 2).damage);
    expect([4, 3, 2].map((x) => exposureAt(battle, x, 2).oil > 0)).toEqual([true, true, false]);
  });

  test('only as many blades are counted as can get at him', () => {
    const defenders = [5, 6, 7].map((x) => at('footman', x, 1));
    expect(threatsAt(field([at('footman', 0, 1)], defenders, '333333333\n.........\n333333333'), 2, 1)).toHaveLength(1);
  });

  test('a catapult threatens nothing until it has aimed, and then its mark most of all', () => {
    const battle = field([at('footman', 0, 0)], [at('catapult-light', 35, 3)]);
    expect(threatsAt(battle, 10, 4)).toEqual([]);
    battle.endTurn().layOn(1, square(10, 4)).endTurn();
    const [mark, beside] = [exposureAt(battle, 10, 4).damage, exposureAt(battle, 11, 4).damage];
    expect(mark).toBeGreaterThan(beside * 5);
    expect(beside).toBeGreaterThan(0);
    expect(shadedAt(battle, 10, 4)).toBeCloseTo(mark);
    expect(threatsAt(battle, 25, 4)).toEqual([]);
  });

  test('a light ballista needs no aim, and a mage casts', () => {
    expect(threatsAt(field([at('footman', 0, 0)], [at('ballista-light', 35, 3)]), 2, 4)).toEqual(['engine stands']);
    expect(threatsAt(field([at('footman', 0, 0)], [at('battle-mage', 35, 3)]), 2, 4)).toEqual(['spell stands']);
  });
});

describe('on the card and the board', () => {
  const archers = [at('archer', 35, 0), at('archer', 35, 4), at('archer', 35, 8)];

  test('a move says what it walks into, and warns when that may kill', () => {
    const battle = field([at('footman', 3, 4)], archers);
    const dangerAt = (x) => pointing(battle, { spot: spot(x, 4) }, [0]).card.danger;
    expect(dangerAt(1)).toEqual({ level: 'none', text: 'No enemy in sight reaches here.' });
    expect(dangerAt(15).text).toMatch(/^3 bows reach here, about \d damage\./);
    battle.set(0, { hp: 2 });
    expect(dangerAt(15)).toEqual({ level: 'grave', text: expect.stringMatching(/If all attack, he dies .*in \d/) });
  });

  test('a storm says whom its danger is worked out for', () => {
    const battle = field([at('footman', 3, 4), at('footman', 3, 5)], archers);
    const pointer = { view: battle.view(), pick: { spot: spot(15, 4) }, mode: 'storm', variant: 0 };
    const { card } = describeClick(pointer, [battle.get(0), battle.get(1)]);
    expect(card.danger.text).toMatch(/^3 bows reach here, about \d damage to a lone footman\./);
  });

  test('a move into a fire says so', () => {
    const battle = field([at('footman', 3, 4)], archers).arrange(({ board }) =>
      board.hazards.push({ kind: 'fire', ...spot(1, 4) }),
    );
    expect(pointing(battle, { spot: spot(1, 4) }, [0]).card.warning).toMatch(/fire|burn/i);
  });

  test('a march, a group’s march and an engine’s move say what they walk into', () => {
    const battle = field([at('footman', 0, 4), at('footman', 0, 5), at('ram-large', 14, 0)], archers);
    for (const [selected, x] of [
      [[0], 25],
      [[0, 1], 25],
      [[2], 16],
    ])
      expect(pointing(battle, { spot: spot(x, 1) }, selected).card.danger.text).toMatch(/^3 bows reach here/);
  });

  test('pointing at an enemy shows his moves and his reach apart, and what he would do', () => {
    const battle = field([at('footman', 12, 4)], archers);
    const { card, marks } = pointing(battle, { spot: spot(35, 4), piece: 2 }, []);
    const shades = (shading) => [23, 22, 5, 4].map((x) => shadeAt(shading, spot(x, 4)));
    expect([shades(marks.enemyReach.moves), shades(marks.enemyReach.strikes)]).toEqual([
      [1, 0, 0, 0],
      [1, 1, 1, 0],
    ]);
    expect(card.facts).toContainEqual({ name: 'Range', value: '{120 ft}' });
    expect(card.danger.text).toMatch(/^Next turn he can shoot your footman/);
    expect(pointing(battle, { spot: spot(35, 4), piece: 2 }, [0]).marks.enemyReach.isQuiet).toBe(true);
  });

  test('the shading is by the share of the selected man’s health', () => {
    const battle = field([at('footman', 0, 4), at('footman', 0, 5)], archers).set(0, { hp: 1 });
    const levelFor = (...selected) => shadeAt(threatShading(battle.view(), selected), spot(12, 4));
    expect(levelFor(battle.get(0))).toBe(4);
    expect(levelFor()).toBe(levelFor(battle.get(1)));
    expect(levelFor()).toBeLessThan(3);
  });

  test('an enemy who is out of sight threatens nothing', () => {
    const battle = field([at('footman', 0, 4)], archers, meadow(40, 9), { fog: true });
    expect(threatShading(battle.view(), []).levels.some(Boolean)).toBe(false);
    expect(pointing(battle, { spot: spot(10, 4) }, [0], { threat: true }).marks.incoming).toEqual([]);
  });

  test('the sight from a square gives the odds of the shot that he would have there', () => {
    const map = [strip(`${'.'.repeat(8)}3${'.'.repeat(21)}`, 6), meadow(30, 3)].join('\n');
    const battle = field([at('archer', 6, 3)], [at('footman', 22, 7)], map);
    const sightFrom = (x, y) => pointing(battle, { spot: spot(x, y) }, [0], { sight: true }).marks.sight;
    expect(sightFrom(7, 1).odds).toEqual([]);
    const { odds, area } = sightFrom(6, 7);
    expect([spot(22, 7), spot(10, 1)].map((place) => shadeAt(area, place))).toEqual([2, 0]);
    const [{ attack }] = attackRoutine(battle.walk(0, 6, 7).view(), battle.get(0), piece(1), false);
    expect(odds).toEqual([{ enemy: battle.get(1), hit: hitChance(attack) }]);
  });
});
