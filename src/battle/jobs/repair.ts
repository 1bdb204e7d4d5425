import { best } from '../../grid/pick';
import { squaresOf } from '../../grid/square';
import { type Check, chanceOf } from '../../rules/check';
import { JURY_RIG_ROUNDS, repairChecks } from '../../rules/fieldwork';
import { fittedHp } from '../../rules/fittings';
import { engineRow } from '../../rules/kinds';
import { refuse } from '../command';
import { isEngineBroken } from '../defences';
import { handsOf } from '../engines/crew';
import { boxOf, partyOf } from '../pieces';
import { inHisSpirits } from '../riding/conditions';
import type { Engine } from '../state';
import { type JobRow, toil, toilLeft } from './job';

/** A jury-rig clears a mishap or a sapper's work, and patches a broken engine to just over half its hit points. */
export const repair: JobRow<Engine> = {
  cost: 'crew-turn',
  site: (_, engine) =>
    engine.disabled || isEngineBroken(engine) ? squaresOf(boxOf(engine)) : refuse('It is not broken.'),
  task(_, engine) {
    const target = { kind: 'piece', id: engine.id } as const;
    const check = inHisSpirits(
      engine,
      best(
        handsOf(engine).flatMap((hand) => repairChecks(hand, !isEngineBroken(engine))),
        chanceOf,
      ) as Check,
    );
    const turns = toilLeft(engine, 'repair', target) ?? JURY_RIG_ROUNDS;
    return {
      spots: [],
      check,
      turns,
      deed(resolution, crew) {
        const who = partyOf(crew);
        if (
          !toil(resolution, crew, 'repair', target, who.at, turns - 1) ||
          !resolution.tries(who, 'make a repair', check)
        )
          return;
        const hp = Math.max(crew.hp, Math.floor(fittedHp(engineRow(crew), crew.fittings) / 2) + 1);
        resolution.change(crew, { hp, mishap: false, disabled: false });
        resolution.tell({ type: 'repaired', who });
      },
    };
  },
};
