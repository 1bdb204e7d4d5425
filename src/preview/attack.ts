import { attackRoutine } from '../battle/combat/attack';
import { chargeAt } from '../battle/combat/charge';
import { drawsSidearm, type HandStrike, handStrike } from '../battle/combat/hand-strike';
import { provokedStrikes } from '../battle/combat/provoked-strikes';
import { type Command, isRefusal, type Refusal } from '../battle/core/command';
import { spanOf, subjectOfPiece } from '../battle/core/pieces';
import type { Piece, PieceTarget, Soldier, Target, View } from '../battle/core/state';
import { isGunman } from '../battle/systems/firearms/gun';
import { gunfireAt } from '../battle/systems/firearms/gunfire';
import type { Spot } from '../grid/square';
import { followOrder } from '../orders/follow-order';
import { meetsPikes } from '../orders/movement/threats';
import { isShooter } from '../orders/roster';
import { closingMoveFinder, prefersFullAttack } from '../orders/tactics/attack-options';
import { PLAYER_SKILL } from '../orders/tactics/context';
import { targetsOn } from '../orders/tactics/scoring';
import { hitChance, hitChancesInTurn } from '../rules/rolls/attack';
import type { Check } from '../rules/rolls/check';
import { meanDamage } from '../rules/rolls/damage';
import { maxBy } from '../util/pick';
import { groupAttackers, type VolleyOdds, volleyOdds, whyNoneCanAttack } from './group-attack';
import { type BoardMarks, strikeArc, strikeCursor } from './marks';
import { type StrikeOdds, strikeOdds } from './odds';
import { type PointerState, type Preview, type PreviewBase, refusedPreview } from './preview';
import { provocationsOf, type ReactionRisk, reactionRisk } from './provocations';
import { type GunfireOdds, gunfireOdds } from './systems/firearms';
import { chosenPart, nextPart, pointedEnemy, pointedSquare } from './targets';
import { sortByDistance } from './travel';

/** One soldier's attack in this turn, with any move that leads up to it. */
export interface AttackPreview extends PreviewBase {
  kind: 'attack';
  soldier: Soldier;
  manner: 'melee' | 'shot' | 'both-barrels' | 'charge' | 'approach';
  /** The weapon and odds of the first strike, and the chance that each strike hits. */
  weapon: HandStrike['arms'];
  odds: StrikeOdds;
  hitChances: number[];
  /** The blows that his shot provokes before it flies. */
  provoked: { enemy: Soldier; hit: number; meanDamage: number }[];
  risk: ReactionRisk;
  meetsPikes: boolean;
  /** He draws his sidearm, but could shoot at point blank instead. */
  couldShoot: boolean;
  gun: GunfireOdds | null;
  /** The man whom a charge must overrun on its way. */
  overrun?: { victim: Piece; check: Check } | null;
}

/** A standing order to attack one enemy. */
export interface AttackOrderPreview extends PreviewBase {
  kind: 'attack-order';
  enemy: Piece;
  /** How many can attack in this turn, and the attack among theirs that is likeliest to hit. */
  ready: number;
  best?: AttackPreview;
  volley: VolleyOdds | null;
  /** Why a single soldier cannot attack in this turn. */
  delay?: Refusal;
}

const MAX_ARCS = 12;

function previewStrikes(
  view: View,
  soldier: Soldier,
  target: Target,
  strikes: HandStrike[],
  manner: AttackPreview['manner'] = strikes[0].missile ? 'shot' : 'melee',
  path: Spot[] = [],
): AttackPreview {
  const [[strike], charging] = [strikes, manner === 'charge'];
  const provoked = (strike.missile ? provokedStrikes(view, soldier) : []).map(
    ({ enemy, strike: { attack, soak } }) => ({
      enemy,
      hit: hitChance(attack),
      meanDamage: meanDamage(attack.damage, soak, attack.times),
    }),
  );
  const enemies = provoked.map(({ enemy }) => enemy);
  const drawn = provocationsOf(view, soldier, path, charging ? 'charge' : 'walk', enemies);
  const gun = strike.gunshot ? gunfireOdds(view, soldier, target, manner === 'both-barrels') : null;
  return {
    kind: 'attack',
    soldier,
    manner,
    weapon: strike.arms,
    odds: strikeOdds(view, strike),
    hitChances: hitChancesInTurn(strikes.map(({ attack }) => attack)),
    provoked,
    risk: reactionRisk(drawn),
    meetsPikes: charging && meetsPikes(view, soldier, path[path.length - 1]),
    couldShoot: !strike.missile && drawsSidearm(view, soldier, target),
    gun,
    marks: {
      provoking: drawn.provoking,
      paths: path.length > 0 ? [{ spots: [soldier, ...path], span: spanOf(soldier), straight: charging }] : [],
      arcs: [strikeArc(soldier, strike, path.at(-1))],
      cursor: strikeCursor(target, strike),
      area: gun?.area ?? [],
    },
  };
}

