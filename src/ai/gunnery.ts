import { expectedOn } from '../battle/areas/blasting';
import { type Blast, piecesCaught } from '../battle/areas/caught';
import { type Command, isRefusal } from '../battle/command';
import { defencesOf } from '../battle/defences';
import { rangedRowOf } from '../battle/engines/crew';
import { firingFault } from '../battle/engines/firing';
import { friendlyRisk, landingsOf } from '../battle/engines/scatter-map';
import { type Shot, shotAt } from '../battle/engines/shot';
import { blastOnHit } from '../battle/engines/shot-blast';
import { sameTarget } from '../battle/mark';
import { boxOf, menIn } from '../battle/pieces';
import type { Engine, Piece, SquareTarget, Target, View } from '../battle/state';
import { pieceOf } from '../battle/victim';
import { boxAt, boxDistance, centreOf, distance } from '../grid/square';
import { hitChance } from '../rules/attack';

import { ENGINES, lobs } from '../rules/engines';
import { gunDrill, loadCommand } from './engine-drill';
import type { Mind } from './mind';
import { pieceWorth, strikeWorth, targetsOn } from './worth';

export interface Quarry {
  target: Target;
  worth: number;
}

const QUARRIES_WEIGHED = 8;
const TOLERABLE_RISK = 0.1;
/** Friends this near an enemy, in squares, may be on his square by the time that a stone is aimed. */
const CLEAR_OF_FRIENDS = 3;
/** The chance that a piece which can move is still there when a stone aimed this turn arrives. */
const LINGERS = 0.35;

export function isSafeShot(view: View, engine: Engine, shot: Shot): boolean {
  return friendlyRisk(landingsOf(view, engine, shot)) <= TOLERABLE_RISK;
}

function stoneWorth(view: View, engine: Engine, shot: Shot, target: SquareTarget): number {
  const blast: Blast | null = blastOnHit(view, engine, shot);
  const aimed = engine.aim !== null && sameTarget(engine.aim.target, target);
  let worth = 0;
  for (const caught of blast ? piecesCaught(view, blast) : []) {
    const piece = pieceOf(caught.victim) as Piece;
    const { maxHp } = defencesOf(view, caught.victim);
    const stays = aimed || (piece.kind === 'engine' && ENGINES[piece.type].family !== 'ram') ? 1 : LINGERS;
    const share = expectedOn(view, blast as Blast, caught, 1, (dealt) => Math.min(1, dealt / maxHp));
    const harm = share * (caught.victim.kind === 'crewman' ? 1 : pieceWorth(view, piece));
    worth += piece.side === engine.side ? -2 * harm : harm * stays;
  }
  // Changing target costs a turn, and all that the crew has learned.
  return worth * hitChance(shot.attack) * (aimed ? 2 : 1);
}

function squareUnder(piece: Piece): SquareTarget {
  const { x, y } = centreOf(boxOf(piece));
  return { kind: 'square', x: Math.floor(x), y: Math.floor(y) };
}

/** The enemy pieces that an engine could shoot at, or the squares under them, with what a shot is worth. */
function quarriesFor(view: View, engine: Engine, finishing: number): Quarry[] {
  const row = rangedRowOf(engine);
  if (!row) return [];
  const remove = (enemy: Piece): number => distance(enemy, engine) - (enemy.kind === 'engine' ? 1000 : 0);
  const enemies = view.pieces.filter(({ side }) => side !== engine.side).sort((a, b) => remove(a) - remove(b));
  const inMelee = (enemy: Piece): boolean =>
    view.pieces.some((friend) => friend.side === engine.side && distance(friend, enemy) <= CLEAR_OF_FRIENDS);
  const targets = lobs(row) ? enemies.filter((enemy) => !inMelee(enemy)).map(squareUnder) : enemies.flatMap(targetsOn);
  const quarries: Quarry[] = [];
  for (const target of engine.aim ? [engine.aim.target, ...targets] : targets) {
    const shot = shotAt(view, engine, target);
    if (isRefusal(shot)) continue;
    const held = engine.aim && sameTarget(engine.aim.target, target) ? 2 : 1;
    const worth =
      target.kind === 'square' ? stoneWorth(view, engine, shot, target) : strikeWorth(view, shot, finishing) * held;
    if (worth > 0) quarries.push({ target, worth });
    if (quarries.length >= QUARRIES_WEIGHED * 2) break;
  }
  return quarries;
}

/** The best quarry that can be shot without much risk to friends. */
function safeQuarry(view: View, engine: Engine, quarries: Quarry[]): Quarry | undefined {
  return quarries
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, 3)
    .find(({ target }) => {
      const shot = shotAt(view, engine, target);
      return !isRefusal(shot) && isSafeShot(view, engine, shot);
    });
}

/** An engine that has begun to aim this turn sees it through. Otherwise it picks the best enemy, or loads. */
export function shootAtTroops(mind: Mind, engine: Engine): Command | null {
  const { view, care } = mind;
  if (engine.aimedThisTurn || engine.fired) return loadCommand(engine);
  // A stone that is ready flies at anyone near its mark. Chasing men who move would mean aiming for ever.
  const mark = engine.aim?.target;
  const ready = mark?.kind === 'square' && !firingFault(engine, mark);
  const near =
    ready &&
    view.pieces.some(
      (enemy) => enemy.side !== engine.side && menIn(enemy) > 0 && boxDistance(boxOf(enemy), boxAt(mark)) <= 1,
    );
  if (mark && near && safeQuarry(view, engine, [{ target: mark, worth: 1 }])) return gunDrill(engine, mark);

  const quarries = quarriesFor(view, engine, care.finishing);
  const whim = care.careless && !engine.aim ? mind.choose(quarries) : undefined;
  const quarry = safeQuarry(view, engine, whim ? [whim] : quarries);
  return quarry ? gunDrill(engine, quarry.target) : loadCommand(engine);
}
