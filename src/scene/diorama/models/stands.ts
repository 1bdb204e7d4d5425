import type { Spot, Square } from '../../../grid/square';
import type { Side } from '../../../rules/sides';
import { type Bay, hasPost, pointIn, type Spectator, TIERS, tierOf } from '../../arena/stands';
import { bearing } from '../../figure';
import { speck } from '../../noise';
import { SIDE_COLOURS, shaded } from '../../palette';
import type { Mood } from '../../troupe';
import type { Mesher, Vec } from '../mesher';
import { pennant } from '../walls';
import { CREAM } from './kit';
import { BRONZE, DARK_WOOD, PALE_WOOD, ROPE, WOOD } from './model';
import { BOTH } from './parts';

const FENCE_HEIGHT = 0.5;
const TILT_HEIGHT = 0.8;
/** How far below the ground things begin, so that they stand firm in a ditch or on a slope. */
const FOOTING = -2;

const vec = ({ x, y, z }: Spot): Vec => [x, z, y];

/** How far out from the board, and how high. */
type Edge = [out: number, up: number];

/** A surface along a bay between two edges, cut across into a stripe for each colour. */
function strip(mesher: Mesher, bay: Bay, from: Edge, to: Edge, colours: readonly number[]): void {
  colours.forEach((colour, stripe) => {
    const at = (end: number, edge: Edge): Vec => vec(pointIn(bay, (stripe + end) / colours.length, ...edge));
    mesher.sheet([at(0, from), at(1, from), at(1, to), at(0, to)], colour);
  });
}

function stripesOf({ side, ends }: Bay): number[] {
  return Array.from({ length: ends[0] === ends[1] ? 4 : 6 }, (_, stripe) => (stripe % 2 ? CREAM : SIDE_COLOURS[side]));
}

function post(mesher: Mesher, bay: Bay, share: number, out: number, height: number): void {
  const at = (up: number): Vec => vec(pointIn(bay, share, out, up));
  mesher.rod(at(FOOTING), at(height), 0.075, DARK_WOOD);
  mesher.ball(at(height + 0.04), 0.09, BRONZE, 5);
}

/** A hung fence, tiers of planks, and a back wall with an awning and a pennant. */
export function buildBay(mesher: Mesher, bay: Bay, rows: number, place: number): void {
  const colour = SIDE_COLOURS[bay.side];
  const { fence } = TIERS;
  strip(mesher, bay, [fence, FOOTING], [fence, FENCE_HEIGHT], stripesOf(bay));
  mesher.rod(vec(pointIn(bay, 0, fence, FENCE_HEIGHT)), vec(pointIn(bay, 1, fence, FENCE_HEIGHT)), 0.06, PALE_WOOD);
  if (hasPost(bay)) post(mesher, bay, 0, fence, FENCE_HEIGHT + 0.08);
  for (let row = 0; row < rows; row++) {
    const { out, up } = tierOf(row);
    strip(mesher, bay, [out, row ? up - TIERS.rise : FOOTING], [out, up], [DARK_WOOD]);
    strip(mesher, bay, [out, up], [out + TIERS.depth, up], [shaded(WOOD, 0.88 + 0.2 * speck(place, row))]);
  }
  const { out, up } = tierOf(rows);
  const planks = stripesOf(bay).map((_, plank) => shaded(WOOD, 0.62 + 0.16 * speck(place, plank)));
  strip(mesher, bay, [out, FOOTING], [out, up + 0.25], planks);
  const eaves: Edge = [out + 1.1, up + 0.55];
  strip(mesher, bay, [out - 0.15, up + 1.05], eaves, stripesOf(bay));
  strip(mesher, bay, [out - 0.15, up + 0.85], [out - 0.15, up + 1.05], stripesOf(bay));
  post(mesher, bay, 0, out, up + 1);
  post(mesher, bay, 0, ...eaves);
  if (place % 2 === 0) pennant(mesher, ...vec(pointIn(bay, 0, ...eaves)), colour);
}

