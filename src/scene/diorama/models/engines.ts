import type { Engine } from '../../../battle/state';
import { spanOfType } from '../../../grid/footing';
import { type Family, isCarrier } from '../../../rules/engine-rows';
import { ENGINES, type EngineType } from '../../../rules/engines';
import { SIZES } from '../../../rules/sizes';
import { type Figure, isSlung } from '../../figure';
import { SHOT_COLOURS, SIDE_COLOURS } from '../../palette';
import { carriedBomb, carriedBridge, carriedLadder, corvus } from './burdens';
import { drake } from './drakes';
import { auras, buildFittings } from './fittings';
import { bombard, cannon, fiendsMouth, rocketSpringal } from './guns';
import type { Design, Model, Outfit } from './model';
import { ram } from './rams';
import { gallery, tower } from './shelters';
import { arrowSpringal, ballista, catapult, trebuchet } from './throwers';
import { barge, wagon } from './vehicles';

const DESIGNS: Record<Family, Design> = {
  ballista,
  catapult,
  trebuchet,
  cannon,
  bombard,
  drake,
  springal: arrowSpringal,
  ram,
  gallery,
  tower,
  ladder: carriedLadder,
  bridge: carriedBridge,
  corvus,
  wagon,
  barge,
  bomb: carriedBomb,
};

/** Engines that look unlike the rest of their family. */
const OWN_DESIGNS: Partial<Record<EngineType, Design>> = {
  'cannon-fiends-mouth': fiendsMouth,
  'springal-rocket': rocketSpringal,
};

export function outfitOf(figure: Figure, { type, side, fittings, munition, laying, sail, crew }: Engine): Outfit {
  const row = ENGINES[type];
  return {
    type,
    colour: SIDE_COLOURS[side],
    grade: SIZES[row.size].rank - 1,
    fittings,
    munition,
    shot: SHOT_COLOURS[munition],
    flat: laying.direct,
    slung: isSlung(figure),
    dropped: crew.length === 0,
    docked: figure.docked,
    sail: !isCarrier(row) || sail <= 0 ? 0 : sail < row.sail ? Math.ceil((sail * 2) / row.sail) : 3,
  };
}

export function engineModel(outfit: Outfit): Model {
  const { family } = ENGINES[outfit.type];
  const half = spanOfType(outfit.type) / 2;
  const { scale = half, body, limbs, post } = (OWN_DESIGNS[outfit.type] ?? DESIGNS[family])(outfit);
  const clad = family === 'tower' || family === 'gallery';
  return {
    scale,
    post,
    body: (mesher) => {
      body(mesher);
      mesher.at([0, 0, 0], 0, half / scale, () => buildFittings(mesher, outfit, clad));
    },
    limbs: [...limbs, ...auras(outfit, half / scale)],
  };
}
