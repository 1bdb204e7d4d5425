import { isCombatTrained } from '../../../../battle/combat/mounts';
import type { Soldier } from '../../../../battle/core/state';
import { isHorse } from '../../../../rules/cavalry';
import type { GunType } from '../../../../rules/firearms/guns';
import { soldierRow } from '../../../../rules/kinds';
import type { Side } from '../../../../rules/sides';
import { SOLDIERS, type SoldierType } from '../../../../rules/soldiers/soldiers';
import type { Weapon } from '../../../../rules/soldiers/weapons';
import { liveryOf } from '../../../art/liveries';
import { SIDE_COLOURS, shadeColour } from '../../../art/palette';
import { soldierScale } from '../../../display/piece-sprite';
import type { MeshBuilder, Vec3 } from '../../mesh-builder';
import { LEATHER, type Limb, type PieceModel, ROPE } from '../model';
import { buildKeg } from '../parts';
import { buildStaticPose } from '../static-pose';
import { buildHorse, buildRiderLegs, COATS, type HorseCoat, SADDLE_HEIGHT } from './cavalry';
import { buildGun } from './firearms';
import { buildBackFlag, cap, DUEL_WEAPONS, SOLDIER_KITS, sword, WEAPONS_BY_USE } from './kit-table';
import { BRUTE_LEG, horseLegs, legPair, MAN_LEG } from './legs';
import { SKIN, type SoldierKit } from './soldier-kit';

const ARM_RADIUS = 0.06;
/** About a pixel at the opening zoom, which is enough to part one man from the next. */
const OUTLINE_WIDTH = 0.04;
const BASE_TOP = 0x2c3324;
const TURF = 0x5c8a3c;

function buildManTorso(builder: MeshBuilder, { cloth, coat, tunic }: SoldierKit, side: Side): void {
  const colour = SIDE_COLOURS[side];
  if (coat) buildRiderLegs(builder, cloth);
  builder.outlined(OUTLINE_WIDTH, () => {
    builder.rod([0, 0.3, 0], [0, 0.45, 0], 0.2, tunic ?? colour, 6, 0.16);
    builder.rod([0, 0.45, 0], [0, 0.72, 0], 0.16, tunic ?? colour, 6, 0.21);
  });
  builder.rod([0, 0.4, 0], [0, 0.48, 0], 0.19, tunic ? colour : LEATHER, 6, 0.18);
  builder.rod([0.02, 0.66, -0.19], [0.15, 0.48, -0.2], 0.06, cloth);
  builder.rod([0.01, 0.72, 0], [0.01, 0.89, 0], 0.11, SKIN, 6, 0.12);
}

function legsOf({ legColour, cloth }: SoldierKit): Limb[] {
  return legColour ? legPair(BRUTE_LEG, legColour) : legPair(MAN_LEG, shadeColour(cloth, 0.75));
}

/** A man without his base, his legs or his weapon arm. */
function buildMan(builder: MeshBuilder, kit: SoldierKit, side: Side): void {
  if (kit.torso) kit.torso(builder, side);
  else buildManTorso(builder, kit, side);
  builder.outlined(kit.torso ? 0 : OUTLINE_WIDTH, () => kit.head(builder, side));
  kit.extra?.(builder, side);
}

function shoulderOf({ armRadius = ARM_RADIUS, coat }: SoldierKit): Vec3 {
  return [0.02, 0.66 + (coat ? SADDLE_HEIGHT : 0), 0.07 + armRadius * 2];
}

/** A horse, on an oval or oblong base, with whoever rides it. */
function horseModel(
  coat: HorseCoat,
  side: Side,
  rider?: (builder: MeshBuilder) => void,
  limbs: Limb[] = [],
): PieceModel {
  const body = (builder: MeshBuilder): void => {
    // A rim of its side's colour round a patch of turf, so that the horse stands out from it.
    for (const [width, top, colour] of [
      [0.34, 0.03, shadeColour(SIDE_COLOURS[side], 0.75)],
      [0.29, 0.04, TURF],
    ]) {
      const ends = side === 'attacker' ? 0.28 : 0.28 + width;
      if (side === 'attacker')
        for (const along of [-ends, ends]) builder.rod([along, 0, 0], [along, top, 0], width * 1.08, colour, 8);
      builder.box([-ends, 0, -width], [ends, top, width], colour);
    }
    buildHorse(builder, coat, side);
    builder.at([0, SADDLE_HEIGHT, 0], 0, 1, () => rider?.(builder));
  };
  return { scale: 1.45, body, limbs: [...limbs, ...horseLegs(coat.hide)] };
}

/** How one soldier's model differs from the usual one of his type. */
export interface SoldierGear {
  /** Null if he has lost his gun. */
  gun?: GunType | null;
  keg?: boolean;
  untrainedHorse?: boolean;
  /** He lies on his front, to shoot. */
  lying?: boolean;
  /** The weapon that a duel's terms give him in place of his own. */
  duelWeapon?: keyof typeof DUEL_WEAPONS;
  /** He crouches along his horse's neck, for cover. */
  crouching?: boolean;
  /** The colour of a level's own type, and the kind of weapon that it has, if that is not its base type's. */
  livery?: number;
  weaponUse?: Weapon['use'];
}

function duelWeaponOf(soldier: Soldier): SoldierGear['duelWeapon'] {
  const { noun } = soldierRow(soldier).weapon;
  const isHanded =
    typeof noun === 'string' &&
    noun in DUEL_WEAPONS &&
    !soldier.cavalry?.mountedKind &&
    noun !== SOLDIERS[soldier.type].weapon.noun;
  return isHanded ? (noun as SoldierGear['duelWeapon']) : undefined;
}