/** Posts and a sagging rope, with a side's ribbon on it. */
export function buildRope(mesher: Mesher, bay: Bay): void {
  const at = (share: number, drop: number = 0): Vec =>
    vec(pointIn(bay, share, TIERS.fence, FENCE_HEIGHT - drop - share * (1 - share) * 0.7));
  const straight = bay.ends[0] !== bay.ends[1];
  const lengths = straight ? 6 : 1;
  for (let length = 0; length < lengths; length++) {
    const [from, to] = [length / lengths, (length + 1) / lengths];
    mesher.rod(at(from), at(to), 0.03, ROPE);
    const middle = (from + to) / 2;
    if (straight)
      mesher.sheet(
        [at(middle - 0.05), at(middle + 0.05), at(middle, 0.26)],
        length % 2 ? CREAM : SIDE_COLOURS[bay.side],
      );
  }
  if (hasPost(bay)) post(mesher, bay, 0, TIERS.fence, FENCE_HEIGHT + 0.08);
}

/** A barrier hung with both sides' colours. */
export function buildTilt(mesher: Mesher, [from, to]: [Square, Square], ground: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const cloths = [SIDE_COLOURS.attacker, CREAM, SIDE_COLOURS.defender, CREAM];
  mesher.at([from.x, ground, from.y], bearing(from, to), 1, () => {
    mesher.rod([0, TILT_HEIGHT, 0], [length, TILT_HEIGHT, 0], 0.09, PALE_WOOD);
    for (let panel = 0; panel < length * 2; panel++)
      mesher.box([panel / 2, 0.12, -0.04], [(panel + 1) / 2, TILT_HEIGHT, 0.04], cloths[panel % cloths.length]);
    for (let along = 0; along <= length; along++) mesher.rod([along, 0, 0], [along, TILT_HEIGHT, 0], 0.07, DARK_WOOD);
    for (const end of [0, length]) mesher.ball([end, TILT_HEIGHT + 0.14, 0], 0.13, BRONZE, 6);
  });
}

function inSeat(mesher: Mesher, spectator: Spectator, build: () => void): void {
  const { id, facing } = spectator;
  mesher.at(vec(spectator), facing + speck(id, 5) - 0.5, 0.92 + 0.25 * speck(id, 6), build);
}

/** One who cheers throws up both arms, and one who jeers shakes a fist. */
export function buildSpectator(mesher: Mesher, spectator: Spectator, mood: Mood | null): void {
  const { id, cloth, skin, hat } = spectator;
  inSeat(mesher, spectator, () => {
    mesher.rod([0, 0, 0], [0, 0.5, 0], 0.22, cloth, 5, 0.17);
    mesher.rod([0.02, 0.5, 0], [0.02, 0.72, 0], 0.11, skin, 5, 0.13);
    mesher.rod([-0.01, 0.69, 0], [-0.03, speck(id, 7) > 0.8 ? 0.98 : 0.82, 0], 0.16, hat, 5, 0);
    if (mood === 'jeer') mesher.rod([0.05, 0.42, 0.17], [0.42, 0.74, 0.2], 0.05, skin, 3, 0.085);
    for (const way of mood === 'cheer' ? BOTH : [])
      mesher.rod([0, 0.42, way * 0.16], [0.08, 0.98, way * 0.34], 0.06, skin, 3);
  });
}

export function buildFlag(mesher: Mesher, spectator: Spectator, side: Side): void {
  inSeat(mesher, spectator, () => {
    mesher.rod([0.12, 0.3, -0.2], [0.12, 1.16, -0.26], 0.02, DARK_WOOD, 3);
    mesher.sheet(
      [
        [0.12, 0.84, -0.24],
        [0.3, 1.02, 0.26],
        [0.12, 1.18, -0.26],
      ],
      shaded(SIDE_COLOURS[side], 1.12),
    );
  });
}
