import stand from 'game-icon:body-balance';
import charge from 'game-icon:charging-bull';
import hold from 'game-icon:checked-shield';
import fullAttack from 'game-icon:crossed-swords';
import ready from 'game-icon:eye-target';
import step from 'game-icon:footprint';
import attack from 'game-icon:gladius';
import pointBlank from 'game-icon:gunshot';
import gateIcon from 'game-icon:medieval-gate';
import line from 'game-icon:rally-the-troops';
import withdraw from 'game-icon:return-arrow';
import run from 'game-icon:run';
import load from 'game-icon:stone-pile';
import atWill from 'game-icon:striking-arrows';
import join from 'game-icon:three-friends';
import storm from 'game-icon:tower-fall';
import type { ActionId, Command, Soldier, View } from '../../../battle';
import { isDuellist, isLooseHorse, isOnGround, moveBudget, whyCannotAttack, whyCannotCharge } from '../../../battle';
import { isShooter } from '../../../orders';
import {
  canJoinNearbyCrew,
  canShootPointBlank,
  drawbridgeOrderFor,
  gateOrderFor,
  nearbyTargetFor,
} from '../../../preview';
import { canMelee, fullAttackPenalties, gateLabour, meleeWeaponOf, soldierRow } from '../../../rules';
import { nounText, type OrAbsent } from '../../../text';
import { squaresText } from '../../../util/distance';
import { type ActionButton, type ButtonList, buttonMaker, refusalIn, sendsCommands } from './action-button';
import { actionLabelOf, actionsInGroup } from './action-labels';
import { massedChargeButton, riderButtons } from './cavalry';
import { championButtons, joustButtons } from './champions';
import { firearmButtons } from './firearms';

// biome-ignore format: a table reads best with one line to a row
export const soldierButton = buttonMaker({
  stand: { name: 'Stand', key: 'U', icon: stand, help: 'Get up. It takes one action, and enemies beside him get a free blow.', rule: 'A move action that provokes.' },
  attack: { name: 'Attack', key: 'A', icon: attack, help: 'One attack, on an enemy or on anything wooden.' },
  'full-attack': { name: 'All attacks', key: 'F', icon: fullAttack, help: 'He stays where he is, and makes every attack that he has.', rule: 'A full attack, as a full-round action.' },
  charge: { name: 'Charge', key: 'C', icon: charge, 
    help: 'Rush in a straight line, up to twice his speed, and strike. He hits more often, but is easier to hit.', rule: '+2 on the attack, and −2 AC until his next turn.' },
  reload: { name: 'Reload', key: 'L', icon: load, help: 'It takes one action, and enemies beside him get a free blow.', rule: 'A move action that provokes.' },
  run: { name: 'Run', key: 'R', icon: run, help: 'Four times his speed in a straight line, or three in plate.' },
  withdraw: { name: 'Break away', key: 'W', icon: withdraw,
    help: 'Leave a fight with no free blow from those beside him, and go up to twice his speed. It takes his turn.', rule: 'Withdraw: leaving the first square does not provoke.' },
  step: { name: 'Safe step', key: 'S', icon: step,
    help: `Move ${squaresText(1)} and no further. It costs no action, and nobody gets a free blow.`, rule: 'A five-foot step, which does not provoke.' },
  line: { name: 'Line', key: 'Shift+F', icon: line,
    help: { mouse: 'Drag along the front rank, or click its two ends. The rest form up behind it. A right-drag does this at any time.',
      touch: 'Drag along the front rank, or tap its two ends. The rest form up behind it.',
      keyboard: 'Press {confirm} on each end of the front rank. The rest form up behind it.' } },
  storm: { name: 'Storm', key: 'T', icon: storm, help: 'Standing order: make for a place, and fight whoever is in the way.' },
  ready: { name: 'Guard', key: 'Y', icon: ready,
    help: 'Wait, and attack the first enemy to move within reach or bowshot. A pike deals double to a charge.', rule: 'A readied attack, as a standard action.' },
  'at-will': { name: 'Fire at will', key: 'I', icon: atWill, help: 'Standing order: shoot the best target each turn.' },
  hold: { name: 'Hold', key: 'H', icon: hold,
    help: 'Standing order: stay put. Blades strike anyone in reach, push off ladders, drop stones and fight fires. Bows hold their fire.' },
  gate: { name: 'Gate', key: 'G', icon: gateIcon, help: 'Open or shut the gate, from inside.' },
  join: { name: 'Join crew', key: 'J', icon: join, help: 'Join an engine’s crew, or capture one that has none.' },
});

