import type { Piece } from '../../../battle/state';
import type { Figure } from '../../figure';
import type { Vec } from '../mesher';
import { engineModel, outfitOf } from './engines';
import type { Model } from './model';
import { inFiles } from './parts';
import { crewModel, gearOf, soldierModel } from './soldiers';

const MOST_CREW_SHOWN = 12;
const USUAL_POST = inFiles(-0.7, 0.5, 0.76);

/** A figure's model, and a key that is the same for all that look alike. */
export function lookOf(figure: Figure): { key: string; model: () => Model } {
  const { piece, climbing } = figure;
  if (piece.kind === 'soldier') {
    const gear = gearOf(piece);
    return {
      key: `${piece.side} ${piece.type} ${climbing} ${JSON.stringify(gear)}`,
      model: () => soldierModel(piece.type, piece.side, !climbing, gear),
    };
  }
  const outfit = outfitOf(figure, piece);
  return { key: JSON.stringify(outfit), model: () => engineModel(outfit) };
}

/** Each of a piece's crew, and where he stands about its model. */
export function crewOf(piece: Piece, { scale, post = USUAL_POST }: Model): { key: string; model: Model; at: Vec }[] {
  const crew = piece.kind === 'engine' ? piece.crew.slice(0, MOST_CREW_SHOWN) : [];
  return crew.map(({ type }, place) => {
    const model = crewModel(type, piece.side);
    const [along, up, across] = post(place, crew.length).map((distance) => distance * scale);
    // One who is bigger than a man stands further out.
    const out = Math.sign(across) * Math.max(0, model.scale - 1) * 0.28;
    return { key: `crew ${piece.side} ${type}`, model, at: [along, up, across + out] };
  });
}
