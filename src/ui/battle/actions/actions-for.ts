import { isEngine, isSoldier } from '../../../battle/pieces';
import type { Piece, View } from '../../../battle/state';
import type { Action } from './action';
import { engineActions } from './engine-actions';
import { soldierActions } from './soldier-actions';

export function actionsFor(view: View, selected: Piece[]): Action[] {
  if (selected.length === 0) return [];
  const soldiers = selected.filter(isSoldier);
  return (soldiers.length > 0 ? soldierActions(view, soldiers) : engineActions(view, selected.filter(isEngine))).filter(
    (action) => !!action,
  );
}
