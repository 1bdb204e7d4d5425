import { scatterDice } from '../../../grid/scatter';
import {
  AREA_AC,
  CANNON_WOUND,
  CLASSIC_DC,
  classicRangePenalty,
  MOVEMENT_MODIFIERS,
  REPEAT_SHOT,
  SCATTER_ON_HIT,
  SCATTER_ON_MISS,
  SIZE_MODIFIERS,
} from '../../../rules/engines/classic-rules';
import type { EngineType } from '../../../rules/engines/engines';
import { BROKEN_MISFIRE, LAID_FLAT_PENALTY, NO_SIGHT_PENALTY, OVERSIZE, RANGING } from '../../../rules/engines/gunnery';
import { SOLID_SHOT } from '../../../rules/engines/munitions';
import { RANGED_ENGINES } from '../../../rules/engines/ranged-engines';
import { MISFIRES } from '../../../rules/firearms/handling';
import { diceName } from '../../../rules/rolls/dice';
import { distanceText, squaresText } from '../../../util/distance';
import { signed } from '../../../util/words';
import { AMMUNITION_COLUMNS, BUILD_COLUMNS, engineTable, MISFIRE_COLUMNS, USE_COLUMNS } from '../engine-columns';
import type { RulebookEntry } from '../entry';
import { diceOf, listOf } from '../format';

const RANGED = Object.keys(RANGED_ENGINES) as EngineType[];
const { firedrake, firewyrm } = RANGED_ENGINES;

function perMiss(bonus: number): string {
  return `${signed(bonus)}, up to ${signed(bonus * RANGING.misses)}`;
}

