import { type Family, isRanged } from '../../../rules/engine-rows';
import { ENGINE_TYPES, ENGINES, type EngineType } from '../../../rules/engines';
import { MUNITIONS, specialShotsFor } from '../../../rules/munitions';
import { hasHooves, SOLDIER_TYPES, SOLDIERS, type SoldierType } from '../../../rules/soldiers';
import { capitalised } from '../../../rules/words';
import { iconOf } from '../../../scene/icons';
import { statsOf } from '../columns';
import { type Entry, house, type Text } from '../entry';
import { listOf } from '../wording';
import { BUILD, DANGER, engineAc, SUPPLY, USE } from './engine-columns';
import { HEROICS, PROWESS, SIDEARM, TALENTS, TRAINING } from './soldier-columns';

const PURPOSE: Record<Family, Text> = {
  ballista: 'A great crossbow, which shoots by [direct fire](direct-fire).',
  cannon: 'A metal gun, which shoots by [direct fire](direct-fire) and can [misfire](misfires).',
  drake: 'A pump that sprays a [jet of fire](jets).',
  bombard: 'A squat gun, which [lobs its ball or is laid flat](bombards), and can [misfire](misfires).',
  catapult: 'A sprung arm, which lobs a stone with a [targeting check](targeting).',
  trebuchet: 'A weighted arm, which lobs a stone with a [targeting check](targeting). The stone [splashes](areas).',
  springal: 'A rack that lobs a volley with a [targeting check](targeting), over a wide [burst](areas).',
  ram: 'A shod log, which [batters or bursts](rams) a gate.',
  gallery: 'A [moving roof](galleries) for men, sappers or a ram.',
  tower: 'A [rolling tower](towers), which sets men down on top of a wall.',
  ladder: 'It is [raised against a wall](ladders), and then [climbed](climbing).',
  bridge: 'It is [laid over a moat or a ditch](bridges).',
  corvus: 'A [hooked bridge](corvus), dropped from a tower, a wagon or a barge.',
  wagon: 'It [carries](carriers) men and an engine over land.',
  barge: 'It [carries](carriers) men and an engine over water, under sail.',
  bomb: 'A [bomb](shot:bomb) that is carried up and [planted by hand](bombs).',
};

function engineCard(type: EngineType): Entry {
  const row = ENGINES[type];
  const shots = (isRanged(row) ? specialShotsFor(row) : []).map((shot) => `[${MUNITIONS[shot].name}](shot:${shot})`);
  return {
    title: row.family === 'bomb' ? 'Carried bomb' : capitalised(row.name),
    icon: iconOf(type),
    body: [
      PURPOSE[row.family],
      statsOf(type, {
        ...BUILD,
        AC: () => engineAc(row.size),
        ...USE,
        ...DANGER,
        ...SUPPLY,
        'In a level': () => `\`${type}\``,
      }),
      ...(shots.length > 0 ? [`It can also be loaded with ${listOf(shots)}.`] : []),
      'See also [crews](crews), [moving engines](hauling) and [attacking an engine](engine-defence).',
    ],
  };
}

function soldierCard(type: SoldierType): Entry {
  const row = SOLDIERS[type];
  return {
    title: capitalised(row.name),
    icon: iconOf(type),
    body: [
      row.role,
      ...(hasHooves(type) ? ['See [riders and mounts](mounts).'] : []),
      ...(row.champion ? [`See [champions](champions)${row.champion.caster ? ' and [spells](spells)' : ''}.`] : []),
      house('This stat block and its price are our own.'),
      statsOf(row, { ...PROWESS, ...SIDEARM, ...TALENTS, ...TRAINING, ...HEROICS, 'In a level': () => `\`${type}\`` }),
      'See also [actions](actions), [proficiency and feats](proficiency) and the [table of soldiers](soldier-table).',
    ],
  };
}

export const ENGINE_CARDS = Object.fromEntries(ENGINE_TYPES.map((type) => [`engine:${type}`, engineCard(type)]));
export const SOLDIER_CARDS = Object.fromEntries(SOLDIER_TYPES.map((type) => [`soldier:${type}`, soldierCard(type)]));
