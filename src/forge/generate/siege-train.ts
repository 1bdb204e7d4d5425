import type { EngineType } from '../../rules/engines';
import type { Luck } from './luck';
import type { Method, Scheme } from './scheme';
import { type Recruit, several } from './troops';

type Train = (luck: Luck, scheme: Scheme) => Recruit[];

const engines = (...types: EngineType[]): Recruit[] => types.map((type) => ({ type }));
const stormers = (footmen: number): Recruit[] => [
  { type: 'knight' },
  ...several<Recruit>(footmen, { type: 'footman' }),
];

function throwers(luck: Luck, light: number, standard: number): Recruit[] {
  const pick = (count: number, types: EngineType[]): EngineType[] => several(count, types).map((of) => luck.choose(of));
  return engines(...pick(standard, ['catapult-standard']), ...pick(light, ['catapult-light', 'trebuchet-light']));
}

const battery: Train = (luck, { scale, kind }) => {
  if (kind === 'motte') return throwers(luck, [2, 1, 1][scale], [0, 1, 2][scale]);
  return throwers(luck, 1, [1, 2, 3][scale] + Number(kind === 'concentric'));
};

const ram: Train = (luck, { scale }) => [
  ...engines(scale === 0 ? 'ram-large' : 'ram-huge'),
  ...throwers(luck, 1, Number(scale === 2)),
];

const escalade: Train = (_, { scale }) => {
  const ladder: Recruit = { type: 'ladder-large', crew: several(4, 'footman') };
  const tower: Recruit = {
    type: 'tower-huge',
    crew: ['ogre', 'ogre', ...several(4, 'crewman' as const)],
    riders: [{ type: 'corvus' }, ...stormers(3), { type: 'archer' }, { type: 'archer' }],
  };
  return [...several([0, 1, 1][scale], tower), ...several([3, 2, 4][scale], ladder)];
};

const guns: Train = (luck, { scale }) => {
  const cannon: Recruit = { type: 'cannon', crew: ['gunner', 'engineer', 'crewman'] };
  const great: Recruit = { ...cannon, type: 'cannon-fiends-mouth' };
  return [
    great,
    ...several([0, 1, 2][scale], cannon),
    ...engines(scale > 0 && luck.chance(50) ? 'bombard-standard' : 'bombard-light'),
  ];
};

const fire: Train = (_, { scale }) => [
  {
    type: scale === 0 ? 'catapult-light' : 'catapult-standard',
    loaded: 'alchemists-fire',
    shot: { 'alchemists-fire': 4 + scale },
  },
  ...several<Recruit>(scale === 2 ? 2 : 1, { type: 'catapult-light', crew: 3, shot: { 'alchemists-fire': 3 } }),
  ...several<Recruit>(Math.min(scale, 1), { type: 'firedrake', crew: 5 }),
];

const boats: Train = (luck, { scale }) => [
  ...several<Recruit>(scale === 0 ? 1 : 2, { type: 'barge', riders: stormers(3 + scale) }),
  ...throwers(luck, Number(scale !== 1), [1, 2, 2][scale]),
];

const TRAINS: Record<Method, Train> = { battery, ram, escalade, guns, fire, boats };

/** The attacker's engines, with whoever rides in them. */
export function siegeTrain(luck: Luck, scheme: Scheme): Recruit[] {
  return TRAINS[scheme.method](luck, scheme);
}
