import { buildingSquares, cellAt } from '../../grid/board';
import { indexOf, reliefOf } from '../../grid/relief';
import { boxAt, covers, grown, type Square, squaresOf } from '../../grid/square';
import { reflexSave } from '../../rules/check';
import { SOLDIERS } from '../../rules/soldiers';
import { BURY_ZONE_DAMAGE, REFLEX_DC, SLIDE_ZONE_DAMAGE } from '../../rules/structures';
import { slay, slayCrewman } from '../casualties';
import { harm } from '../harm';
import { boxOf } from '../pieces';
import type { Resolution } from '../resolution';
import type { Piece } from '../state';
import { type Victim, victimParty } from '../victim';

/** Inside, a save halves the damage but the man is buried either way. In the slide zone, a save escapes both. */
function caveIn(resolution: Resolution, piece: Piece, place: number, inside: boolean): void {
  const victimIn = (now: Piece): Victim =>
    now.kind === 'soldier' ? { kind: 'soldier', soldier: now } : { kind: 'crewman', engine: now, place };
  const type = piece.kind === 'soldier' ? piece.type : piece.crew[place].type;
  const saved = resolution.saves(
    victimParty(resolution.state, victimIn(piece)),
    reflexSave(SOLDIERS[type].reflex, REFLEX_DC),
  );
  if (saved && !inside) return;

  const damage = inside ? BURY_ZONE_DAMAGE : SLIDE_ZONE_DAMAGE;
  harm(resolution, victimIn(piece), resolution.rollDamage('cave-in', damage, 1, resolution.audienceFor(piece)), saved);
  const left = resolution.current(piece);
  if (left?.kind === 'soldier') slay(resolution, left, true);
  else if (left && piece.kind === 'engine' && left.crew.length === piece.crew.length)
    slayCrewman(resolution, left, place, true);
}

function collapse(resolution: Resolution, index: number, squares: Square[]): void {
  const { state } = resolution;
  const relief = reliefOf(state.board);
  const ground = relief.ground[indexOf(relief, squares[0])];
  resolution.tell({ type: 'collapsed', who: victimParty(state, { kind: 'building', index }), squares });
  resolution.edit((draft) => {
    for (const { x, y } of squares) draft.board.rows[y][x].terrain = 'rubble';
  });

  const isNear = (square: Square): boolean => squares.some((ruin) => covers(grown(boxAt(ruin), 1), square));
  for (const piece of state.pieces) {
    const sheltered = piece.z > ground + 1 || relief.room[indexOf(relief, piece)] !== 0;
    const caught = sheltered ? 0 : squaresOf(boxOf(piece)).filter(isNear).length;
    if (piece.kind === 'soldier') {
      if (caught > 0) caveIn(resolution, piece, 0, cellAt(state.board, piece)?.building === index);
      continue;
    }
    for (let place = piece.crew.length - 1; place >= Math.max(0, piece.crew.length - caught); place--) {
      caveIn(resolution, resolution.current(piece) as Piece, place, false);
    }
  }
}

export function setBuildingHp(resolution: Resolution, index: number, hp: number): void {
  resolution.edit((draft) => {
    draft.board.buildings[index].hp = hp;
  });
  if (hp === 0) collapse(resolution, index, buildingSquares(resolution.state.board.buildings[index]));
}
