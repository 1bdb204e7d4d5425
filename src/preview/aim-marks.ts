import { squaresHit } from '../battle/combat/blast/blast-area';
import { resolveTarget } from '../battle/combat/targeting';
import { isRefusal } from '../battle/core/command';
import { vantageOf } from '../battle/core/pieces';
import type { Engine, View } from '../battle/core/state';
import { shotAt } from '../battle/engines/shot';
import { blastOnHit } from '../battle/engines/shot-blast';
import type { Box, Spot } from '../grid/square';
import { terrainOf } from '../grid/terrain-grid';
import { memoizeByIdentity } from '../util/cache';

/** Where an engine is aimed. */
export interface AimMark {
  engine: Engine;
  hostile: boolean;
  point: Spot;
  box: Box;
  /** For an enemy's engine, the squares that its shot would cover if it hit. */
  area: Spot[];
}

function areaOfShot(view: View, engine: Engine): Spot[] {
  const shot = engine.aim && shotAt(view, engine, engine.aim.target);
  const blast = shot && !isRefusal(shot) ? blastOnHit(view, engine, shot) : null;
  return blast && blast.area.squares.length > 1 ? squaresHit(terrainOf(view.board), blast.area) : [];
}

export const aimMarksIn: (view: View) => AimMark[] = memoizeByIdentity((view) =>
  view.pieces.flatMap((engine) => {
    if (engine.kind !== 'engine' || !engine.aim) return [];
    const [mark, hostile] = [resolveTarget(view, vantageOf(engine), engine.aim.target), engine.side !== view.side];
    if (isRefusal(mark)) return [];
    return { engine, hostile, point: mark.point, box: mark.box, area: hostile ? areaOfShot(view, engine) : [] };
  }),
);
