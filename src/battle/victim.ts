import { type Building, cellAt, cubesOf, gateMaxHp, gateSquares, isBreached, wingBox } from '../grid/board';
import { centreOf, meanOf, type Square } from '../grid/square';
import { add, type Modifier } from '../rules/check';
import { ENGINES } from '../rules/engines';
import { GREAT_SIZES, SIZES } from '../rules/sizes';
import { SOLDIERS, type SoldierRow } from '../rules/soldiers';
import { hardnessOf, isBroken, STRUCTURE_AC, WALL_AC, WALLS, type WallMaterial } from '../rules/structures';
import type { Party } from './event';
import { partyOf, pieceById } from './pieces';
import type { Crewman, Engine, Field, Soldier, SquareTarget, Target } from './state';

export type Structure =
  { kind: 'cube'; at: Square; course: number } | { kind: 'gate'; index: number } | { kind: 'building'; index: number };

/** Anything that has hit points. */
export type Victim =
  | { kind: 'soldier'; soldier: Soldier }
  | { kind: 'engine'; engine: Engine }
  | { kind: 'crewman'; engine: Engine; place: number }
  | Structure;

export interface Defences {
  hp: number;
  maxHp: number;
  hardness: number;
  broken: boolean;
  /** Before cover, and anything else that depends on the attacker. */
  armorClass: Modifier[];
  /** Null for creatures and engines. */
  material: WallMaterial | null;
}

export function isStructure(victim: Victim): victim is Structure {
  return victim.kind === 'cube' || victim.kind === 'gate' || victim.kind === 'building';
}

export function isCreature(victim: Victim): boolean {
  return victim.kind === 'soldier' || victim.kind === 'crewman';
}

export function isEngineBroken(engine: Engine): boolean {
  return engine.mishap || isBroken(engine.hp, ENGINES[engine.type].hp);
}

/** The structure that stands on a square. A shot from above, or one too high, strikes a wall's top cube. */
export function structureAt({ board }: Pick<Field, 'board'>, { x, y, course }: SquareTarget): Structure | null {
  const cell = cellAt(board, { x, y });
  const cubes = cubesOf(cell);
  if (cubes > 0) return { kind: 'cube', at: { x, y }, course: Math.min(course ?? cubes, cubes - 1) };
  if (cell?.gate !== undefined && board.gates[cell.gate].hp > 0) return { kind: 'gate', index: cell.gate };
  if (cell?.building !== undefined && board.buildings[cell.building].hp > 0)
    return { kind: 'building', index: cell.building };
  return null;
}

/** Who or what an attack on a target strikes. Of a crew, the leader is hit last. */
export function victimOf(field: Field, target: Target): Victim | null {
  if (target.kind === 'square') return structureAt(field, target);
  const piece = pieceById(field, target.id);
  if (!piece) return null;
  if (piece.kind === 'soldier') return { kind: 'soldier', soldier: piece };
  if (target.kind === 'piece') return { kind: 'engine', engine: piece };
  return piece.crew.length > 0 ? { kind: 'crewman', engine: piece, place: piece.crew.length - 1 } : null;
}

function manDefences({ type, hp }: Crewman, running: boolean, charged: boolean): Defences {
  const row: SoldierRow = SOLDIERS[type];
  const armorClass: Modifier[] = [{ name: 'Base AC', value: 10 }];
  add(armorClass, 'Armour', row.armor);
  add(armorClass, 'Shield', row.shield);
  if (!running) add(armorClass, 'Dexterity', row.dexterity);
  if (charged) add(armorClass, 'Charged', -2);
  return { hp, maxHp: row.hp, hardness: 0, broken: false, armorClass, material: null };
}

function structureDefences(material: WallMaterial, hp: number, maxHp: number, broken: boolean, ac: number): Defences {
  return {
    hp,
    maxHp,
    broken,
    material,
    hardness: hardnessOf(material, broken),
    armorClass: [{ name: 'AC', value: ac }],
  };
}

/** Joined buildings have the AC of the largest size that their floor would fill. */
function buildingAc({ wings }: Building): number {
  const floor = wings.reduce((squares, wing) => squares + wingBox(wing).span ** 2, 0);
  return STRUCTURE_AC[GREAT_SIZES.findLast((size) => SIZES[size].squares ** 2 <= floor) ?? 'large'];
}

export function defencesOf({ board }: Pick<Field, 'board'>, victim: Victim): Defences {
  switch (victim.kind) {
    case 'soldier':
      return manDefences(victim.soldier, victim.soldier.gait === 'run', victim.soldier.gait === 'charge');
    case 'crewman':
      return manDefences(victim.engine.crew[victim.place], false, victim.engine.charged);
    case 'engine': {
      const { hp, size, hardness } = ENGINES[victim.engine.type];
      const armorClass = [
        { name: 'Base AC', value: 10 },
        { name: 'No Dexterity', value: -5 },
        { name: 'Size', value: SIZES[size].armorClass },
      ];
      return {
        hp: victim.engine.hp,
        maxHp: hp,
        hardness,
        broken: isEngineBroken(victim.engine),
        armorClass,
        material: null,
      };
    }
    case 'cube': {
      const { material, cubes } = board.rows[victim.at.y][victim.at.x].wall ?? { material: 'stone', cubes: [] };
      const [hp, maxHp] = [cubes[victim.course] ?? 0, WALLS[material].hp];
      return structureDefences(material, hp, maxHp, isBroken(hp, maxHp), WALL_AC);
    }
    case 'gate': {
      const gate = board.gates[victim.index];
      return structureDefences(gate.material, gate.hp, gateMaxHp(gate), isBreached(gate), STRUCTURE_AC[gate.size]);
    }
    case 'building': {
      const building = board.buildings[victim.index];
      const { material, hp, maxHp } = building;
      return structureDefences(material, hp, maxHp, isBroken(hp, maxHp), buildingAc(building));
    }
  }
}

export function victimParty(field: Pick<Field, 'board'>, victim: Victim): Party {
  const { board } = field;
  const structure = (name: string, at: Square, rise: number): Party => ({
    name,
    at: { ...at, z: board.rows[Math.floor(at.y)][Math.floor(at.x)].ground + rise },
    substance: WALLS[defencesOf(field, victim).material as WallMaterial].substance,
  });
  switch (victim.kind) {
    case 'soldier':
      return partyOf(victim.soldier);
    case 'engine':
      return partyOf(victim.engine);
    case 'crewman': {
      const party = partyOf(victim.engine);
      return {
        ...party,
        name: `${party.name}’s ${SOLDIERS[victim.engine.crew[victim.place].type].name}`,
        substance: 'flesh',
      };
    }
    case 'cube': {
      const name = `${defencesOf(field, victim).material?.replace('-', ' ')} wall`;
      return structure(name, centreOf({ ...victim.at, span: 1 }), victim.course + 0.5);
    }
    case 'gate': {
      const gate = board.gates[victim.index];
      return structure(gate.id, centreOf({ ...meanOf(gateSquares(gate)), span: 1 }), 1);
    }
    case 'building': {
      const { id, wings } = board.buildings[victim.index];
      return structure(id, centreOf(wingBox(wings[0])), 1.5);
    }
  }
}
