import { cellAt, isRazed } from '../../grid/board';
import { straightOut } from '../../grid/shapes';
import { lineTo, offsetSquare, squaresOf } from '../../grid/square';
import { engineRow, nounOf, soldierRow } from '../../rules/kinds';
import type { Check } from '../../rules/rolls/check';
import {
  DISABLING_ROUNDS,
  diggingDamage,
  disableCheck,
  MAX_TUNNEL_LENGTH,
  ROUNDS_PER_MINUTE,
  SABOTAGE_MINUTES,
} from '../../rules/siege-work';
import { pointAt } from '../../util/prompts';
import { withCheckModifiers } from '../combat/conditions';
import { harm } from '../combat/harm';
import { currentVictim, structureAt } from '../combat/victim';
import type { Refusal } from '../core/command';
import { refuse } from '../core/command';
import { subjectOfVictim } from '../core/event-subjects';
import { boxOf, pieceById, spanOf, subjectOfPiece, targetedPiece } from '../core/pieces';
import type { Engine, PieceTarget, Soldier, SquareTarget } from '../core/state';
import { crewRows, whyCannotOperate } from '../engines/crew';
import { canReachEngine } from '../engines/crew-changes';
import { ramVictim } from '../engines/ramming';
import { disableEngine, tamperWith } from '../engines/sabotage';
import { revealAttacker } from '../sight/sightings';
import { type ActionRule, recordProgress, workLeft } from './action';

/** It takes 2d4 rounds, which are rolled as he begins. Moving loses the work. */
function tamperAction(action: 'disable' | 'sabotage'): ActionRule<Soldier> {
  return {
    cost: 'full-round',
    provokes: true,
    siegeWork: true,
    labour: action === 'disable' ? 'metalwork' : 'winding',
    targeting: { on: 'piece', once: action === 'sabotage', most: 1 },
    site(view, soldier, target) {
      if (!disableCheck(soldierRow(soldier))) return refuse('Only a sapper knows how.');
      const engine = targetedPiece(view, target);
      if (engine?.kind !== 'engine') return refuse(pointAt('an engine'));
      return engine.disabled ? refuse('It is already disabled.') : squaresOf(boxOf(engine));
    },
    plan(view, soldier, target) {
      const engine = pieceById(view, (target as PieceTarget).id) as Engine;
      if (!canReachEngine(view, soldier, engine)) return refuse('He must stand beside it.');
      const check = withCheckModifiers(soldier, disableCheck(soldierRow(soldier)) as Check, 'dexterity');
      const turns = workLeft(soldier, action, target);
      return {
        spots: [],
        check,
        turns,
        execute(context, sapper) {
          const left = (turns ?? context.rollFor('work-rounds', DISABLING_ROUNDS, sapper.side)) - 1;
          if (!recordProgress(context, sapper, action, target, subjectOfPiece(engine).at, left)) return;
          const audience = action === 'sabotage' ? sapper.side : undefined;
          if (!context.passesCheck(subjectOfPiece(sapper), { id: action, target: nounOf(engine) }, check, audience))
            return;
          if (action === 'disable') disableEngine(context, engine);
          else
            tamperWith(
              context,
              engine,
              context.rollFor('sabotage-minutes', SABOTAGE_MINUTES, sapper.side) * ROUNDS_PER_MINUTE,
            );
        },
      };
    },
  };
}

export const disableAction: ActionRule<Soldier> = tamperAction('disable');
export const sabotageAction: ActionRule<Soldier> = tamperAction('sabotage');

export function whyCannotDig(engine: Engine): Refusal | null {
  if (!engineRow(engine).roofed) return refuse('Digging is done from under a gallery.');
  return crewRows(engine).some(({ weapon }) => weapon.digs) ? null : refuse('It needs a sapper in its crew.');
}

/** As many sappers as the gallery is wide each strike one sure blow at the foot of a wall or at a gate. */
export const digAction: ActionRule<Engine> = {
  cost: 'crew-turn',
  labour: 'digging',
  targeting: { on: 'square' },
  within: MAX_TUNNEL_LENGTH,
  site(view, engine, target) {
    const idle = whyCannotDig(engine) ?? whyCannotOperate(engine);
    if (idle) return idle;
    return target.kind === 'square' && structureAt(view, target)
      ? [target]
      : refuse(pointAt('a wall, a gate or a building'));
  },
  plan(view, engine, target) {
    const square = target as SquareTarget;
    const victim = ramVictim(view, square, engine.z);
    const out = straightOut(boxOf(engine), square);
    const between = out ? lineTo(offsetSquare(square, out.toward, -out.depth), square).slice(0, -1) : [];
    if (!victim || !out || out.depth > MAX_TUNNEL_LENGTH || !between.every((at) => isRazed(cellAt(view.board, at))))
      return refuse('The gallery must stand against its foot.');
    const sappers = crewRows(engine).filter(({ weapon }) => weapon.digs);
    const blows = { victim, damage: diggingDamage(sappers[0]), count: Math.min(sappers.length, spanOf(engine)) };
    return {
      spots: [{ x: square.x, y: square.y, z: engine.z }],
      blows,
      execute(context, gallery) {
        revealAttacker(context, gallery);
        recordProgress(context, gallery, 'dig', target, subjectOfVictim(view, victim).at, 0);
        for (let blow = 0; blow < blows.count; blow++) {
          const standing = currentVictim(context.state, victim);
          if (standing) harm(context, standing, context.rollDamage('digging', blows.damage));
        }
      },
    };
  },
};
