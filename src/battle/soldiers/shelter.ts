import { cellAt } from '../../grid/board';
import { indexOf, isMasonry, reliefOf } from '../../grid/relief';
import type { Spot } from '../../grid/square';
import { isUnderGate } from '../../grid/ways';
import { type Modifier, modifier } from '../../rules/check';
import { COVER_GRADES } from '../../rules/combat';
import { ENGINES } from '../../rules/engines';
import { SIZES } from '../../rules/sizes';
import type { Field } from '../state';
import { isCreature, manRow, pieceOf, type Victim } from '../victim';

export interface Cover {
  source: string;
  /** What has total cover cannot be attacked. */
  grade: keyof typeof COVER_GRADES;
  /** Too slight to stop an engine's shot, under the classic rules. */
  flimsy?: boolean;
}

export function coverModifier({ source, grade }: Cover, to: 'armorClass' | 'reflex'): Modifier {
  return modifier(`${grade === 'improved' ? 'Improved cover' : 'Cover'}: ${source}`, COVER_GRADES[grade][to], 'cover');
}

export function reflexFrom(shelter: Cover | null): Modifier[] {
  return shelter ? [coverModifier(shelter, 'reflex')] : [];
}

/** A wall keeps its battlements and its arrow slits until it loses a cube. */
export function hasBattlements({ board }: Pick<Field, 'board'>, spot: Spot): boolean {
  const relief = reliefOf(board);
  if (!isMasonry(relief.lie[indexOf(relief, spot)]) || isUnderGate(relief, spot)) return false;
  const wall = cellAt(board, spot)?.wall;
  return !wall || wall.cubes.length === wall.built;
}

/** The cover that a victim has all round, from an engine that he is in or from arrow slits. It counts against areas too. */
export function shelterOf(field: Pick<Field, 'board'>, victim: Victim): Cover | null {
  const piece = pieceOf(victim);
  if (!piece) return null;
  if (victim.kind === 'engine' && piece.type === 'bomb' && victim.engine.crew.length > 0)
    return { source: 'bearers', grade: 'total' };
  if (victim.kind === 'soldier' && !piece.aboard) {
    return cellAt(field.board, piece)?.wall?.slits && hasBattlements(field, piece)
      ? { source: 'arrow slit', grade: 'improved' }
      : null;
  }
  const type = piece.aboard?.type ?? (victim.kind === 'crewman' ? victim.engine.type : null);
  if (!type) return null;
  const { family, size } = ENGINES[type];
  if (family === 'gallery') {
    const smaller = isCreature(victim) ? SIZES[size].rank - SIZES[manRow(victim).size].rank : 0;
    return smaller < 0
      ? null
      : { source: 'gallery', grade: smaller > 1 ? 'total' : smaller === 1 ? 'improved' : 'plain', flimsy: true };
  }
  if (family === 'tower' && isCreature(victim)) {
    // A corvus is worked by ropes from within. The crew of any other engine on the roof have only its own cover.
    if (victim.kind === 'crewman' && piece.aboard && piece.type !== 'corvus') return null;
    return { source: 'siege tower', grade: victim.kind === 'soldier' ? 'improved' : 'total', flimsy: true };
  }
  return victim.kind === 'soldier' ? { source: family, grade: 'partial', flimsy: true } : null;
}
