import type Phaser from 'phaser';
import type { View } from '../../battle/state';
import { remembered } from '../../grid/cache';
import { flagOf, flagStamp, standsOf } from '../arena/stands';
import { tiltOf, venueOf, venueStamp } from '../arena/venue';
import { nearestCell } from '../tiles/beyond';
import type { Stir } from '../troupe';
import { ATLAS_KEY } from './atlas';
import type { Finish } from './finish';
import type { Mesher } from './mesher';
import { discard, meshOf } from './meshes';
import { buildBay, buildFlag, buildRope, buildSpectator, buildTilt } from './models/stands';

/** The crowd is in this many meshes, which jump out of step. */
const GROUPS = 3;
const JUMPS = { cheer: [0.04, 0.34, 0.16], jeer: [0.14, 0.04, 0.09] };
/** Few enough that a mesh stays within a geometry's 65,535 vertices. */
const BAYS_TO_A_MESH = 40;

/** The stands and their crowd, or a yard's rope, and a joust's barrier. */
export class Arena {
  private readonly meshes = new Map<string, Phaser.GameObjects.Mesh3D | null>();
  private built = 'field';
  private posed = '';

  constructor(
    private readonly world: Phaser.GameObjects.World3D,
    private readonly finish: Finish,
  ) {}

  /** Returns whether anything looks different. */
  update(view: View, stir: Stir | null): boolean {
    const built = venueStamp(view);
    const posed = [built, flagStamp(view), stir?.mood, stir?.beat].join();
    if (posed === this.posed) return false;
    if (built !== this.built) this.destroy();
    Object.assign(this, { built, posed });
    for (const mesh of this.meshes.values()) mesh?.setVisible(false);
    if (venueOf(view) !== 'field') this.showTimber(view);
    if (view.crowd) this.showCrowd(view, stir);
    return true;
  }

  destroy(): void {
    for (const mesh of this.meshes.values()) discard(mesh);
    this.meshes.clear();
  }

  private show(key: string, lift: number, build: (mesher: Mesher) => void): void {
    remembered(this.meshes, key, () => meshOf(this.world, ATLAS_KEY, this.finish, build))
      ?.setVisible(true)
      .setPosition(0, lift, 0);
  }

  private showTimber(view: View): void {
    const [{ bays, rows }, tilt] = [standsOf(view), tiltOf(view)];
    for (let first = 0; first < bays.length; first += BAYS_TO_A_MESH)
      this.show(`bays ${first}`, 0, (mesher) =>
        bays
          .slice(first, first + BAYS_TO_A_MESH)
          .forEach((bay, place) => void (rows > 0 ? buildBay(mesher, bay, rows, place) : buildRope(mesher, bay))),
      );
    if (!tilt) return;
    const { ground } = nearestCell(view.board, Math.floor(tilt[0].x), Math.floor(tilt[0].y));
    this.show('tilt', 0, (mesher) => buildTilt(mesher, tilt, ground));
  }

  private showCrowd(view: View, stir: Stir | null): void {
    const mood = stir?.mood ?? null;
    for (let group = 0; group < GROUPS; group++) {
      const members = standsOf(view).spectators.filter((_, place) => place % GROUPS === group);
      const lift = stir ? JUMPS[stir.mood][(stir.beat + group) % GROUPS] : 0;
      this.show(`crowd ${group} ${mood}`, lift, (mesher) => {
        for (const member of members) buildSpectator(mesher, member, mood);
      });
      this.show(`flags ${group} ${flagStamp(view)}`, lift, (mesher) => {
        for (const member of members) {
          const side = flagOf(view, member);
          if (side) buildFlag(mesher, member, side);
        }
      });
    }
  }
}
