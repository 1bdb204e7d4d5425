import { boxDistance } from '../../../grid/square';
import {
  attitudeShift,
  BAD_FAILURE_MARGIN,
  CROWD_TRIGGERS,
  type CrowdTrigger,
  DISPLAY,
  DISPLAYS,
  performanceBonus,
  performanceDc,
} from '../../../rules/crowd';
import { intimidateCheck } from '../../../rules/duel/duel-rules';
import { nounOfSoldierRow, soldierRow } from '../../../rules/kinds';
import {
  type Check,
  type CheckRoll,
  dieNeeded,
  modifier,
  rollCheck,
  rollMargin,
  successChance,
  sumModifiers,
} from '../../../rules/rolls/check';
import { dice } from '../../../rules/rolls/dice';
import { enemyOf, type Side } from '../../../rules/sides';
import { FEET_PER_SQUARE } from '../../../rules/sizes';
import { distanceText } from '../../../util/distance';
import { maxBy } from '../../../util/pick';
import { type ActionRule, selfAction } from '../../actions/action';
import { checkModifiers, withCheckModifiers } from '../../combat/conditions';
import { endOfNextTurn, knowsFeat, setEffects } from '../../combat/effects';
import { makeShaken } from '../../combat/fear';
import { creatureRow, menAsVictims } from '../../combat/victim';
import { type Command, refuse } from '../../core/command';
import type { CommandContext } from '../../core/command-context';
import { sidePiecesNear } from '../../core/nearby';
import { boxOf, menInPiece, pieceById, piecesOf, subjectOfPiece } from '../../core/pieces';
import type { QuestionOption } from '../../core/question';
import type { Battlefield, Piece, PublicState, Soldier } from '../../core/state';
import { viewOf } from '../../core/view';
import { showToEnemy } from '../../sight/sightings';
import { applyCrowdFavour, countCombatants, isSeenByCrowd, swayCrowd, updateStanding } from './crowd';
import type { Crowd } from './state';
import { collectCues, type PerformanceCue } from './triggers';

type Arena = PublicState & Battlefield;

/** An engine and its crew are one combatant, and its leader makes the check. */
export function performanceCheck(arena: Arena, piece: Piece, extra: PerformanceCue['modifiers'] = []): Check {
  const { people, standing, startingCombatants } = arena.crowd as Crowd;
  const count = (arena.fog && startingCombatants) || countCombatants(arena);
  return {
    kind: 'performance',
    modifiers: [
      ...performanceBonus(soldierRow(piece.kind === 'soldier' ? piece : piece.crew[0])),
      ...checkModifiers(piece),
      ...extra,
    ],
    against: performanceDc(people, standing[piece.side], count[piece.side], count[enemyOf(piece.side)]),
  };
}

/** The chances that a check raises the crowd's attitude, and that it lowers it. */
export function swayChances(check: Check, trigger: CrowdTrigger): { good: number; bad: number } {
  const needed = dieNeeded(check);
  const sways = Array.from({ length: 20 }, (_, below) =>
    attitudeShift({ check, die: below + 1, success: below + 1 >= needed }, trigger),
  );
  const share = (steps: number): number => sways.filter((one) => one === steps).length / 20;
  return { good: share(1), bad: share(-1) };
}

const displayFeatOf = (piece: Piece): (typeof DISPLAYS)[number] | undefined =>
  DISPLAYS.find((feat) => piece.kind === 'soldier' && knowsFeat(piece, feat));

/** What a plain check costs, or null if he cannot make it. A duel action has used his immediate action already. */
function performanceCost({ active, crowd }: Arena, piece: Piece, trigger: CrowdTrigger): QuestionOption['cost'] | null {
  const soldier = piece.kind === 'soldier' ? piece : null;
  const spare = !!soldier && !soldier.effects?.swiftActionUsed && !soldier.effects?.held;
  if (CROWD_TRIGGERS[trigger].action === 'swift') {
    if (active !== piece.side) return null;
    // An engine shoots or rams once in a turn, so its leader has his swift action for it.
    if (!soldier) return 'swift';
    return knowsFeat(soldier, 'master-combat-performer') ? undefined : spare ? 'swift' : null;
  }
  if (active === piece.side) return undefined;
  return spare && trigger !== 'reaction'
    ? 'immediate'
    : (crowd as Crowd).standing[piece.side].points > 0
      ? 'point'
      : null;
}

