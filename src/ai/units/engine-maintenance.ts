import { actionPlanAt } from '../../battle/actions/action-table';
import { isEngineBroken } from '../../battle/combat/defences';
import { type Command, isRefusal } from '../../battle/core/command';
import type { Engine, View } from '../../battle/core/state';
import { firingSetupOf, rangedRowOf } from '../../battle/engines/crew';
import { isOutOfShot } from '../../battle/engines/loading';
import { actionIfLegal, ifLegal, pieceTarget } from '../../orders/commands';
import { quenchCommand } from '../../orders/tactics/engine-commands';
import type { CrewStats } from '../../rules/engines/crew';
import { usesGunpowder } from '../../rules/engines/engines';
import { engineAttack, shotDamage, UNRANGED } from '../../rules/engines/gunnery';
import { successChance, sumModifiers } from '../../rules/rolls/check';
import { meanDamage } from '../../rules/rolls/damage';
import { JURY_RIG_ROUNDS } from '../../rules/siege-work';
import { WALLS } from '../../rules/structures/structures';
import { maxBy } from '../../util/pick';
import type { AiContext } from '../context';

/** A master's double actions, as a bonus to hit. */
const MASTER_BONUS = 10;
/** The share of its hits that a broken engine keeps, with its -2 to hit. */
const BROKEN_HIT_SHARE = 0.87;

/** The mean rounds that a repair would take, or Infinity if it is beyond the crew or there is none to make. */
function repairRounds(view: View, engine: Engine): number {
  const plan = actionPlanAt(view, engine, 'repair', pieceTarget(engine));
  if (isRefusal(plan) || !plan.check) return Infinity;
  return JURY_RIG_ROUNDS / successChance(plan.check) - JURY_RIG_ROUNDS + (plan.turns ?? JURY_RIG_ROUNDS);
}

/** The share of an engine's work that a repair would win back. One that may blow up counts as doing none. */
function lostShare(engine: Engine): number {
  const row = rangedRowOf(engine);
  if (engine.disabled || (row && usesGunpowder(row))) return 1;
  if (!row) return 0;
  const [broken, sound] = [true, false].map((is) =>
    meanDamage(shotDamage({ ...firingSetupOf(engine, row), broken: is }), {
      halvings: 0,
      hardness: WALLS.wood.hardness,
    }),
  );
  return 1 - (BROKEN_HIT_SHARE * broken) / sound;
}

/** A repair is made when the rounds that it takes are fewer than it wins back. An idle crew loses nothing by trying. */
export function repairCommand(view: View, engine: Engine, idle: boolean = false): Command | null {
  if (engine.spent > 0 || !(engine.disabled || isEngineBroken(engine))) return null;
  const rounds = repairRounds(view, engine);
  const pays = idle || engine.disabled || rounds < (view.rounds - view.round) * lostShare(engine);
  return pays && rounds < Infinity ? actionIfLegal(view, engine, 'repair') : null;
}

/** Puts the man at the head of the crew who shoots best as the engine is laid. */
function leadCommand(engine: Engine): Command | null {
  const row = rangedRowOf(engine);
  if (!row || engine.spent > 0) return null;
  const gun = firingSetupOf(engine, row);
  const conditions = { feet: 0, inSight: true, ranging: UNRANGED, wind: 'calm', classic: null } as const;
  const accuracy = (leader: CrewStats): number => {
    const crew = [leader, ...gun.crew.toSpliced(gun.crew.indexOf(leader), 1)];
    const { check, fumble } = engineAttack({ ...gun, crew }, { ...conditions, armorClass: [] });
    return (
      sumModifiers(check.modifiers) -
      fumble +
      (leader.feat === 'master-siege-engineer' ? MASTER_BONUS : 0) +
      Number(!!leader.siegeGunner)
    );
  };
  const place = gun.crew.indexOf(maxBy(new Set(gun.crew), accuracy) as CrewStats);
  return place > 0 ? { type: 'lead', piece: engine.id, place } : null;
}

/** Before it shoots or hauls, a crew sees to fire, repairs and its leader. It abandons an engine that is past using. */
export function maintenanceCommand(ai: AiContext, engine: Engine): Command | null {
  const { view } = ai;
  if (engine.crew.length === 0) return null;
  const empty = rangedRowOf(engine) !== null && isOutOfShot(engine);
  const maintenance = empty
    ? null
    : (ai.because('It is on fire.', quenchCommand(view, engine)) ??
      ai.because('A repair wins back more rounds than it takes.', repairCommand(view, engine)) ??
      ai.because('Of all its crew, he is likeliest to hit with it.', leadCommand(engine)));
  return (
    maintenance ??
    ai.because(
      'It is past using, and its crew can still fight.',
      (empty || engine.disabled) && ifLegal(view, { type: 'abandon', piece: engine.id }),
    )
  );
}
