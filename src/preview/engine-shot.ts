import { type Blast, blastHits } from '../battle/combat/blast/blast-victims';
import { blastSoak } from '../battle/combat/blast/detonate';
import { isEngineBroken } from '../battle/combat/defences';
import { squareTarget } from '../battle/combat/targeting';
import { isCreature, isStructure, pieceOf, sameStructure } from '../battle/combat/victim';
import { whyNotLegal } from '../battle/core/apply';
import { type Command, isRefusal } from '../battle/core/command';
import { boxOf } from '../battle/core/pieces';
import type { Engine, Piece, Target, View } from '../battle/core/state';
import { classicDamage } from '../battle/engines/classic-wounds';
import { actionPool, actionsLeft, aimRate, rangedRowOf } from '../battle/engines/crew';
import { canTargetOneMan } from '../battle/engines/direct-fire';
import { aimingLeft, spotterFor } from '../battle/engines/firing';
import { loadingLimit } from '../battle/engines/loading';
import { friendlyFireChance, type PossibleLanding, possibleLandings } from '../battle/engines/scatter-odds';
import { type EngineShot, shotAt } from '../battle/engines/shot';
import { blastAt, blastOnHit } from '../battle/engines/shot-blast';
import { explosionOf } from '../battle/engines/shot-landing';
import { onBoard } from '../grid/board';
import { centreOf, covers, sameSquare, squaresWithin } from '../grid/square';
import { squareIndex } from '../grid/terrain-grid';
import { endConditionFor } from '../orders/engine-orders';
import { isSafeShot } from '../orders/tactics/shot-targets';
import type { RangedRow } from '../rules/engines/engine-row';
import { lobs } from '../rules/engines/engines';
import { sprays } from '../rules/engines/gunnery';
import { MUNITIONS, type Munition } from '../rules/engines/munitions';
import { soldierRow } from '../rules/kinds';
import { meanOverOutcomes } from '../rules/rolls/attack';
import { FEET_PER_SQUARE, SIZES } from '../rules/sizes';
import { sum } from '../util/math';
import type { IgnitionOdds } from './fire-odds';
import { strikeIgnition } from './fire-odds';
import { areaMarks, type BoardMarks, spotOnFloor, strikeArc, strikeCursor, visibleSpot } from './marks';
import type { BlastOdds, StrikeOdds } from './odds';
import { blastOdds, enemyMenIn, isOwnHit, meanBlastDamage, meanFelled, strikeOdds } from './odds';
import { type PointerState, type Preview, type PreviewBase, refusedPreview } from './preview';
import { chosenPart, nextPart, pointedEnemy, pointedSquare } from './targets';

/** An engine's shot, with all that it would do and all that could go wrong. */
export interface ShotPreview extends PreviewBase {
  kind: 'shot';
  engine: Engine;
  shot: EngineShot;
  /** The odds against the shot's main victim. */
  odds: StrikeOdds;
  blast: BlastOdds | null;
  /** Replaces the figures in `odds`, where a blast falls on pieces. `felled` is over all of its enemy men, if several. */
  casualties?: { meanDamage: number; felled: number };
  /** For a classic shot at an area: the chance to catch any enemy man, and the mean number caught. */
  area?: { chance: number; men: number };
  /** What a hit may set alight. */
  ignitions: IgnitionOdds[];
  friendlyFire: number;
  endangered: Piece[];
  /** A mishap would blow the engine up. */
  explodes: boolean;
  /** For a lob out of the crew's sight: who sees it land, or null if nobody does. */
  spotter?: Piece | null;
  /** For an order to bombard: the turns after this one until the first shot. */
  turnsToFire?: number;
}

function shotTarget(pointer: PointerState, engine: Engine): Target {
  const [enemy, row] = [pointedEnemy(pointer), rangedRowOf(engine)];
  if (!enemy || !row) return pointedSquare(pointer);
  const small = enemy.kind === 'soldier' && SIZES[soldierRow(enemy).size].rank < SIZES.huge.rank;
  const atSquare = lobs(row) || (small && !canTargetOneMan(pointer.view, engine) && !sprays(row, engine.munition));
  if (!atSquare) return chosenPart(pointer, enemy, engine.munition === 'chain-shot' ? 'sail' : 'piece');
  const { x, y } = covers(boxOf(enemy), pointer.pick.spot) ? pointer.pick.spot : centreOf(boxOf(enemy));
  return { kind: 'square', x: Math.floor(x), y: Math.floor(y) };
}

/** The turns after this one until the first shot at a target, if the crew do nothing else. */
export function turnsToFire(engine: Engine, row: RangedRow, target: Target): number {
  const aiming = Math.ceil(aimingLeft(engine, target) / aimRate(engine));
  const turnOf = (actions: number): number =>
    Math.ceil(Math.max(0, actions - actionsLeft(engine)) / actionPool(engine));
  const aimed = aiming > 0 ? turnOf(aiming) + 1 : Number(engine.fired || engine.aimedThisTurn);
  return Math.max(aimed, Number(engine.loadLeft > loadingLimit(engine, row)), turnOf(aiming + engine.loadLeft + 1));
}

/** A hit on an area strays too, so every square that the shot can end on is counted. */
function classicAreaOdds(
  view: View,
  engine: Engine,
  shot: EngineShot,
  landings: PossibleLanding[],
): ShotPreview['area'] {
  const ends = landings.map(({ at, chance }) => {
    const blast = blastAt(view, engine, shot, { at: { kind: 'square', ...at }, front: null }, true);
    return { chance, men: enemyMenIn(view, blast).length };
  });
  return {
    chance: sum(ends.map(({ chance, men }) => (men > 0 ? chance : 0))),
    men: sum(ends.map(({ chance, men }) => chance * men)),
  };
}

