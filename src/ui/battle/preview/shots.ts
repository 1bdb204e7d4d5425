import { finishFor } from '../../../ai/engine-orders';
import { isSafeShot } from '../../../ai/quarry';
import { refusalOf } from '../../../battle/apply';
import { type Command, isRefusal } from '../../../battle/command';
import { isEngineBroken } from '../../../battle/defences';
import { actionPool, actionsLeft, aimRate, rangedRowOf } from '../../../battle/engines/crew';
import { picksOutMen } from '../../../battle/engines/direct-fire';
import { aimingLeft } from '../../../battle/engines/firing';
import { landingsOf } from '../../../battle/engines/scatter-map';
import { type Shot, shotAt } from '../../../battle/engines/shot';
import { blastOnHit } from '../../../battle/engines/shot-blast';
import { boxOf, partyOf } from '../../../battle/pieces';
import type { Engine, Target, View } from '../../../battle/state';
import { indexOf, reliefOf } from '../../../grid/relief';
import { centreOf, covers } from '../../../grid/square';
import { isFirearm, lobs } from '../../../rules/engines';
import { sprays } from '../../../rules/gunnery';
import { soldierRow } from '../../../rules/kinds';
import { SIZES } from '../../../rules/sizes';
import { LOFT } from '../../../scene/overlay/flight';
import type { Marks } from '../../../scene/overlay/marks';
import { areaMarks, residueMarks } from './blast-card';
import type { Pointing, Preview, Proposal } from './proposal';
import { shotCard } from './shot-card';
import { cursorOn, pointedEnemy, pointedSquare, refusal, switchNote, targetOn } from './targets';

function targetFor(pointing: Pointing, engine: Engine): Target {
  const enemy = pointedEnemy(pointing);
  const row = rangedRowOf(engine);
  if (!enemy || !row) return pointedSquare(pointing);
  const small = enemy.kind === 'soldier' && SIZES[soldierRow(enemy).size].rank < SIZES.huge.rank;
  const atSquare = lobs(row) || (small && !picksOutMen(pointing.view, engine) && !sprays(row, engine.munition));
  if (!atSquare) return targetOn(pointing, enemy, engine.munition === 'chain-shot' ? 'sail' : 'piece');
  const { x, y } = covers(boxOf(enemy), pointing.pick.spot) ? pointing.pick.spot : centreOf(boxOf(enemy));
  return { kind: 'square', x: Math.floor(x), y: Math.floor(y) };
}

/** When the first shot at a target would fly, if the crew do nothing else. */
function firstShot(engine: Engine, target: Target): string {
  const aiming = Math.ceil(aimingLeft(engine, target) / aimRate(engine));
  const [now, pool] = [actionsLeft(engine), actionPool(engine)];
  const turnOf = (actions: number): number => Math.ceil(Math.max(0, actions - now) / pool);
  const earliest = aiming > 0 ? turnOf(aiming) + 1 : Number(engine.fired || engine.aimedThisTurn);
  const row = rangedRowOf(engine);
  // Powder is never loaded from empty in one turn.
  const slow = row && isFirearm(row) && engine.loadLeft + engine.loading >= row.load ? 1 : 0;
  const turns = Math.max(earliest, slow, turnOf(aiming + engine.loadLeft + 1));
  return turns === 0 ? 'now' : turns === 1 ? 'next turn' : `in ${turns} turns`;
}

/** The odds are one engine's, and an arc is drawn from each that is `able` to join in. */
export function shotPreview(view: View, engine: Engine, target: Target, shot: Shot, able: Engine[]): Preview {
  const landings = landingsOf(view, engine, shot);
  const blast = shot.manner === 'classic' && !shot.victim ? null : blastOnHit(view, engine, shot);
  const card = shotCard(view, engine, shot, blast, landings);
  const { top, floor, room } = reliefOf(view.board);
  const strays = new Map<number, Marks['landings'][number]>();
  for (const { at, chance, friends } of landings.filter(({ stray }) => stray)) {
    const index = indexOf(view.board, at);
    const spot = { x: at.x, y: at.y, z: room[index] ? top[index] : floor[index] };
    strays.set(index, { at: spot, chance: chance + (strays.get(index)?.chance ?? 0), friendly: friends.length > 0 });
  }
  return {
    card,
    marks: {
      landings: [...strays.values()],
      area: blast ? [...areaMarks(view, blast), ...residueMarks(view, blast, shot.munition)] : [],
      arcs: able.map((other) => ({
        from: partyOf(other).at,
        to: shot.point,
        loft: lobs(rangedRowOf(other) ?? shot.row) ? LOFT.stone : LOFT.bolt,
      })),
      cursor: target.kind === 'square' ? cursorOn(target, shot) : null,
    },
  };
}

export function proposeShot(pointing: Pointing, engines: Engine[]): Proposal {
  const { view, mode } = pointing;
  const [engine] = engines;
  const target = targetFor(pointing, engine);
  const shot = shotAt(view, engine, target);
  if (isRefusal(shot)) return refusal(pointing, shot.refused);
  const aim: Command = { type: 'aim', piece: engine.id, target };
  const refused = mode === 'aim' ? refusalOf(view, aim) : null;
  if (refused) return refusal(pointing, refused.refused);

  const able = engines.filter((other) => !isRefusal(shotAt(view, other, target)));
  const { card, marks } = shotPreview(view, engine, target, shot, able);
  const order = {
    kind: 'bombard',
    target,
    until: finishFor(view, target),
    risky: !isSafeShot(view, engine, shot),
    broken: able.some(isEngineBroken),
  } as const;
  const enemy = pointedEnemy(pointing);
  return {
    card: {
      ...card,
      notes: [
        ...(card.notes ?? []),
        ...(enemy && (target.kind === 'square' || shot.manner === 'spray') ? [] : switchNote(enemy, shot)),
      ],
    },
    marks,
    prompt:
      mode === 'aim' ? 'Click to aim here.' : `Click to bombard. The first shot flies ${firstShot(engine, target)}.`,
    deed: mode === 'aim' ? { commands: [aim] } : { order, pieces: able },
  };
}
