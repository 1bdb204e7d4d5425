import type { GreatSize } from '../../rules/sizes';
import type { Material, WallMaterial } from '../../rules/structures';
import { roundsToBurst, roundsToRaze } from './battering';
import type { Luck } from './luck';
import type { Walling } from './plot';
import type { Scheme } from './scheme';
import type { Recruit } from './troops';

export interface GateKind {
  size: GreatSize;
  material: Material;
  treated?: boolean;
}

/** What a castle's main wall and gate are made of. */
export interface Fabric {
  walling: Walling;
  thickness: number;
  gate: GateKind;
  /** The rounds that the attacker's engines should need to open the weaker of them. */
  holds: number;
}

const GATES: GateKind[] = [
  { size: 'large', material: 'wood' },
  { size: 'huge', material: 'wood' },
  { size: 'large', material: 'wood', treated: true },
  { size: 'large', material: 'iron' },
  { size: 'huge', material: 'wood', treated: true },
  { size: 'huge', material: 'iron' },
];

/** The rounds that the defences should hold, for each size. Where a breach is all that is asked, it is the whole battle. */
const HOLDS = { stormed: [5, 6, 7], breached: [12, 13, 14] };
/** Fabrics that hold for nearly as long as the best match are as good as it. */
const LEEWAY = 1;
/** Behind wide water a breach is no way in, so the gate has to be plainly the weaker. */
const PLAINLY = 0.75;

function wallsFor({ kind, scale, method }: Scheme): Pick<Fabric, 'walling' | 'thickness'>[] {
  const stone: WallMaterial[] = method === 'escalade' ? ['hewn-stone'] : ['stone', 'masonry'];
  const materials: WallMaterial[] = kind === 'motte' ? ['wood', 'timber'] : stone;
  const mayBeLow = scale === 0 && method !== 'escalade' && kind !== 'concentric';
  const heights = kind === 'motte' ? [2] : mayBeLow ? [2, 3] : [3];
  const thicknesses =
    kind === 'motte' || scale === 0 ? [1] : kind === 'concentric' ? [scale] : scale === 1 ? [1, 2] : [2];
  return materials.flatMap((wall) =>
    heights.flatMap((height) => thicknesses.map((thickness) => ({ walling: { wall, height }, thickness }))),
  );
}

function gatesFor({ kind, scale, method }: Scheme): GateKind[] {
  if (method === 'ram') return [GATES[Math.min(scale, 1)]];
  // An outpost's few men cannot force a narrow breach in a second wall, so there the gate has to be the way in.
  const isCramped = kind === 'concentric' && scale === 0;
  if (isCramped) return GATES.filter(({ size, material }) => size === 'large' && material === 'wood');
  return GATES.filter(({ material }) => kind !== 'motte' || material === 'wood');
}

/** A wall and a gate that will hold for about the right time against this siege train. */
export function chooseFabric(luck: Luck, scheme: Scheme, train: Recruit[]): Fabric {
  const { kind, scale, method, aim, earthwork } = scheme;
  const all = wallsFor(scheme).flatMap((wall) => gatesFor(scheme).map((gate) => ({ ...wall, gate })));
  if (method === 'escalade') return { ...luck.choose(all), holds: 0 };
  if (method === 'ram')
    return { ...luck.choose(all.filter(({ walling }) => ['timber', 'masonry'].includes(walling.wall))), holds: 0 };

  const byGateAlone =
    kind !== 'concentric' && aim !== 'breach' && !!earthwork && (earthwork.drawbridge || earthwork.width > 1);
  const wanted = HOLDS[aim === 'breach' ? 'breached' : 'stormed'][scale];
  const options = all.flatMap((fabric) => {
    const [wall, gate] = [fabric.thickness * roundsToRaze(train, fabric.walling), roundsToBurst(train, fabric.gate)];
    return byGateAlone && gate > wall * PLAINLY ? [] : { ...fabric, holds: Math.min(wall, gate) };
  });
  const miss = ({ holds }: Fabric): number => Math.abs(holds - wanted);
  const nearest = Math.min(...options.map(miss));
  return luck.choose(options.filter((option) => miss(option) <= nearest + LEEWAY));
}
