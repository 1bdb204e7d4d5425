import { squaresOf } from '../../grid/square';
import { fittedHp } from '../../rules/engines/fittings';
import { engineRow } from '../../rules/kinds';
import { type Check, successChance } from '../../rules/rolls/check';
import { JURY_RIG_ROUNDS, repairChecks } from '../../rules/siege-work';
import { maxBy } from '../../util/pick';
import { withCheckModifiers } from '../combat/conditions';
import { isEngineBroken } from '../combat/defences';
import { refuse } from '../core/command';
import { boxOf, subjectOfPiece } from '../core/pieces';
import type { Engine } from '../core/state';
import { crewRows } from '../engines/crew';
import { type ActionRule, recordProgress, workLeft } from './action';

/** A jury-rig clears a mishap or a sapper's work, and patches a broken engine to just over half its hit points. */
export const repairAction: ActionRule<Engine> = {
  cost: 'crew-turn',
  labour: 'carpentry',
  targeting: { on: 'piece' },
  site: (_, engine) =>
    engine.disabled || isEngineBroken(engine) ? squaresOf(boxOf(engine)) : refuse('It needs no repair.'),
  plan(_, engine) {
    const target = { kind: 'piece', id: engine.id } as const;
    const check = withCheckModifiers(
      engine,
      maxBy(
        crewRows(engine).flatMap((hand) => repairChecks(hand, !isEngineBroken(engine))),
        successChance,
      ) as Check,
    );
    const turns = workLeft(engine, 'repair', target) ?? JURY_RIG_ROUNDS;
    return {
      spots: [],
      check,
      turns,
      execute(context, crew) {
        const who = subjectOfPiece(crew);
        if (
          !recordProgress(context, crew, 'repair', target, who.at, turns - 1) ||
          !context.passesCheck(who, 'make-repair', check)
        )
          return;
        const hp = Math.max(crew.hp, Math.floor(fittedHp(engineRow(crew), crew.fittings) / 2) + 1);
        context.updatePiece(crew, { hp, mishap: false, disabled: false });
        context.emit({ type: 'repaired', who });
      },
    };
  },
};
