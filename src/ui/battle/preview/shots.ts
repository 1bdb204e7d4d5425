import { isSafeShot } from '../../../ai/gunnery';
import { finishFor } from '../../../ai/orders';
import { refusalOf } from '../../../battle/apply';
import { type Command, isRefusal } from '../../../battle/command';
import { actionPool, actionsLeft, aimRate } from '../../../battle/engines/crew';
import { aimingLeft } from '../../../battle/engines/firing';

import { landingsOf } from '../../../battle/engines/scatter-map';
import { shotAt } from '../../../battle/engines/shot';
import { boxOf, partyOf } from '../../../battle/pieces';
import type { Engine, Target } from '../../../battle/state';
import { indexOf, reliefOf } from '../../../grid/relief';
import { centreOf, covers } from '../../../grid/square';
import { ENGINES, lobs } from '../../../rules/engines';
import { LOFT } from '../../../scene/overlay/flight';
import { oddsCard } from './odds-card';
import type { Pointing, Proposal } from './proposal';
import { cursorOn, pointedEnemy, pointedSquare, refusal, switchNote, targetOn } from './targets';

function targetFor(pointing: Pointing, engine: Engine): Target {
  const enemy = pointedEnemy(pointing);
  if (!enemy) return pointedSquare(pointing);
  if (!lobs(ENGINES[engine.type])) return targetOn(pointing, enemy, false);
  const { x, y } = covers(boxOf(enemy), pointing.pick.spot) ? pointing.pick.spot : centreOf(boxOf(enemy));
  return { kind: 'square', x: Math.floor(x), y: Math.floor(y) };
}

/** When the first shot at a target would fly, if the crew do nothing else. */
function firstShot(engine: Engine, target: Target): string {
  const aiming = Math.ceil(aimingLeft(engine, target) / aimRate(engine));
  const [now, pool] = [actionsLeft(engine), actionPool(engine)];
  const turnOf = (actions: number): number => Math.ceil(Math.max(0, actions - now) / pool);
  const earliest = aiming > 0 ? turnOf(aiming) + 1 : Number(engine.fired || engine.aimedThisTurn);
  const turns = Math.max(earliest, turnOf(aiming + engine.loadLeft + 1));
  return turns === 0 ? 'now' : turns === 1 ? 'next turn' : `in ${turns} turns`;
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

  const landings = target.kind === 'square' ? landingsOf(view, engine, shot) : [];
  const card = oddsCard(view, shot);
  const { top, floor, room } = reliefOf(view.board);
  const strays = landings
    .filter(({ stray }) => stray)
    .map(({ at, chance, friends }) => {
      const index = indexOf(view.board, at);
      return {
        at: { x: at.x, y: at.y, z: room[index] ? top[index] : floor[index] },
        chance,
        friendly: friends.length > 0,
      };
    });
  const able = engines.filter((other) => !isRefusal(shotAt(view, other, target)));
  const order = {
    kind: 'bombard',
    target,
    until: finishFor(view, target),
    risky: !isSafeShot(view, engine, shot),
  } as const;
  const switchable = lobs(shot.row) ? undefined : pointedEnemy(pointing);
  return {
    card: {
      ...card,
      notes: [...(card.notes ?? []), ...(lobs(shot.row) && pointedEnemy(pointing) ? [] : switchNote(switchable, shot))],
    },
    marks: {
      landings: strays,
      arcs: able.map((other) => ({
        from: partyOf(other).at,
        to: shot.point,
        loft: lobs(ENGINES[other.type]) ? LOFT.stone : LOFT.bolt,
      })),
      cursor: target.kind === 'square' ? cursorOn(target, shot) : null,
    },
    prompt:
      mode === 'aim' ? 'Click to aim here.' : `Click to bombard. The first shot flies ${firstShot(engine, target)}.`,
    deed: mode === 'aim' ? { commands: [aim] } : { order, pieces: able },
  };
}