/** The option to buy a success with a victory point, if one is left after those `owed`. A helpful crowd offers none. */
function buySuccessOptions({ crowd }: Arena, side: Side, owed: number = 0): QuestionOption[] {
  const { attitude, points } = (crowd as Crowd).standing[side];
  return attitude !== 'helpful' && points > owed ? [{ act: 'buy', good: 1, bad: 0, cost: 'point' }] : [];
}

/** A performance feat can be used only with a swift action, or by a master performer. */
function performanceOptions(arena: Arena, piece: Piece, { trigger, modifiers }: PerformanceCue): QuestionOption[] {
  const cost = performanceCost(arena, piece, trigger);
  if (cost === null) return [];
  const way = (act: QuestionOption['act'], check: Check, price: QuestionOption['cost']): QuestionOption => ({
    act,
    check,
    ...swayChances(check, trigger),
    ...(price && { cost: price }),
  });
  const plain = way('perform', performanceCheck(arena, piece, modifiers), cost);
  const feat = displayFeatOf(piece);
  const flourishCost = feat && arena.active === piece.side ? performanceCost(arena, piece, 'charge') : null;
  const bonus = feat ? [modifier(feat, DISPLAY.check, 'performance-feats')] : [];
  const flourish =
    flourishCost === null
      ? []
      : [way('flourish', performanceCheck(arena, piece, [...modifiers, ...bonus]), flourishCost)];
  const { points } = (arena.crowd as Crowd).standing[piece.side];
  return [
    ...flourish,
    ...(flourishCost === cost ? [] : [plain]),
    ...(cost === 'immediate' && points > 0 ? [{ ...plain, cost: 'point' } as const] : []),
    ...buySuccessOptions(arena, piece.side, Number(cost === 'point')),
  ];
}

function spendPoint(context: CommandContext, side: Side): void {
  const { points } = (context.state.crowd as Crowd).standing[side];
  updateStanding(context, side, { points: points - 1 });
  context.emit({ type: 'point-spent', side, left: points - 1 });
}

function pay(context: CommandContext, piece: Piece, cost: QuestionOption['cost'] | null): void {
  if (cost === 'point') spendPoint(context, piece.side);
  else if (cost && piece.kind === 'soldier') setEffects(context, piece, { swiftActionUsed: true });
}

function applyDisplayFeat(context: CommandContext, soldier: Soldier): void {
  const feat = displayFeatOf(soldier);
  const until = endOfNextTurn(context.state, soldier);
  if (feat !== 'heros-display') {
    const damage =
      feat === 'savage-display' ? context.rollFor('savage-display', dice(1, 6), context.audienceFor(soldier)) : 0;
    context.updatePiece(soldier, { display: { until, damage } });
    return;
  }
  const reach = DISPLAY.reach / FEET_PER_SQUARE;
  const near = piecesOf(viewOf(context.state, soldier.side), enemyOf(soldier.side)).filter(
    (foe) => menInPiece(foe) > 0 && boxDistance(boxOf(foe), boxOf(soldier)) <= reach,
  );
  for (const foe of near.flatMap(menAsVictims)) {
    showToEnemy(context, soldier);
    const roll = context.rollCheck(
      subjectOfPiece(soldier),
      { id: 'cow', target: nounOfSoldierRow(creatureRow(foe)) },
      withCheckModifiers(soldier, intimidateCheck(soldierRow(soldier), creatureRow(foe))),
    );
    if (roll.success) makeShaken(context, foe, 1 + Math.floor(rollMargin(roll) / BAD_FAILURE_MARGIN));
  }
}

/** The other side may spend a victory point to have a success rolled again. */
function askToForceReroll(context: CommandContext, piece: Piece, trigger: CrowdTrigger, check: Check): boolean {
  const side = enemyOf(piece.side);
  const option = { act: 'heckle', check, good: 1 - successChance(check), cost: 'point' } as const;
  const options = (context.state.crowd as Crowd).standing[side].points > 0 ? [option] : [];
  const heckled = context.ask({
    side,
    who: subjectOfPiece(piece),
    subject: { kind: 'heckle', trigger },
    options,
    otherwise: 0,
  });
  if (heckled) spendPoint(context, side);
  return !!heckled;
}