export function previewAttackCommand(
  view: View,
  soldier: Soldier,
  command: Extract<Command, { type: 'attack' | 'charge' }>,
): AttackPreview | Refusal {
  const { target } = command;
  if (command.type === 'charge') {
    const charge = chargeAt(view, soldier, target);
    if (isRefusal(charge)) return charge;
    const { strike, route, through } = charge;
    return { ...previewStrikes(view, soldier, target, [strike], 'charge', route.path), overrun: through };
  }
  if (command.both && isGunman(soldier)) {
    const fire = gunfireAt(view, soldier, target, { both: true });
    return isRefusal(fire) ? fire : previewStrikes(view, soldier, target, [fire.aimed], 'both-barrels');
  }
  const strikes = attackRoutine(view, soldier, target, command.full, command.shoot);
  return isRefusal(strikes) ? strikes : previewStrikes(view, soldier, target, strikes);
}

/** Finds the best move or charge by which a melee soldier gets at a target in this turn. */
function approachFinder(
  view: View,
  soldier: Soldier,
  scoreOf?: (strike: HandStrike) => number,
): (target: PieceTarget) => Command | undefined {
  if (isShooter(soldier)) return () => undefined;
  const movesTo = closingMoveFinder(view, soldier, PLAYER_SKILL, () => true, scoreOf);
  return (target) => maxBy(movesTo(target), ({ score }) => score)?.command;
}

export function attackableEnemies(view: View, soldier: Soldier): number[] {
  // Any approach will do, and exact odds are slow to work out for a whole army.
  const approachTo = approachFinder(view, soldier, () => 1);
  const canAttack = (target: PieceTarget): boolean =>
    !isRefusal(attackRoutine(view, soldier, target, false)) || approachTo(target) !== undefined;
  return view.pieces
    .filter((enemy) => enemy.side !== soldier.side && canAttack(targetsOn(enemy)[0]))
    .map(({ id }) => id);
}

/** He attacks from where he stands if he can, or else closes in, or else takes a standing order to. */
export function previewAttack(pointer: PointerState, soldier: Soldier): Preview {
  const { view, mode } = pointer;
  const [piece, enemy] = [soldier.id, pointedEnemy(pointer)];
  const target = enemy ? chosenPart(pointer, enemy, 'crew') : pointedSquare(pointer);
  const offer = (preview: AttackPreview | Refusal, ...commands: Command[]): Preview =>
    isRefusal(preview)
      ? refusedPreview(pointer, preview)
      : { ...preview, intent: { commands }, nextVariant: nextPart(enemy, preview.odds.strike) };

  const charge = { type: 'charge', piece, target } as const;
  if (mode === 'charge') return offer(previewAttackCommand(view, soldier, charge), charge);
  const [shoot, both] = [mode === 'point-blank', mode === 'both-barrels'];
  const full =
    mode === 'full-attack' || ((mode === 'auto' || shoot) && prefersFullAttack(view, soldier, target, shoot));
  const attack = { type: 'attack', piece, target, full, ...(shoot && { shoot }), ...(both && { both }) } as const;
  const inPlace = previewAttackCommand(view, soldier, attack);
  if (!isRefusal(inPlace) || both) return offer(inPlace, attack);

  const approach = target.kind === 'square' || full ? undefined : approachFinder(view, soldier)(target);
  if (approach?.type === 'charge') return offer(previewAttackCommand(view, soldier, charge), charge);
  if (approach?.type === 'move') {
    const strike = handStrike(view, soldier, target, { from: approach.path.at(-1) }) as HandStrike;
    return offer(previewStrikes(view, soldier, target, [strike], 'approach', approach.path), approach, attack);
  }
  const order = mode === 'auto' && enemy ? previewAttackOrder(pointer, [soldier], enemy) : null;
  return order?.kind === 'attack-order' ? { ...order, delay: inPlace } : refusedPreview(pointer, inPlace);
}

export function previewAttackOrder(pointer: PointerState, soldiers: Soldier[], enemy: Piece): Preview {
  const { view } = pointer;
  const target = chosenPart(pointer, enemy, 'crew');
  const order = { kind: 'attack', target } as const;
  const byDistance = sortByDistance(enemy, soldiers);
  const acting = byDistance.slice(0, MAX_ARCS).filter((soldier) => {
    const first = followOrder(view, soldier, order);
    return first !== null && !('stop' in first) && first.type !== 'ready';
  });
  if (acting.length === 0) return refusedPreview(pointer, whyNoneCanAttack(view, byDistance, enemy, target));
  const ready = groupAttackers(view, soldiers, acting, target);
  const likeliest = maxBy(ready, ({ strikes }) => hitChance(strikes[0].attack));
  const best = likeliest && previewStrikes(view, likeliest.soldier, target, [likeliest.strikes[0]]);
  // Pellets and staged blows do not add up as wounds to one victim.
  const addsUp = best && !best.odds.staged && !best.gun?.area.length;
  const arcs: BoardMarks['arcs'] = acting.map((soldier) => ({
    from: subjectOfPiece(soldier).at,
    to: subjectOfPiece(enemy).at,
    missile: isShooter(soldier) ? 'arrow' : null,
  }));
  return {
    kind: 'attack-order',
    enemy,
    ready: ready.length,
    best,
    volley: addsUp
      ? volleyOdds(
          view,
          ready.flatMap(({ strikes }) => strikes),
        )
      : null,
    marks: { arcs },
    intent: { order, pieces: soldiers },
  };
}