export const RANGED_ENGINES_CHAPTER = {
  'ranged-engines': {
    title: 'Table of ranged engines',
    body: [
      'An engine with a DC lobs its shot with a [targeting check](targeting). The others use [direct fire](direct-fire), or spray a [jet of fire](jets). Aim and Load are in [crew](crews) actions.',
      engineTable(RANGED, USE_COLUMNS),
      engineTable(RANGED, { ...BUILD_COLUMNS, ...AMMUNITION_COLUMNS }),
    ],
  },
  'direct-fire': {
    title: 'Direct fire',
    body: [
      'A ballista or a cannon makes an [attack roll](attack-roll) with its leader’s base attack and Dexterity. It needs a line of fire, and a miss hits nothing.',
      [
        `A leader with no engineering, who is no [Siege Gunner](proficiency), takes ${signed(-OVERSIZE.step)} for each size that the engine exceeds him by.`,
        `Each helper takes ${OVERSIZE.step} off that penalty, unless he is more than ${OVERSIZE.helpers} sizes smaller than the engine. A targeting platform removes it.`,
        '[Range](range), [cover](cover), [shooting into melee](shooting-into-melee), [proficiency](proficiency) and [wind](wind) apply.',
        '«Aim follows a target that stays in sight.»',
        'A [gate breaker](engine:ballista-gate-breaker) strikes two squares by two, with no save. «On a wall that is two cubes by two of its face.»',
        'A battle may use the [classic rules](classic) in place of these.',
      ],
    ],
  },
  targeting: {
    title: 'Targeting checks and scatter',
    body: [
      'A catapult, trebuchet, springal or [bombard](bombards) lobs its shot at a square, over anything in the way. Its leader rolls a d20 with base attack and engineering, or Intelligence if he has none, against the engine’s DC.',
      [
        `With no line of sight to the square, the check takes ${signed(NO_SIGHT_PENALTY)}.`,
        '[Range](range), [earlier shots](ranging), [proficiency](proficiency), [wind](wind) and a [broken engine](broken-engine) apply.',
        '«A natural 20 always hits, and a natural 1 always misses.» A natural 20 also threatens a [critical hit](damage).',
        `A miss scatters ${diceName(scatterDice(1))} squares for each range increment, in the direction of a d8: 1 falls short, and the rest run clockwise. Under a [Siege Gunner](proficiency) it is one square for each.`,
        '«A diagonal counts as one square. A stray shot strikes the top of whatever is there, or is lost if it leaves the map.»',
        `A man under a stone saves for half at Reflex DC ${SOLID_SHOT.dc}. «So does one under a bombard’s ball or a springal’s volley.» See [areas of effect](areas).`,
      ],
    ],
  },
  ranging: {
    title: 'Finding the range',
    body: [
      'Earlier shots add to a [targeting check](targeting).',
      {
        head: ['Earlier shots', 'Bonus'],
        rows: [
          ['Each miss, if the crew saw the last one land', perMiss(RANGING.crew)],
          ['Each miss, if only a friend saw it land, as a spotter', perMiss(RANGING.observer)],
          ['After a hit, «in place of the misses»', signed(RANGING.hit)],
        ],
      },
      '«They count only while the engine stays aimed at the same square. Another cube of the same stack needs no new aim.»',
    ],
  },
  bombards: {
    title: 'Bombards',
    body: [
      'A bombard burns powder, and so can [misfire](misfires). It lobs its ball with a [targeting check](targeting), or is laid flat for [direct fire](direct-fire).',
      [
        `Laid flat, it takes ${signed(LAID_FLAT_PENALTY)} to hit, and has half its range increment and no minimum range.`,
        '«Raising or lowering it is free, but it must then be aimed afresh.»',
      ],
    ],
  },
  jets: {
    title: 'Jets of fire',
    body: [
      'A [firedrake](engine:firedrake) or a [firewyrm](engine:firewyrm) fills a line or a cone, as its leader chooses. There is no roll to hit, and no critical hit.',
      [
        `A Reflex save halves the damage: DC ${firedrake.spray.dc} against a firedrake, and DC ${firewyrm.spray.dc} against a firewyrm. A man who fails [catches fire](fire).`,
        '«Wood in the jet always catches fire.»',
        '«A d20 is rolled only to see whether there is a [mishap](broken-engine).» A mishap while it is broken [blows it up](misfires).',
      ],
    ],
  },
  misfires: {
    title: 'Powder, misfires and explosions',
    body: [
      'An engine that burns powder misfires on a low die, whoever leads it. The shot is lost, and the engine is [broken](broken-engine).',
      [
        `If nobody in the crew that loads it is [proficient](proficiency), that shot misfires on ${MISFIRES.untrained} more faces of the die.`,
        `A broken one misfires on ${BROKEN_MISFIRE} more faces of the die, and then it explodes. A rocket springal explodes on any misfire.`,
        'An explosion deals the engine’s damage to every creature in its radius, and a Reflex save halves it. «It rolls the plain dice, and destroys the engine.»',
        '«Powder takes at least two rounds to load, however many hands there are.»',
      ],
      engineTable(RANGED.filter(MISFIRE_COLUMNS.Explosion), MISFIRE_COLUMNS),
    ],
  },
  areas: {
    title: 'Areas of effect',
    body: [
      'An area’s damage is rolled once, for friend and foe alike. Each creature makes its own [Reflex save](saves), if one is allowed.',
      [
        'A trebuchet’s splash is half damage with no save, wherever the stone lands. A springal’s burst is full damage throughout.',
        '«A radius is measured from the square that is struck, and reaches as far up and down as across.»',
        'A line takes every square that it crosses, and a cone is a quarter circle. «A line climbs or falls to its target. A cone spreads as far up and down as it has come.»',
        '«Walls and roofs shelter pieces from an area.» So does some [cover](cover).',
        '«An area hits one man for each of an engine’s squares in it: riders first, and the leader last.»',
        '«On each wall in range it strikes the cube nearest its own height. A gate or a building is struck once. A line or a cone harms only the cubes that face it.»',
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;

function movementRows(): string[][] {
  return MOVEMENT_MODIFIERS.map(({ from, value }, index) => {
    const next = MOVEMENT_MODIFIERS.at(index + 1);
    const moved = `«Moved ${next ? squaresText(from, next.from - 1) : `${squaresText(from)} or more`} on its last turn»`;
    return [from === 0 ? 'Stationary' : moved, signed(value)];
  });
}

export const CLASSIC_CHAPTER = {
  classic: {
    title: 'Classic direct fire',
    body: [
      'A battle may use the classic rules, from AD&D’s Player’s Option: Combat & Tactics. They change only an engine’s [direct fire](direct-fire).',
      [
        'Only a light ballista can pick out one man. Any other engine aims at a structure, an engine, «a Huge or larger creature,» or a square.',
        `A creature has only its [touch AC](armor-class), and a square has AC ${AREA_AC}. «An engine or a structure keeps its own.»`,
        'Slight [cover](cover) gives [concealment](concealment) in its place. «That is trees, wooden battlements, a barricade, any engine, and someone in the way.»',
      ],
      {
        head: ['Target', 'Modifier'],
        rows: [
          ...movementRows(),
          ['Stationary, and shot at before', `${signed(REPEAT_SHOT)} more`],
          ...SIZE_MODIFIERS.slice(1).map(({ from, value }) => [
            `A building or an engine over ${distanceText(from - 1)} long`,
            signed(value),
          ]),
          ['Medium range: «the second increment»', signed(classicRangePenalty(2))],
          ['Long range: «the third increment»', signed(classicRangePenalty(3))],
          [
            'Further increments',
            `«${listOf([...[4, 5].map((increment) => signed(classicRangePenalty(increment))), 'so on'])}»`,
          ],
        ],
      },
      '«A square counts as moving as fast as the quickest enemy on it or beside it.» Then see [where the shot lands](classic-hits).',
    ],
  },
  'classic-hits': {
    title: 'Classic hits and misses',
    body: [
      `Under the [classic rules](classic) a miss scatters ${diceName(SCATTER_ON_MISS)} squares, in the direction of a d8. Even a hit on a square scatters ${diceName(SCATTER_ON_HIT)}.`,
      [
        '«Where it comes down, a bolt strikes that square and the next along its line. [Ballista shot](shot:ballista-shot) strikes one square, and a ball three by three.»',
        `«A man there escapes it with a Reflex save at DC ${CLASSIC_DC.area}.» A ball still deals him ${diceOf(CANNON_WOUND.graze)}.`,
        `A ball deals ${diceOf(CANNON_WOUND.damage)} × ${CANNON_WOUND.damage.scale} to a creature. If the die shows ${CANNON_WOUND.mortalFrom} or more, he saves at Fortitude DC ${CLASSIC_DC.death} or is killed outright.`,
        'Only a direct hit can be critical, or knock a man down. «It is direct if he is the target, or stands where it lands.»',
        `«A soldier who is hit directly saves at Fortitude DC ${CLASSIC_DC.knockdown} or falls prone. Against ballista shot it is DC ${CLASSIC_DC.shotKnockdown}.»`,
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
