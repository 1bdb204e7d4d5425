import { add, type Check, type Modifier } from '../../rules/check';
import { CONDITIONS, type Condition, type Figure, TRICKS, type Trick } from '../../rules/conditions';
import { capitalised } from '../../rules/words';
import { mettleOn, moraleOf } from '../heroics/mettle';
import { partyOf } from '../pieces';
import type { Resolution } from '../resolution';
import type { Piece, Soldier } from '../state';

export function conditionsOf({ shaken, tricks }: Soldier): Condition[] {
  const tricked = tricks ? TRICKS.filter((trick) => tricks[trick]) : [];
  return shaken ? [...tricked, 'shaken'] : tricked;
}

/** What fear, dirty tricks, his mettle and a crowd do to one of his figures. */
export function conditionCosts(soldier: Soldier, figure: Figure): Modifier[] {
  const modifiers = soldier.mettle || soldier.favour ? mettleOn(soldier, figure) : [];
  if (!soldier.shaken && !soldier.tricks) return modifiers;
  for (const condition of conditionsOf(soldier)) {
    const topic = condition === 'shaken' ? 'fear' : 'dirty-tricks';
    add(modifiers, capitalised(condition), CONDITIONS[condition].costs[figure] ?? 0, topic);
  }
  return modifiers;
}

/** What fear, morale and a crowd add to a piece's skill and ability checks. */
export function spiritsOf(piece: Piece): Modifier[] {
  return piece.kind === 'soldier' ? conditionCosts(piece, 'check') : moraleOf(piece);
}

export function inHisSpirits(piece: Piece, check: Check): Check {
  return { ...check, modifiers: [...check.modifiers, ...spiritsOf(piece)] };
}

export function isBlind({ tricks }: Soldier): boolean {
  return !!tricks?.blinded;
}

/** He goes at half speed, and can neither run nor charge. */
export function isHobbled({ tricks }: Soldier): boolean {
  return !!(tricks?.blinded || tricks?.entangled);
}

/** He has no Dexterity to AC or CMD. */
export function isOffGuard(soldier: Soldier): boolean {
  return soldier.gait === 'run' || !!soldier.flatFooted || isBlind(soldier) || !!soldier.mettle?.held;
}

/** What changes as a man's own turn begins. */
export function renewed({
  mount,
  flatFooted,
  distracted,
  slipped,
  sidled,
  patrols,
  rallying,
}: Soldier): Partial<Soldier> {
  return {
    ...((flatFooted || distracted) && { flatFooted: false, distracted: false }),
    ...((mount?.acted || mount?.panicked || mount?.busy) && {
      mount: { ...mount, acted: false, panicked: false, ...(mount.busy && { busy: false }) },
    }),
    ...(slipped?.length && { slipped: [] }),
    ...(sidled && { sidled: sidled === 'owed' ? 'cut' : null }),
    ...(patrols && { patrols: false }),
    ...(rallying && { rallying: false }),
  };
}

/** Fear and dirty tricks wear off as a man's own turn ends. Null if there is nothing to wear off. */
export function wornOff({ shaken, tricks }: Soldier): Partial<Soldier> | null {
  if (!shaken && !(tricks && TRICKS.some((trick) => tricks[trick]))) return null;
  const left = Object.entries(tricks ?? {}).flatMap(([trick, turns]) => (turns > 1 ? [[trick, turns - 1]] : []));
  return { ...(shaken && { shaken: shaken - 1 }), ...(tricks && { tricks: Object.fromEntries(left) }) };
}

export function trick(resolution: Resolution, soldier: Soldier, trick: Trick, rounds: number): void {
  resolution.tell({ type: 'tricked', who: partyOf(soldier), trick, over: false });
  resolution.change(soldier, {
    tricks: { ...soldier.tricks, [trick]: Math.max(soldier.tricks?.[trick] ?? 0, rounds) },
  });
}
