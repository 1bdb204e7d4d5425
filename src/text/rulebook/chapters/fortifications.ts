import { sumModifiers } from '../../../rules/rolls/check';
import {
  BARRICADE,
  BOILING_OIL,
  DRAWBRIDGE_ACTIONS,
  DROPPED_STONE,
  MIN_DROP_HEIGHT,
  shoringDice,
} from '../../../rules/siege-work';
import { GREAT_SIZES, type GreatSize } from '../../../rules/sizes';
import { SOLDIERS } from '../../../rules/soldiers/soldiers';
import {
  BUILDING_HEIGHT,
  BUILDING_HP,
  BURY_ZONE_DAMAGE,
  breakDc,
  GATE_HP,
  gateLabour,
  MATERIALS,
  type Material,
  REFLEX_DC,
  SLIDE_ZONE_DAMAGE,
  STRUCTURE_AC,
  WALL_AC,
  WALL_MATERIALS,
  WALLS,
  type WallMaterial,
} from '../../../rules/structures/structures';
import { distanceText, squaresText } from '../../../util/distance';
import { capitalised, signed } from '../../../util/words';
import { houseRule, type RulebookEntry } from '../entry';
import { diceOf, formatNumber, listOf } from '../format';
import { type Columns, tableOf } from '../tables';

const MATERIAL_COLUMNS: Columns<WallMaterial> = {
  Material: (material) => `\`${material}\``,
  Hardness: wallCell('hardness'),
};

function hpBySize(hp: Record<Material, Record<GreatSize, number>>): Columns<Material> {
  return Object.fromEntries(
    GREAT_SIZES.map((size) => [`${capitalised(size)} hp`, (material: Material) => formatNumber(hp[material][size])]),
  );
}

function bySize(word: (size: GreatSize) => string | number, sizes: readonly GreatSize[] = GREAT_SIZES): string {
  return listOf(sizes.map((size) => `${word(size)} if ${capitalised(size)}`));
}

/** What a size or a lock adds to the break DC of a plain Large gate. */
function extraBreakDc(size: GreatSize, locked: boolean = false): string {
  return signed(
    sumModifiers(breakDc({ material: 'wood', size, locked })) -
      sumModifiers(breakDc({ material: 'wood', size: 'large' })),
  );
}

/** Earth's figures are house rules. */
function wallCell(column: 'hardness' | 'hp'): Columns<WallMaterial>[string] {
  return (material) => (material === 'earth' ? houseRule : String)(formatNumber(WALLS[material][column]));
}