/** A shot is aimed at a square, but the player wants the odds against whoever is there. */
function oddsInBlast(view: View, shot: EngineShot, blast: Blast): Pick<ShotPreview, 'odds' | 'casualties'> {
  const foes = blastHits(view, blast).filter((hit) => !isOwnHit(view, hit));
  const men = foes.filter(({ victim }) => isCreature(victim));
  const onWall = blast.area.struck?.fromAbove === false;
  const main =
    foes.find(({ victim }) => onWall && isStructure(victim) && sameStructure(victim, shot.victim)) ??
    foes.find(({ direct, victim }) => direct && victim.kind !== 'crewman' && victim.kind !== 'sail') ??
    foes.find(({ victim }) => pieceOf(victim) === pieceOf(shot.victim) && victim.kind === shot.victim?.kind) ??
    foes[0];
  if (!main) return { odds: strikeOdds(view, shot) };
  const { victim, halvings, direct } = main;
  const odds = strikeOdds(view, { ...shot, victim, soak: blastSoak(view, blast, victim, halvings) });
  if (isStructure(victim) && (direct || men.length === 0)) return { odds };
  const felled = meanOverOutcomes(shot.attack, (times) =>
    meanFelled(view, blast, men.length > 1 ? men : [main], times),
  );
  return { odds, casualties: { meanDamage: meanBlastDamage(view, blast, main), felled } };
}

/** The ground that a shot's smoke or ice would cover, beyond its blast. */
function residueMarks({ board }: View, { area }: Blast, munition: Munition): BoardMarks['area'] {
  const radius = munition === 'plain' ? undefined : MUNITIONS[munition].leaves?.radius;
  const marked = area.squares.length < 2 ? [] : area.squares;
  return (radius ? squaresWithin(area.origin, radius / FEET_PER_SQUARE) : [])
    .filter((square) => onBoard(board, square) && !marked.some((other) => sameSquare(other, square)))
    .map((square) => ({ ...spotOnFloor(board, square), weak: true }));
}

function landingMarks({ board }: View, landings: PossibleLanding[]): BoardMarks['landings'] {
  const marks = new Map<number, BoardMarks['landings'][number]>();
  for (const { at, chance, friends } of landings.filter(({ stray }) => stray)) {
    const index = squareIndex(board, at);
    const total = chance + (marks.get(index)?.chance ?? 0);
    marks.set(index, { at: visibleSpot(board, at), chance: total, friendly: friends.length > 0 });
  }
  return [...marks.values()];
}

/** The odds are those of `engine`, and an arc is drawn from each of the `battery`. */
export function previewEngineShot(
  view: View,
  engine: Engine,
  target: Target,
  shot: EngineShot,
  battery: Engine[],
): ShotPreview {
  const { manner, missile, victim, attack, inSight } = shot;
  const landings = possibleLandings(view, engine, shot);
  const isArea = manner === 'classic' && !victim;
  const blast = isArea ? null : blastOnHit(view, engine, shot);
  const caught = blast && blastOdds(view, blast);
  const wounds = manner === 'classic' && missile === 'ball' && (!victim || isCreature(victim));
  const direct = { ...shot, attack: { ...attack, damage: classicDamage(attack.damage, wounds, true) } };
  return {
    kind: 'shot',
    engine,
    shot,
    ...(blast ? oddsInBlast(view, shot, blast) : { odds: strikeOdds(view, direct) }),
    blast: caught,
    ignitions: caught?.ignitions ?? (isArea ? [] : strikeIgnition(view, direct)),
    area: isArea ? classicAreaOdds(view, engine, shot, landings) : undefined,
    friendlyFire: friendlyFireChance(landings),
    endangered: landings.flatMap(({ friends }) => friends),
    explodes: attack.fumble > 0 && !!explosionOf(view, engine, shot),
    spotter: manner === 'lob' && !inSight ? (spotterFor(view, engine, squareTarget(shot.at)) ?? null) : undefined,
    marks: {
      landings: landingMarks(view, landings),
      area: blast ? [...areaMarks(view, blast), ...residueMarks(view, blast, shot.munition)] : [],
      arcs: battery.map((other) =>
        strikeArc(other, { ...shot, missile: lobs(rangedRowOf(other) ?? shot.row) ? 'stone' : 'bolt' }),
      ),
      cursor: strikeCursor(target, shot),
    },
  };
}

export function previewShot(pointer: PointerState, engines: Engine[]): Preview {
  const { view, mode } = pointer;
  const [[engine], enemy] = [engines, pointedEnemy(pointer)];
  const target = shotTarget(pointer, engine);
  const shot = shotAt(view, engine, target);
  if (isRefusal(shot)) return refusedPreview(pointer, shot);
  const aim: Command = { type: 'aim', piece: engine.id, target };
  const refusal = mode === 'aim' && whyNotLegal(view, aim);
  if (refusal) return refusedPreview(pointer, refusal);

  const pieces = engines.filter((other) => !isRefusal(shotAt(view, other, target)));
  const hitsAllParts = enemy && (target.kind === 'square' || shot.manner === 'spray');
  const nextVariant = hitsAllParts ? undefined : nextPart(enemy, shot);
  const preview = { ...previewEngineShot(view, engine, target, shot, pieces), nextVariant };
  if (mode === 'aim') return { ...preview, intent: { commands: [aim] } };
  const [until, risky] = [endConditionFor(view, target), !isSafeShot(view, engine, shot)];
  const order = { kind: 'bombard', target, until, risky, broken: pieces.some(isEngineBroken) } as const;
  return { ...preview, turnsToFire: turnsToFire(engine, shot.row, target), intent: { order, pieces } };
}
