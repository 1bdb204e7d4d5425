import { rowOf } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { cellAt } from '../../grid/board';
import { type Spot, sameSquare } from '../../grid/square';
import type { Pick } from '../../scene/picture';
import { pickOf } from '../access/squares';
import type { Mode, Proposal } from '../battle/preview/proposal';
import { propose } from '../battle/preview/propose';

/** Something on the board that the coach points at. */
export interface Mark {
  name: string;
  pick: Pick;
}

export function markOn(piece: Piece, name: string = `the ${rowOf(piece).name}`): Mark {
  return { name, pick: pickOf(piece) };
}

export function markAt(name: string, { x, y, z }: Spot, course?: number): Mark {
  return { name, pick: { spot: { x, y, z }, course } };
}

/** Any part of a gate or a building will do, but of a wall only the cube that is meant. */
export function isOnMark({ board }: View, found: Pick | null, { pick }: Mark): boolean {
  if (!found || found.piece !== pick.piece) return false;
  if (pick.piece !== undefined) return true;
  const [wanted, cell] = [cellAt(board, pick.spot), cellAt(board, found.spot)];
  if (wanted?.building !== undefined) return cell?.building === wanted.building;
  if (wanted?.gate !== undefined) return cell?.gate === wanted.gate;
  return sameSquare(found.spot, pick.spot) && (pick.course ?? found.course) === found.course;
}

/** What a click on a mark would do. A lesson asks this, so that it never advises what the rules would refuse. */
export function proposalFor(view: View, pieces: Piece[], { pick }: Mark, mode: Mode = 'auto'): Proposal {
  return propose({ view, pick, mode, variant: 0 }, pieces);
}