function perform(context: CommandContext, piece: Piece, trigger: CrowdTrigger, check: Check): void {
  const who = subjectOfPiece(piece);
  const attempt = (): CheckRoll => {
    const roll = rollCheck(context.diceFor({ who, what: 'performance' }), check);
    context.emit({ type: 'performed', who, trigger, roll });
    return roll;
  };
  const first = attempt();
  const roll = first.success && askToForceReroll(context, piece, trigger, check) ? attempt() : first;
  const steps = attitudeShift(roll, trigger);
  if (steps !== 0) swayCrowd(context, piece.side, steps, rollMargin(roll) <= -BAD_FAILURE_MARGIN);
}

/** Makes a mandatory check, unless the side buys its success with a victory point. */
function performOrBuy(context: CommandContext, piece: Piece, trigger: CrowdTrigger, check: Check): void {
  const bought = context.ask({
    side: piece.side,
    who: subjectOfPiece(piece),
    subject: { kind: 'trigger', trigger },
    options: buySuccessOptions(context.state, piece.side),
    otherwise: successChance(check),
  });
  if (!bought) perform(context, piece, trigger, check);
  else spendPoint(context, piece.side);
  if (bought && trigger === 'display') swayCrowd(context, piece.side, 1, false);
}

function resolveCue(context: CommandContext, piece: Piece, cue: PerformanceCue): void {
  const view = viewOf(context.state, piece.side);
  const { trigger, modifiers } = cue;
  if (CROWD_TRIGGERS[trigger].action === 'mandatory' || trigger === 'display') {
    performOrBuy(context, piece, trigger, performanceCheck(view, piece, modifiers));
    return;
  }
  const options = performanceOptions(view, piece, cue);
  const taken = context.ask({
    side: piece.side,
    who: subjectOfPiece(piece),
    subject: { kind: 'trigger', trigger },
    options,
    otherwise: 0,
  });
  if (!taken) return;
  pay(context, piece, taken.cost);
  if (taken.check) perform(context, piece, trigger, taken.check);
  else {
    pay(context, piece, performanceCost(view, piece, trigger));
    swayCrowd(context, piece.side, 1, false);
  }
  if (taken.act === 'flourish') applyDisplayFeat(context, context.current(piece) as Soldier);
}

/**
 * One swift action pays for one check, so only the cue with the best bonus is offered. A master is offered all, but
 * multiple hits only once.
 */
function isOffered(field: Battlefield, cue: PerformanceCue, cues: readonly PerformanceCue[]): boolean {
  const performer = pieceById(field, cue.piece);
  const master = performer?.kind === 'soldier' && knowsFeat(performer, 'master-combat-performer');
  const rivals = cues.filter(
    ({ piece, trigger }) =>
      piece === cue.piece && (master ? trigger === 'multiple' : CROWD_TRIGGERS[trigger].action === 'swift'),
  );
  return !rivals.includes(cue) || maxBy(rivals, ({ modifiers }) => sumModifiers(modifiers)) === cue;
}

/** Runs the performance checks that a finished command has triggered. */
export function resolvePerformanceChecks(context: CommandContext, command: Command): void {
  const cues = collectCues(context, command);
  for (const cue of cues.filter((one) => isOffered(context.state, one, cues))) {
    const { state } = context;
    const piece = pieceById(state, cue.piece);
    if (!piece || menInPiece(piece) === 0 || (state.crowd as Crowd).standing[piece.side].booed) continue;
    if (isSeenByCrowd(state, piece)) resolveCue(context, piece, cue);
    else context.emit({ type: 'unseen', who: subjectOfPiece(piece), trigger: cue.trigger });
  }
  context.update(applyCrowdFavour);
}

/** In squares. */
const DISPLAY_ROOM = 2;

export const ridingDisplayAction: ActionRule<Soldier> = selfAction(
  'full-round',
  (view, soldier) => {
    if (!view.crowd || !soldier.mount) return refuse('A riding display needs a horse and a crowd.');
    const crowded = sidePiecesNear(view, enemyOf(soldier.side), boxOf(soldier), DISPLAY_ROOM).length > 0;
    return crowded ? refuse(`It needs open ground, with no enemy within ${distanceText(10)}.`) : null;
  },
  (context, soldier) => {
    context.emit({ type: 'effect', who: subjectOfPiece(soldier), change: 'displaying' });
    context.cueCrowd(soldier, 'display');
  },
);
