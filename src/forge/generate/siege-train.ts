import type { EngineType } from '../../rules/engines';
import type { Luck } from './luck';
import type { Method, Scheme } from './scheme';
import { type Recruit, several } from './troops';

type Train = (luck: Luck, scheme: Scheme) => Recruit[];

const stormers = (footmen: number): Recruit[] => [
  { type: 'knight' },
  ...several<Recruit>(footmen, { type: 'footman' }),
];

/** A standard trebuchet needs a long field, and only stone castles above an outpost have one. */
function throwers(luck: Luck, { scale, kind }: Scheme, light: number, standard: number): Recruit[] {
  const heavy: EngineType[] =
    scale > 0 && kind !== 'motte' ? ['catapult-standard', 'trebuchet-standard'] : ['catapult-standard'];
  return [
    ...several(standard, heavy).map((types) => ({ type: luck.choose(types), crew: 4 })),
    ...several<EngineType[]>(light, ['catapult-light', 'trebuchet-light']).map((types) => ({
      type: luck.choose(types),
      crew: 3,
    })),
  ];
}

const battery: Train = (luck, scheme) => {
  const { scale, kind } = scheme;
  if (kind === 'motte') return throwers(luck, scheme, [2, 1, 2][scale], [0, 1, 1][scale]);
  return throwers(luck, scheme, 1, scale + 1);
};

const ram: Train = (luck, scheme) => [
  { type: scheme.scale === 0 ? 'ram-large' : 'ram-huge' },
  ...throwers(luck, scheme, scheme.scale === 2 ? 2 : 1, 0),
];

const escalade: Train = (_, { scale }) => {
  const ladder: Recruit = { type: 'ladder-large', crew: several(scale === 0 ? 3 : 4, 'footman') };
  const tower: Recruit = {
    type: 'tower-huge',
    crew: ['ogre', 'ogre', ...several(4, 'crewman' as const)],
    riders: [{ type: 'corvus' }, ...stormers(3)],
  };
  return [...several([0, 1, 1][scale], tower), ...several([2, 2, 3][scale], ladder)];
};

const guns: Train = (luck, { scale }) => {
  const cannon: Recruit = { type: 'cannon', crew: ['gunner', 'engineer', 'crewman'] };
  const great: Recruit = { ...cannon, type: 'cannon-fiends-mouth' };
  const bombard: Recruit = { type: scale > 0 && luck.chance(50) ? 'bombard-standard' : 'bombard-light', crew: 3 };
  return [great, ...several(scale, cannon), bombard];
};

const fire: Train = (luck, scheme) => {
  const { scale } = scheme;
  const pots: Recruit = {
    type: 'catapult-light',
    crew: 3,
    loaded: 'alchemists-fire',
    shot: { 'alchemists-fire': 4 + scale },
  };
  return [
    ...throwers(luck, scheme, 0, 1),
    ...several(scale === 2 ? 2 : 1, pots),
    ...several<Recruit>(Math.min(scale, 1), { type: 'firedrake', crew: 5 }),
  ];
};

const boats: Train = (luck, scheme) => [
  ...several<Recruit>(scheme.scale === 0 ? 1 : 2, {
    type: 'barge',
    riders: stormers(3 + (scheme.scale >> 1)),
  }),
  ...throwers(luck, scheme, Number(scheme.scale !== 1), [1, 2, 2][scheme.scale]),
];

const TRAINS: Record<Method, Train> = { battery, ram, escalade, guns, fire, boats };

/** The attacker's engines, with whoever rides in them. */
export function siegeTrain(luck: Luck, scheme: Scheme): Recruit[] {
  return TRAINS[scheme.method](luck, scheme);
}
