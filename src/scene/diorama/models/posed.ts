import { tinted, WHITE } from '../../palette';
import type { Mesher, Vec } from '../mesher';
import type { Joint, Limb, Model } from './model';

/** Notes how a limb is posed, where there is no mesh to move. Limbs turn about the upright or the width. */
class Pose implements Joint {
  turn = 0;
  tip = 0;
  visible = true;

  constructor(public place: Vec) {}

  setPosition(...place: Vec): this {
    return Object.assign(this, { place });
  }

  setRotation(_: number, turn: number, tip: number): this {
    return Object.assign(this, { turn, tip });
  }

  setVisible(visible: boolean): this {
    return Object.assign(this, { visible });
  }

  setScale(): this {
    return this;
  }

  setLighting(): this {
    return this;
  }
}

function buildLimb(mesher: Mesher, { pivot, build, pose, shared }: Limb, arm: number): void {
  const held = new Pose(pivot);
  pose(held, arm, 0);
  const lit = mesher.finish.tintAt;
  const tintAt = (...at: Vec): number => tinted(shared?.tint ?? WHITE, lit?.(...at) ?? WHITE);
  if (held.visible)
    mesher.at(held.place, -held.turn, 1, () =>
      mesher.tipped([0, 0, 0], held.tip, () => mesher.finished({ tintAt }, () => build(mesher))),
    );
}

/** A model in one piece, standing still. */
export function buildPosed(mesher: Mesher, { body, limbs }: Model, arm: number): void {
  body(mesher);
  for (const limb of limbs) buildLimb(mesher, limb, arm);
}
