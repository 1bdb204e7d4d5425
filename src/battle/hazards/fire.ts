import { onBoard } from '../../grid/board';
import { boxAt, boxesAbut, covers, ORTHOGONALS, offsetSquare, type Square, sameSquare } from '../../grid/square';
import type { Fire } from '../../grid/works';
import type { Check, Modifier } from '../../rules/rolls/check';
import { NO_SOAK } from '../../rules/rolls/damage';
import { dice } from '../../rules/rolls/dice';
import { BURNING_DAMAGE, FIRE } from '../../rules/siege-work';
import { defencesOf } from '../combat/defences';
import { harm } from '../combat/harm';
import { savingThrowOf } from '../combat/saving-throws';
import { shelterOf } from '../combat/shelter';
import {
  type CreatureVictim,
  creatureOf,
  creaturesOf,
  currentVictim,
  structureAt,
  updateCreature,
  type Victim,
  workVictimsAt,
} from '../combat/victim';
import type { CommandContext } from '../core/command-context';
import { subjectOfVictim } from '../core/event-subjects';
import { hooks } from '../core/hooks';
import { boxOf } from '../core/pieces';
import type { CheckGoal } from '../core/roll-reasons';
import type { Battlefield, Piece } from '../core/state';
import { isCarried, isOnGround } from '../transport/carried';
import { addHazard, removeHazards } from './hazards';

interface Fuel {
  victim: Victim;
  at: Square;
}

export function fireOn({ board }: Pick<Battlefield, 'board'>, at: Square): Fire | undefined {
  return board.hazards.find((hazard): hazard is Fire => hazard.kind === 'fire' && sameSquare(hazard, at));
}

/** Whether a piece, any of its crew or its horse is on fire. */
export function isAlight(piece: Piece): boolean {
  return (
    !!piece.burning || (piece.kind === 'engine' ? piece.crew.some(({ burning }) => burning) : !!piece.mount?.burning)
  );
}

/** The wood that a fire on a square feeds on. A wall burns from its foot. */
export function fuelOn(field: Battlefield, { x, y }: Square): Victim | null {
  if (!onBoard(field.board, { x, y })) return null;
  const victim = workVictimsAt(field, { x, y })[0] ?? structureAt(field, { kind: 'square', x, y, course: 0 });
  return victim && defencesOf(field, victim).substance === 'wood' ? victim : null;
}

export function canCatchFire(field: Battlefield, { victim, at }: Fuel): boolean {
  if (defencesOf(field, victim).substance !== 'wood') return false;
  return 'engine' in victim ? !victim.engine.burning : fuelOn(field, at) !== null && !fireOn(field, at);
}

function ignite(context: CommandContext, { victim, at }: Fuel): void {
  context.emit({ type: 'ignited', who: subjectOfVictim(context.state, victim) });
  if ('engine' in victim) context.updatePiece(victim.engine, { burning: true });
  else addHazard(context, { kind: 'fire', x: at.x, y: at.y });
}

function rollPercent(context: CommandContext, victim: Victim, to: CheckGoal, percent: number): boolean {
  if (percent >= 100) return true;
  const who = subjectOfVictim(context.state, victim);
  const die = context.diceFor({ who, what: { attempt: to, percent } }).roll(100);
  context.emit({ type: 'chance', who, to, percent, die, topic: 'fire' });
  return die <= percent;
}

/** Sets an engine alight, or one square of a structure, if it is wooden. */
export function tryToIgnite(context: CommandContext, victim: Victim, at: Square, percent: number): void {
  if (canCatchFire(context.state, { victim, at }) && rollPercent(context, victim, 'catch-fire', percent))
    ignite(context, { victim, at });
}

/** Fire ignores hardness. */
function burn(context: CommandContext, victim: Victim): boolean {
  const audience = context.audienceFor(subjectOfVictim(context.state, victim));
  return harm(context, victim, context.rollDamage('fire', BURNING_DAMAGE, 1, audience), NO_SOAK);
}

/** A man who catches fire is burnt at once. */
export function catchFire(context: CommandContext, man: CreatureVictim): void {
  if (creatureOf(man).burning) return;
  context.emit({ type: 'ignited', who: subjectOfVictim(context.state, man) });
  updateCreature(context, man, { burning: true });
  burn(context, currentVictim(context.state, man) as CreatureVictim);
  hooks.afterHarm(context, man, 'burnt');
}

