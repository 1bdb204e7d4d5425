import type { Square } from '../../grid/square';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import type { SoldierType } from '../../rules/soldiers';
import { rangedRowFor } from './battering';
import type { Castle } from './castles';
import { CAMP } from './country';
import type { Luck } from './luck';
import { isFirm, type Patch } from './plot';
import type { Scheme } from './scheme';
import { type Posted, type Recruit, several, Troops } from './troops';

/** Those who march, for each size. An army that comes by ladder or by boat has some of its men there instead. */
function footOf(luck: Luck, { scale, method }: Scheme): SoldierType[] {
  const carried = method === 'escalade' || method === 'boats';
  const bow = luck.choose<SoldierType>(['archer', 'archer', 'crossbowman']);
  const pikes = luck.between(0, scale + 1);
  return [
    ...several<SoldierType>(carried ? Number(scale === 2) : scale + 1, 'knight'),
    ...several<SoldierType>((carried ? [5, 7, 10] : [8, 13, 18])[scale] + luck.between(0, 1) - pikes, 'footman'),
    ...several<SoldierType>(pikes, 'pikeman'),
    ...several(3 + scale + Number(scale === 2), bow),
  ];
}

/** The attacker's army, camped where the road comes in: gear in front, the foot behind it and a battery on each wing. */
export function drawUpBesiegers(
  { plot, curtains }: Castle,
  luck: Luck,
  scheme: Scheme,
  train: Recruit[],
  camp: Square,
): Posted[] {
  const troops = new Troops(plot);
  const bank = plot.joined(plot.at(camp) as Patch, ({ terrain, x }) => terrain !== 'moat' && x <= CAMP);
  const isInCamp = (patch: Patch): boolean => bank.has(patch) && isFirm(patch);
  let wing = luck.choose([-1, 1]);
  for (const engine of train) {
    const row = rangedRowFor(engine);
    wing = -wing;
    if (engine.type === 'barge') troops.post(engine, { x: 3, y: camp.y }, ({ terrain }) => terrain === 'moat', 1);
    else if (row && !row.spray) {
      const furthest = curtains[0].gate.x - 1 - row.minRange / FEET_PER_SQUARE;
      const near = { x: row.family === 'cannon' ? CAMP - 3 : 1, y: camp.y + wing * (5 + scheme.scale) - 1 };
      troops.post(engine, near, (patch) => isInCamp(patch) && patch.x <= furthest, 1);
    } else troops.post(engine, { x: CAMP - 3, y: camp.y }, isInCamp, 1);
  }
  for (const type of footOf(luck, scheme)) troops.post({ type }, { x: 2, y: camp.y }, isInCamp);
  return troops.posted;
}
