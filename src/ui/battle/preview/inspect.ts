import { defencesOf } from '../../../battle/defences';
import { rangedRowOf } from '../../../battle/engines/crew';
import { victimParty } from '../../../battle/parties';
import { pieceById } from '../../../battle/pieces';
import type { Engine, Piece, Soldier, View } from '../../../battle/state';
import { isStructure, structureAt, type Victim } from '../../../battle/victim';
import { cellAt, isBreached, type Terrain } from '../../../grid/board';
import { damageSum } from '../../../play/sums';
import { armsModifiers, weaponDamage } from '../../../rules/arms';
import { total } from '../../../rules/check';
import { crewToMove } from '../../../rules/crew';
import { diceName } from '../../../rules/dice';
import { ENGINES } from '../../../rules/engines';
import { SOLDIERS } from '../../../rules/soldiers';
import { breakDc } from '../../../rules/structures';
import { capitalised, counted, signed } from '../../../rules/words';
import type { Pick } from '../../../scene/picture';
import type { Card, Row } from './proposal';

const TERRAIN: Record<Terrain, [name: string, rule: string]> = {
  grass: ['Grass', 'Open ground.'],
  road: ['Road', 'Open ground.'],
  rough: ['Rough ground', 'Costs double. No running or charging.'],
  trees: ['Trees', 'Cost double, give cover and block sight. Engines cannot enter.'],
  ditch: ['Ditch', 'Costs double and gives partial cover. Engines cannot enter.'],
  moat: ['Moat', 'Impassable, until the wall beside it falls in.'],
  stairs: ['Stairs', 'Lead to the top of the wall beside them. Cost double.'],
  rubble: ['Rubble', 'Costs double. From here a man can climb a stump one cube high.'],
};

function courseName(course: number, cubes: number): string {
  return cubes === 1
    ? 'last cube'
    : course === 0
      ? 'bottom cube'
      : course === cubes - 1
        ? 'top cube'
        : `cube ${course + 1} of ${cubes}`;
}

/** The heading of any card about something that can be hit. */
export function headingOf(view: View, victim: Victim): Card {
  const { hp, maxHp, hardness, broken, fabric } = defencesOf(view, victim);
  const { name, side } = victimParty(view, victim);
  const cubes = victim.kind === 'cube' ? (cellAt(view.board, victim.at)?.wall?.cubes.length ?? 0) : 0;
  const part = victim.kind === 'cube' ? `, ${courseName(victim.course, cubes)}` : '';
  const facts = [
    isStructure(victim) && victim.kind !== 'cube' && capitalised(fabric?.material ?? ''),
    broken && 'Broken',
    `${hp} of ${maxHp} hp`,
    victim.kind === 'gate' && !broken && `breached at ${Math.floor(maxHp / 2)}`,
    hardness > 0 && `hardness ${hardness}${broken && fabric ? ' (halved)' : ''}`,
  ];
  return {
    title: capitalised(`${side && side !== view.side ? 'enemy ' : ''}${name}${part}`),
    subtitle: facts.filter(Boolean).join(' · '),
  };
}

function armorClassRow(view: View, victim: Victim): Row {
  return { name: 'Armour class', value: String(total(defencesOf(view, victim).armorClass)) };
}

function soldierCard(view: View, soldier: Soldier): Card {
  const victim = { kind: 'soldier', soldier } as const;
  const row = SOLDIERS[soldier.type];
  const { role, speed, weapon } = row;
  const arms = `${signed(total(armsModifiers(row, weapon)))}, ${damageSum(weaponDamage(row, weapon))}`;
  const states = [
    soldier.prone && 'Prone.',
    soldier.readied && 'Readied: he attacks the first enemy to move where he can.',
    soldier.gait === 'charge' && 'Has charged: −2 AC.',
    soldier.gait === 'run' && 'Has run: no Dexterity to AC.',
  ];
  return {
    ...headingOf(view, victim),
    rows: [
      armorClassRow(view, victim),
      { name: capitalised(weapon.name), value: arms },
      { name: 'Speed', value: `${speed} ft` },
    ],
    notes: [role, ...states.filter((state) => state !== false)],
  };
}

function engineCard(view: View, engine: Engine): Card {
  const victim = { kind: 'engine', engine } as const;
  const { crew, speed } = ENGINES[engine.type];
  const gun = rangedRowOf(engine);
  const rows: (Row | false | null)[] = [
    armorClassRow(view, victim),
    gun && { name: 'Damage', value: diceName(gun.damage) },
    {
      name: 'Crew',
      value: `${engine.crew.length} (needs ${gun ? '' : `${crewToMove(ENGINES[engine.type])} to `}${crew})`,
    },
    gun && { name: 'Range increment', value: `${gun.increment} ft${gun.minRange ? ` (min. ${gun.minRange})` : ''}` },
    gun && { name: 'Actions to aim, load', value: `${gun.aim}, ${gun.load}` },
    gun && gun.splash > 0 && { name: 'Splash', value: `${gun.splash} ft` },
    engine.ammo !== null && { name: 'Shots left', value: String(engine.ammo) },
    { name: 'Speed', value: speed ? `${speed} ft` : 'fixed' },
  ];
  const men = engine.crew.slice(0, 6).map(({ type, hp }) => `${SOLDIERS[type].name} ${hp} hp`);
  return {
    ...headingOf(view, victim),
    rows: rows.filter((row) => !!row),
    notes: men.length > 0 ? [`${capitalised(men.join(', '))}${engine.crew.length > 6 ? '…' : '.'}`] : [],
  };
}

export function pieceCard(view: View, piece: Piece): Card {
  return piece.kind === 'soldier' ? soldierCard(view, piece) : engineCard(view, piece);
}

/** What is under the pointer, apart from any order. */
export function inspect(view: View, pick: Pick): Card {
  const piece = pick.piece === undefined ? undefined : pieceById(view, pick.piece);
  if (piece) return pieceCard(view, piece);
  const cell = view.board.rows[pick.spot.y][pick.spot.x];
  const structure = structureAt(view, { kind: 'square', ...pick.spot, course: pick.course });
  if (!structure) {
    const [title, rule] = TERRAIN[cell.terrain];
    return { title, subtitle: cell.ground ? `${counted(cell.ground, 'cube')} up` : undefined, notes: [rule] };
  }
  const card = { ...headingOf(view, structure), rows: [armorClassRow(view, structure)] };
  if (structure.kind === 'cube') {
    const stack = { name: 'Stack, bottom first', value: `${cell.wall?.cubes.join(', ')} hp` };
    return {
      ...card,
      rows: [...card.rows, stack],
      notes: ['When a cube is destroyed, those above it drop and lose half their hit points.'],
    };
  }
  if (structure.kind === 'building')
    return {
      ...card,
      notes: ['Entered by its door, or from any side once broken. At 0 hp it buries everyone inside.'],
    };
  const gate = view.board.gates[structure.index];
  const state = isBreached(gate) ? 'Breached.' : gate.open ? 'Open.' : 'Shut. It is breached at half its hit points.';
  return {
    ...card,
    rows: [...card.rows, { name: 'Break DC', value: String(total(breakDc(gate))) }],
    notes: [state],
  };
}