export function soldierGearOf(soldier: Soldier): SoldierGear {
  const { gun, mount, prone } = soldier;
  const duelWeapon = duelWeaponOf(soldier);
  const [livery, { use }] = [liveryOf(soldier), soldierRow(soldier).weapon];
  return {
    ...(livery && { livery: livery.colour }),
    ...(livery && use !== SOLDIERS[soldier.type].weapon.use && { weaponUse: use }),
    ...(duelWeapon && { duelWeapon }),
    ...(mount?.takingCover && { crouching: true }),
    ...(gun !== undefined && { gun: soldierRow(soldier).weapon.gun ?? null }),
    ...(!!gun?.keg && { keg: true }),
    ...(mount && !isCombatTrained(mount) && { untrainedHorse: true }),
    ...(!!gun && prone && { lying: true }),
  };
}

function kitWith(
  kit: SoldierKit,
  { gun, keg: kegged, untrainedHorse, duelWeapon, livery, weaponUse }: SoldierGear,
): SoldierKit {
  const extra: SoldierKit['extra'] = (builder, side) => {
    kit.extra?.(builder, side);
    if (kegged) buildKeg(builder, [-0.32, 0.36, 0], 0.44, 0xa33a26);
    if (livery) buildBackFlag(builder, livery, side);
  };
  return {
    ...kit,
    extra,
    ...(livery && { tunic: livery, cloth: livery }),
    ...(weaponUse && WEAPONS_BY_USE[weaponUse]),
    ...(gun && { weapon: (builder) => buildGun(builder, gun), swing: 0.3 }),
    ...(gun === null && { weapon: sword(0.45), swing: 1.2 }),
    ...(duelWeapon && { weapon: DUEL_WEAPONS[duelWeapon], swing: 1.2 }),
    ...(untrainedHorse && { coat: COATS.nag, cloth: LEATHER, head: cap(ROPE) }),
  };
}

/** Where the feet of a man who lies on his front are, and how far he is tipped over. */
const LYING = { feet: [-0.5, 0.13, 0] as Vec3, angle: -1.3, shoulder: [0.12, 0.3, 0.19] as Vec3 };

/** His head is up, to aim. */
function buildLying(builder: MeshBuilder, kit: SoldierKit, side: Side): void {
  const body = (): void => buildMan(builder, { ...kit, head: () => {} }, side);
  builder.tipped(LYING.feet, LYING.angle, () => buildStaticPose(builder, { scale: 1, body, limbs: legsOf(kit) }, 0));
  builder.at([0.28, -0.42, 0], 0, 1, () => kit.head(builder, side));
}

/** The base is round for an attacker and square for a defender. A climber has none. */
export function soldierModel(type: SoldierType, side: Side, based: boolean = true, gear: SoldierGear = {}): PieceModel {
  if (isHorse(type)) return horseModel(COATS[type === 'horse' ? 'nag' : 'bay'], side);
  const kit = kitWith(SOLDIER_KITS[type], gear);
  const arm: Limb = {
    pivot: gear.lying ? LYING.shoulder : shoulderOf(kit),
    build: (builder) => {
      builder.rod([0, 0, 0], [0.2, -0.16, 0.02], kit.armRadius ?? ARM_RADIUS, kit.cloth, kit.armRadius ? 6 : 4);
      builder.at([0.22, -0.17, 0.02], 0, 1, () => kit.weapon(builder, side));
    },
    pose: (mesh, drawn) =>
      void mesh.setRotation(0, 0, (kit.swing < 0 ? Math.min(0.55, Math.abs(drawn)) : drawn) * kit.swing),
  };
  if (kit.coat && gear.crouching)
    return horseModel(kit.coat, side, (builder) =>
      builder.tipped([-0.3, 0.24, 0.1], -1, () => buildMan(builder, kit, side)),
    );
  if (kit.coat) return horseModel(kit.coat, side, (builder) => buildMan(builder, kit, side), [arm]);
  return {
    scale: 1.22 * soldierScale(type) * (kit.bulk ?? 1),
    body: (builder) => {
      const round = side === 'attacker';
      const thickness = 0.06 / Math.max(1, soldierScale(type));
      const [radius, sides] = round ? [0.33, 8] : [0.42, 4];
      if (based) {
        builder.rod([0, 0, 0], [0, thickness, 0], radius, SIDE_COLOURS[side], sides);
        builder.rod([0, 0, 0], [0, thickness + 0.005, 0], radius * 0.78, BASE_TOP, sides);
      }
      if (gear.lying) buildLying(builder, kit, side);
      else buildMan(builder, kit, side);
    },
    limbs: gear.lying ? [arm] : [arm, ...legsOf(kit)],
  };
}

/** A crewman, with both hands on the engine. A giant is made smaller, so that he does not hide it. */
export function crewModel(type: SoldierType, side: Side): PieceModel {
  const kit = SOLDIER_KITS[type as keyof typeof SOLDIER_KITS];
  const shoulder = shoulderOf(kit);
  const body = (builder: MeshBuilder): void => {
    buildMan(builder, kit, side);
    builder.rod(shoulder, [0.24, 0.52, shoulder[2]], kit.armRadius ?? ARM_RADIUS, kit.cloth);
  };
  return { scale: soldierScale(type) ** 0.8, body, limbs: legsOf(kit) };
}
