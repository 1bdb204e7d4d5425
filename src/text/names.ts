import type { Victim } from '../battle/combat/victim';
import { subjectOfVictim } from '../battle/core/event-subjects';
import type { Battlefield } from '../battle/core/state';
import { SPELLS } from '../rules/champions/spells';
import { ENGINES } from '../rules/engines/engines';
import { MUNITIONS, PLAIN_SHOT_NAMES } from '../rules/engines/munitions';
import { GUNS, type LoadTime } from '../rules/firearms/guns';
import type { Noun, ThingId, WeaponId } from '../rules/nouns';
import { SOLDIERS, type SoldierRow } from '../rules/soldiers/soldiers';
import { WALL_MATERIALS } from '../rules/structures/structures';

// biome-ignore format: a table
const OTHER_NAMES: Record<WeaponId | ThingId, string> = {
  'axe-head': 'axe head',
  crossbow: 'crossbow',
  dagger: 'dagger',
  dirk: 'dirk',
  fist: 'fist',
  gladius: 'gladius',
  greataxe: 'greataxe',
  greatclub: 'greatclub',
  greatsword: 'greatsword',
  'hammer-head': 'hammer head',
  handaxe: 'handaxe',
  hoof: 'hoof',
  lance: 'lance',
  longbow: 'longbow',
  longsword: 'longsword',
  mattock: 'mattock',
  pike: 'pike',
  rapier: 'rapier',
  'short-sword': 'short sword',
  staff: 'staff',
  'sword-cane': 'sword cane',
  barricade: 'barricade',
  crowd: 'crowd',
  ground: 'ground',
  marshal: 'marshal',
  'powder-keg': 'powder keg',
  sail: 'sail',
  'shod-top': 'shod top',
  'towers-ramp': 'tower’s ramp',
  watch: 'watch',
  'boiling-oil': 'boiling oil',
  'cave-in': 'cave-in',
  digging: 'digging',
  'dropped-stone': 'dropped stone',
  explosion: 'explosion',
  fall: 'fall',
  fire: 'fire',
  healing: 'healing',
  mending: 'mending',
  ram: 'ram',
  shoring: 'shoring',
  spurs: 'spurs',
};

const NAMES = new Map<string, string>([
  ...[SOLDIERS, ENGINES, GUNS, MUNITIONS, SPELLS].flatMap((table: Record<string, { name: string }>) =>
    Object.entries(table).map(([id, { name }]) => [id, name] as const),
  ),
  ...Object.entries(PLAIN_SHOT_NAMES).map(([family, name]) => [`plain-${family}`, name] as const),
  ...WALL_MATERIALS.map((material) => [`${material}-wall`, `${material.replace('-', ' ')} wall`] as const),
  ...Object.entries(OTHER_NAMES),
]);

/** Each is a label, and two phrases that complete "It takes": the rules' own, and a plain one. */
export const LOAD_TIME_WORDS: Record<LoadTime, { label: string; phrase: string; plain: string }> = {
  free: { label: 'free action', phrase: 'a free action', plain: 'no action' },
  move: { label: 'move action', phrase: 'a move action', plain: 'one action' },
  standard: { label: 'standard action', phrase: 'a standard action', plain: 'the place of an attack' },
  'full-round': { label: 'full round', phrase: 'a full round', plain: 'his whole turn' },
  'two-rounds': { label: 'two full rounds', phrase: 'two full rounds', plain: 'two whole turns' },
  'three-rounds': { label: 'three full rounds', phrase: 'three full rounds', plain: 'three whole turns' },
};

export function nounText(noun: Noun): string {
  if (typeof noun === 'string') return NAMES.get(noun) ?? noun;
  if ('given' in noun) return noun.given;
  if ('owner' in noun) return `${nounText(noun.owner)}’s ${nounText(noun.part)}`;
  return 'onFoot' in noun ? `${nounText(noun.onFoot)} on foot` : `bursting ${nounText(noun.bursting)}`;
}

export function nameOfVictim(field: Pick<Battlefield, 'board'>, victim: Victim): string {
  return nounText(subjectOfVictim(field, victim).noun);
}

/** The line about a soldier on his card. */
export function describeRole({ role, refit, weapon }: SoldierRow): string {
  if (refit === 'on-foot') return 'He can mount any loose horse.';
  if (refit === 'disarmed') return 'Has no gun now, and fights hand to hand.';
  if (refit !== 'duel-arms') return role;
  return `Fights with ${weapon.unarmed ? 'his fists' : `a ${nounText(weapon.noun)}`}, as the terms say.`;
}