export const FORTIFICATIONS_CHAPTER = {
  structures: {
    title: 'Structures',
    body: [
      'Hardness comes off each hit. At half its hit points a structure is broken, and its hardness is halved from the next hit.',
      [
        `A [wall](walls) or a [barricade](barricades) has AC ${WALL_AC}. A [gate](gates) or a [building](buildings) has AC ${bySize((size) => STRUCTURE_AC[size])}.`,
        'Engines deal their full damage. Arrows deal half damage to any object.',
        '«Hand weapons deal half damage to wooden structures, so that few get past the hardness, and cannot harm others. A [sapper’s](sappers) mattock is the exception.»',
        '[Magical treatment](improvements) doubles both hardness and hit points.',
      ],
      tableOf(WALL_MATERIALS, { ...MATERIAL_COLUMNS, 'Hit points of a wall cube': wallCell('hp') }),
      `Gates and buildings come only in ${listOf(MATERIALS)}.`,
    ],
  },
  walls: {
    title: 'Walls',
    body: [
      '«A wall is a stack of cubes, each with the hit points of its [material](structures). Any cube with a face turned to the attacker can be picked.»',
      [
        'When a cube is destroyed, each above it drops to half its hit points less 1. One that has none left shatters too.',
        'Whoever stands on top [falls](falling) with it.',
        '«An empty stack is rubble, and fills the moat beside it.»',
        'Battlements and arrow slits give [cover](cover). The garrison can [shore up](shoring) a wall, and [barricade](barricades) a breach.',
      ],
    ],
  },
  gates: {
    title: 'Gates',
    body: [
      tableOf<Material>(MATERIALS, {
        ...MATERIAL_COLUMNS,
        'Break DC': (material) => sumModifiers(breakDc({ material, size: 'large' })),
        ...hpBySize(GATE_HP),
      }),
      'A gate is broken at half its hit points, or by a [ram’s](rams) break check. It then leaves an opening one size smaller, and no longer shuts.',
      [
        `The break DC is ${bySize((size) => extraBreakDc(size), GREAT_SIZES.slice(1))}. An arcane lock adds ${extraBreakDc('large', true)}.`,
        `A Large gate opens or shuts with ${gateLabour('large').actions} full-round actions, which can be shared. A larger one takes ${gateLabour('huge').actions} rounds.`,
        '«It is worked from just inside or from its top, and cannot be shut on someone.» It may have a [drawbridge](drawbridges).',
      ],
    ],
  },
  buildings: {
    title: 'Buildings and cave-ins',
    body: [
      tableOf<Material>(MATERIALS, { ...MATERIAL_COLUMNS, ...hpBySize(BUILDING_HP) }),
      'A building is entered by its door, or from any side once it is broken. Joined buildings add their hit points, and a flimsy one has half.',
      [
        `With no hit points left it caves in. Those inside take ${diceOf(BURY_ZONE_DAMAGE)}, which a Reflex save at DC ${REFLEX_DC} halves, and are buried.`,
        `Those beside it take ${diceOf(SLIDE_ZONE_DAMAGE)} and are buried, unless they make the same save.`,
        `«Its height in cubes is ${bySize((size) => BUILDING_HEIGHT[size])}. Joined buildings have the AC of the largest size that their floor would fill.»`,
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;

export const DEFENCE_CHAPTER = {
  shoring: {
    title: 'Shoring',
    body: [
      '«A defender beside a damaged [wall](walls) or [gate](gates), or on top of it, can shore it up with a full-round action.»',
      [
        `«He puts back ${diceOf(shoringDice(SOLDIERS.footman))} hit points, or ${diceOf(shoringDice(SOLDIERS.engineer))} if he is trained in [Craft](proficiency).»`,
        '«On a wall he mends the weakest cube of the stack. A fallen cube or a broken gate cannot be mended.»',
      ],
    ],
  },
  barricades: {
    title: 'Barricades',
    body: [
      '«With a full-round action a defender can barricade one empty square beside him, on rubble or in a broken gate.»',
      [
        `«It is wooden, with hardness ${BARRICADE.hardness} and ${BARRICADE.hp} hit points.»`,
        `«Clambering onto it costs ${distanceText(BARRICADE.feet)} more of movement. An engine cannot cross it.»`,
        '«It gives [cover](cover) to the man just behind it.»',
      ],
    ],
  },
  dropping: {
    title: 'Stones and boiling oil',
    body: [
      `«A soldier on a wall can tip something onto a square at its foot, at least ${squaresText(MIN_DROP_HEIGHT)} below. It is a full-round action, with no roll to hit, and it spares the wall and the gate.»`,
      [
        `«A dropped stone deals ${diceOf(DROPPED_STONE.damage)} in that square. A Reflex save at DC ${DROPPED_STONE.payload.dc} escapes it. Stones never run out.»`,
        `«Boiling oil deals ${diceOf(BOILING_OIL.damage)} to men and wood within ${distanceText(BOILING_OIL.radius)}, and sets the wood [alight](fire). A Reflex save at DC ${BOILING_OIL.payload.dc} halves it, and a man who fails catches fire.»`,
        '«Each pouring uses one pot of the side’s oil.»',
      ],
    ],
  },
  drawbridges: {
    title: 'Drawbridges',
    body: [
      `«A drawbridge spans the moat before a [gate](gates), and is worked from the same places. Raising or lowering it takes ${DRAWBRIDGE_ACTIONS} full-round actions, which can be shared.»`,
      [
        '«It cannot be moved with anything in its way.»',
        '«When the gate is broken its chains part, and it comes down for good.»',
      ],
    ],
  },
  posterns: {
    title: 'Posterns and sallies',
    body: [
      '«A postern is a small door through the foot of a wall. A man at it passes through with a move action.»',
      [
        '«It is barred from within: anyone can go out, but only the garrison is let in.»',
        '«An enemy on the far doorstep blocks it. It is gone if the wall there is razed.»',
      ],
    ],
  },
} satisfies Record<string, RulebookEntry>;
