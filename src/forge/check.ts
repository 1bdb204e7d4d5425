import { isEngine, isSoldier, piecesOf, rowOf } from '../battle/pieces';
import { pieceFrom } from '../battle/start';
import type { Engine, Field, Piece } from '../battle/state';
import { buildingSquares, gateSquares, isWallLine, onBoard } from '../grid/board';
import { indexOf } from '../grid/relief';
import { type Square, squaresWithin } from '../grid/square';
import type { Level } from '../level/level';
import { zoneSquares } from '../level/muster';
import { type Survey, surveyLevel } from '../level/read-level';
import { placeName } from '../level/site';
import type { Problem, Source } from '../level/source';
import { type EngineRow, isRanged } from '../rules/engine-rows';
import { maxRange } from '../rules/range';
import type { SoldierRow } from '../rules/soldiers';
import { BOWSHOT, shoots } from '../rules/weapons';
import { canHarm, fabricOf, groundWithin, isFixed, isInRange, structureSquares } from './reach';

/** A level if it can be played, and its problems. Those of one that can be played are all warnings. */
export interface Checked {
  level?: Level;
  problems: Problem[];
}

/** The squares of which the attacker has to get at one. */
function prizeSquares({ objective, board, muster }: Level, field: Field): Square[] {
  if (objective.type === 'breach') return structureSquares(board).filter(({ x, y }) => isWallLine(board.rows[y][x]));
  if (objective.type === 'rout')
    return [...piecesOf(field, 'defender'), ...(muster.defender ? zoneSquares(muster.defender.zone) : [])];
  const { kind, index } = objective.target;
  return kind === 'piece'
    ? [field.pieces[index]]
    : kind === 'gate'
      ? gateSquares(board.gates[index])
      : buildingSquares(board.buildings[index]);
}

function warnOfObjective(source: Source, level: Level, field: Field): void {
  const { board, objective } = level;
  const army = piecesOf(field, 'attacker');
  // Most levels have a gun that can win alone, and need no search.
  let ground: Uint8Array | undefined;
  const isReached = (square: Square): boolean => {
    ground ??= groundWithin(board, army);
    return ground[indexOf(board, square)] === 1;
  };
  const isNear = (square: Square, steps: number): boolean =>
    squaresWithin(square, steps).some((near) => onBoard(board, near) && isReached(near));
  const guns = army.filter(isEngine).filter((engine) => isRanged(rowOf(engine) as EngineRow));
  const bows = army.some((piece) => isSoldier(piece) && shoots((rowOf(piece) as SoldierRow).weapon));
  const onMen = objective.type === 'rout' || ('target' in objective && objective.target.kind === 'piece');
  const kinds = [...new Map(army.map((piece) => [rowOf(piece), piece])).values(), ...guns];
  const squares = prizeSquares(level, field);
  const isWon = (square: Square): boolean => {
    const fabric = onMen ? undefined : fabricOf(board, board.rows[square.y][square.x]);
    const harms = (piece: Piece): boolean => !fabric || canHarm(piece, fabric);
    if (guns.some((gun) => (!isFixed(field, gun) || isInRange(gun, square)) && harms(gun))) return true;
    if (objective.type === 'capture') return isReached(square);
    return (
      isNear(square, onMen && bows ? BOWSHOT : 1) &&
      kinds.some((piece) => !guns.includes(piece as Engine) && harms(piece))
    );
  };
  if (squares.length === 0 || squares.some(isWon)) return;
  const prize =
    'target' in objective
      ? `the ${objective.target.name}`
      : objective.type === 'rout'
        ? 'the defenders'
        : 'any wall or gate';
  const advice =
    'Give it a way there, such as a ram, a ladder or a bridge, or an engine that is strong enough and in range.';
  source.warn(['objective'], `Nothing of the attacker’s can reach and overcome ${prize}. ${advice}`, squares[0]);
}

/** The attacker's engines need a mark from the start. The defender's need only some ground that the enemy may come to. */
function warnOfRanges(source: Source, { board }: Level, field: Field): void {
  const defenders = piecesOf(field, 'defender');
  const corners = [0, board.width - 1].flatMap((x) => [0, board.height - 1].map((y) => ({ x, y })));
  const marks = [...defenders, ...structureSquares(board)];
  for (const engine of field.pieces.filter(isEngine)) {
    const row = rowOf(engine) as EngineRow;
    if (!isRanged(row) || !isFixed(field, engine)) continue;
    const attacking = engine.side === 'attacker';
    const near = squaresWithin(engine, attacking ? 0 : row.minRange / 5 + 7).filter((square) => onBoard(board, square));
    if ((attacking ? marks : [...corners, ...near]).some((square) => isInRange(engine, square))) continue;
    const place = attacking ? engine.id : engine.id - (field.pieces.length - defenders.length);
    const range = `It cannot move, and shoots from ${row.minRange} to ${maxRange(row)} ft, at 5 ft to a square.`;
    source.warn(
      [engine.side, 'pieces', place, 'at'],
      `The ${row.name} at ${placeName(engine)} has nothing in range. ${range} Move it, or choose another engine.`,
    );
  }
}

/** Every problem of a level that has been surveyed. It is to be asked once of each survey. */
export function problemsOf({ source, level }: Survey): Problem[] {
  if (level) {
    const field = { ...level, pieces: level.placements.map(pieceFrom) };
    // What an attacker will muster cannot be known.
    if (!level.muster.attacker) warnOfObjective(source, level, field);
    warnOfRanges(source, level, field);
  }
  return source.problems();
}

/** The one checker, for the editor, an import and the command line. */
export function checkLevel(text: string): Checked {
  const survey = surveyLevel(text);
  return { level: survey.level ?? undefined, problems: problemsOf(survey) };
}
