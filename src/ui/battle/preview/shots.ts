import { isSafeShot } from '../../../ai/gunnery';
import { finishFor } from '../../../ai/orders';
import { refusalOf } from '../../../battle/apply';
import { type Command, isRefusal } from '../../../battle/command';
import { actionPool, actionsLeft, aimRate } from '../../../battle/engines/crew';
import { aimingLeft, impactOf } from '../../../battle/engines/firing';
import { piecesCaught } from '../../../battle/engines/impact';
import { friendlyRisk, type Landing, landingsOf } from '../../../battle/engines/scatter-map';
import { type Shot, shotAt } from '../../../battle/engines/shot';
import { soakOf } from '../../../battle/harm';
import { boxOf, partyOf, rowOf } from '../../../battle/pieces';
import type { Engine, Soldier, SquareTarget, Target, View } from '../../../battle/state';
import type { Victim } from '../../../battle/victim';
import { indexOf, reliefOf } from '../../../grid/relief';
import { centreOf, covers } from '../../../grid/square';
import { chanceToFell, outcomeChances } from '../../../rules/attack';
import { chanceOf, reflexSave } from '../../../rules/check';
import { meanDamage, NO_SOAK, type Soak } from '../../../rules/damage';
import { ENGINES, lobs } from '../../../rules/engines';
import { SOLDIERS } from '../../../rules/soldiers';
import { REFLEX_DC } from '../../../rules/structures';
import { percent } from '../../../rules/words';
import { LOFT } from '../../../scene/overlay/flight';
import { oddsCard } from './odds-card';
import type { Card, Pointing, Proposal } from './proposal';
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

/** The odds of the stone itself against a man, who may save for half. */
function figuresWithSave({ attack }: Shot, man: Soldier): Card['figures'] {
  const saves = chanceOf(reflexSave(SOLDIERS[man.type].reflex, REFLEX_DC));
  const mean = (measure: (soak: Soak) => number): number =>
    saves * measure({ halved: true, hardness: 0 }) + (1 - saves) * measure(NO_SOAK);
  return [
    { value: percent(chanceOf(attack.check)), label: 'to hit' },
    { value: mean((soak) => meanDamage(attack.damage, soak)).toFixed(1), label: 'mean damage' },
    {
      value: percent(
        mean((soak) => chanceToFell(attack, soak, man.hp)),
        1,
      ),
      label: 'to kill',
    },
  ];
}

/** A stone is aimed at a square, but the player wants the odds against whoever stands on it. */
function stoneCard(view: View, shot: Shot, target: SquareTarget, landings: Landing[]): Card {
  const caught = piecesCaught(view, impactOf(shot, target, false));
  const struck = caught.find((other) => other.struck)?.piece;
  const victim: Victim | undefined =
    struck && (struck.kind === 'soldier' ? { kind: 'soldier', soldier: struck } : { kind: 'engine', engine: struck });
  const card = oddsCard(view, victim ? { ...shot, victim, soak: soakOf(view, victim) } : shot);
  const { miss } = outcomeChances(shot.attack);
  const each = shot.increments === 1 ? `, ${percent(miss / 32)} each` : '';
  const splashed = caught.filter((other) => !other.struck).length;
  const risk = friendlyRisk(landings);
  const endangered = [...new Set(landings.flatMap(({ friends }) => friends.map((friend) => rowOf(friend).name)))];
  const notes = [
    ...(card.notes ?? []),
    struck &&
      (struck.kind === 'soldier'
        ? 'These figures allow for his Reflex save for half, at DC 15.'
        : 'It also strikes one of the crew.'),
    shot.row.splash > 0 &&
      `Half damage within ${shot.row.splash} ft${splashed > 0 ? `, catching ${splashed} more` : ''}.`,
    miss > 1e-9 &&
      `A miss (${percent(miss)}) lands ${shot.increments} to ${shot.increments * 4} squares away, on the amber squares${each}.${risk ? '' : ' None of yours is at risk.'}`,
  ];

  const figures = struck?.kind === 'soldier' ? figuresWithSave(shot, struck) : card.figures;
  const warning = risk > 0 ? `${percent(risk)} to catch your own ${endangered.join(', ')}.` : undefined;
  return { ...card, figures, notes: notes.filter((note) => typeof note === 'string'), warning };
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

  const landings = target.kind === 'square' ? landingsOf(view, engine, shot, target) : [];
  const card =
    target.kind === 'square' && landings.length > 0 ? stoneCard(view, shot, target, landings) : oddsCard(view, shot);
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
    risky: !isSafeShot(view, engine, shot, target),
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