function gateButton(view: View, soldiers: Soldier[]): OrAbsent<ActionButton> {
  const offer = gateOrderFor(view, soldiers);
  if (!offer) return null;
  const { gate, ...behaviour } = offer;
  const { actions, perRound } = gateLabour(gate.size);
  const help = `The nearest ${perRound > 1 ? `${perRound} go` : 'man goes'} to the gate, past any enemy, to work it from inside. It takes ${actions} turns of work, and ${perRound > 1 ? `up to ${perRound} men` : 'one man'} can work at once.`;
  return soldierButton('gate', { name: gate.open ? 'Shut gate' : 'Open gate', help, ...behaviour });
}

function pointBlankButton(soldier: Soldier): ActionButton {
  const help = `Shoot an enemy beside him, and leave his ${nounText(meleeWeaponOf(soldierRow(soldier)).noun)} sheathed. Enemies beside him get a free blow.`;
  const [mode, refusal] = ['point-blank' as const, whyCannotAttack(soldier, false)];
  return { id: mode, name: 'Point blank', key: 'Shift+A', icon: pointBlank, help, mode, refusal };
}

function singleSoldierButtons(view: View, soldier: Soldier): ButtonList {
  const [row, piece] = [soldierRow(soldier), soldier.id];
  const afoot = isOnGround(soldier) && !soldier.prone;
  const gaits = afoot ? (['run', 'withdraw', 'step'] as const) : [];
  return [
    soldier.prone && soldierButton('stand', sendsCommands(view, [{ type: 'stand', piece }])),
    soldierButton('attack', { mode: 'attack', refusal: whyCannotAttack(soldier, false) }),
    canShootPointBlank(view, soldier) && pointBlankButton(soldier),
    fullAttackPenalties(row, row.weapon).length > 1 &&
      soldierButton('full-attack', { mode: 'full-attack', refusal: whyCannotAttack(soldier, true) }),
    canMelee(row.weapon) && afoot && soldierButton('charge', { mode: 'charge', refusal: whyCannotCharge(soldier) }),
    row.weapon.use === 'crossbow' && soldierButton('reload', sendsCommands(view, [{ type: 'reload', piece }])),
    ...gaits.map((mode) => soldierButton(mode, { mode, refusal: refusalIn(moveBudget(soldier, mode)) })),
    ...championButtons(view, soldier),
    ...riderButtons(view, soldier),
  ];
}

export function soldierButtons(view: View, soldiers: Soldier[]): ButtonList {
  const [first] = soldiers;
  if (soldiers.every(isLooseHorse)) return [];
  if (view.duel?.terms.until === 'joust') return joustButtons(view, first);
  const own = soldiers.length === 1 ? singleSoldierButtons(view, first) : [massedChargeButton(soldiers)];
  const fighting = [...own, ...firearmButtons(view, soldiers)];
  // A duellist gets no standing orders and no siege actions.
  if (soldiers.length === 1 && isDuellist(view, first)) return fighting.filter((one) => one && one.mode !== 'run');
  const shooters = soldiers.filter(isShooter);
  const readying = soldiers.map(({ id }): Command => ({ type: 'ready', piece: id }));
  return [
    ...fighting,
    soldiers.length > 1 && soldierButton('line', { mode: 'line' }),
    soldierButton('storm', { mode: 'storm' }),
    soldierButton('ready', sendsCommands(view, readying)),
    shooters.length > 0 && soldierButton('at-will', { intent: { order: { kind: 'at-will' }, pieces: shooters } }),
    soldierButton('hold', { intent: { order: { kind: 'hold' }, pieces: soldiers } }),
    canJoinNearbyCrew(view, first) && soldierButton('join', { mode: 'join' }),
    gateButton(view, soldiers),
    ...actionsInGroup('nearby').map((action) => nearbyActionButton(view, soldiers, action)),
  ];
}

function nearbyActionButton(view: View, soldiers: Soldier[], action: ActionId): OrAbsent<ActionButton> {
  const target = nearbyTargetFor(view, soldiers, action);
  if (!target) return null;
  const label = actionLabelOf(action, soldiers[0]);
  if (action !== 'drawbridge')
    return { ...label, mode: action, ...(action === 'pour-oil' && { name: `Oil ×${view.oil}` }) };
  const { raising, intent } = drawbridgeOrderFor(view, soldiers, target);
  return { ...label, name: raising ? 'Raise bridge' : 'Lower bridge', intent };
}