export function saveAgainstFireOf(man: CreatureVictim, extra: Modifier[] = []): Check {
  return savingThrowOf(man, 'reflex', FIRE.dc, extra);
}

/** Those of a piece whom a fire on a square may set alight. As in any area, one square holds one man of a crew. */
export function menInFire(field: Battlefield, piece: Piece, fire: Square): CreatureVictim[] {
  if (isCarried(piece) || !covers(boxOf(piece), fire)) return [];
  const men = creaturesOf(piece).filter((man) => !creatureOf(man).burning && shelterOf(field, man)?.grade !== 'total');
  return piece.kind === 'engine' ? men.slice(0, 1) : men;
}

/** Rolls a save against fire for each of some creatures of one piece. Rider and mount share one. */
function saveAgainstFire(
  context: CommandContext,
  men: CreatureVictim[],
  then: (man: CreatureVictim, saved: boolean) => void,
): void {
  let together: boolean | undefined;
  for (const listed of men) {
    const man = currentVictim(context.state, listed) as CreatureVictim | null;
    if (!man) continue;
    const saved = together ?? context.rollSave(subjectOfVictim(context.state, man), saveAgainstFireOf(man));
    if (man.kind === 'soldier') together = saved;
    then(man, saved);
  }
}

export function putOut(context: CommandContext, man: CreatureVictim): void {
  context.emit({ type: 'doused', who: subjectOfVictim(context.state, man) });
  updateCreature(context, man, { burning: false });
}

/** A fire may spread to one of the wooden things beside it. */
function spreadFire(context: CommandContext, source: Victim, at: Square): void {
  const fuel = fuelToSpreadTo(context.state, at);
  if (fuel.length > 0 && rollPercent(context, source, 'spread-fire', FIRE.spreads))
    ignite(context, fuel[fuel.length > 1 ? context.rollFor('fire-spread', dice(1, fuel.length)) - 1 : 0]);
}

export function fuelToSpreadTo(field: Battlefield, at: Square): Fuel[] {
  const squares = ORTHOGONALS.map((by) => offsetSquare(at, by)).flatMap((square) => {
    const victim = fuelOn(field, square);
    return victim ? { victim, at: square } : [];
  });
  const engines = field.pieces.flatMap((engine) =>
    engine.kind === 'engine' && isOnGround(engine) && (covers(boxOf(engine), at) || boxesAbut(boxOf(engine), boxAt(at)))
      ? { victim: { kind: 'engine', engine } as const, at }
      : [],
  );
  return [...squares, ...engines].filter((fuel) => canCatchFire(field, fuel));
}

export function removeUnfuelledFires(context: CommandContext): void {
  const { state } = context;
  removeHazards(
    context,
    state.board.hazards.filter((fire) => fire.kind === 'fire' && !fuelOn(state, fire)),
  );
}

/** Once a round each burning square is damaged, may spread, and may set alight a man who stands on it. */
export function burnStructures(context: CommandContext): void {
  for (const fire of context.state.board.hazards) {
    const victim = fire.kind === 'fire' && fuelOn(context.state, fire);
    if (!victim) continue;
    spreadFire(context, victim, fire);
    for (const piece of context.state.pieces) {
      saveAgainstFire(context, menInFire(context.state, piece, fire), (man, saved) => {
        if (!saved) catchFire(context, man);
      });
    }
    burn(context, victim);
  }
}

/** As a side's turn begins, each of its men who is on fire saves or burns, and each of its burning engines burns. */
export function burnPieces(context: CommandContext): void {
  for (const piece of context.state.pieces) {
    if (piece.side !== context.state.active) continue;
    if (!isAlight(piece)) continue;
    saveAgainstFire(
      context,
      creaturesOf(piece).filter((man) => creatureOf(man).burning),
      (man, saved) => {
        if (saved) putOut(context, man);
        else burn(context, man);
      },
    );
    const engine = piece.kind === 'engine' && piece.burning && context.current(piece);
    if (engine) burn(context, { kind: 'engine', engine });
  }
}
