import stand from 'game-icon:body-balance';
import charge from 'game-icon:charging-bull';
import hold from 'game-icon:checked-shield';
import fullAttack from 'game-icon:crossed-swords';
import ready from 'game-icon:eye-target';
import step from 'game-icon:footprint';
import attack from 'game-icon:gladius';
import pointBlank from 'game-icon:gunshot';
import gateIcon from 'game-icon:medieval-gate';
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
import { type ActionButton, type ButtonList, buttonMaker, refusalIn, sendsCommands } from './action-button';
import { actionLabelOf, actionsInGroup } from './action-labels';
import { massedChargeButton, riderButtons } from './cavalry';
import { championButtons, joustButtons } from './champions';
import { firearmButtons } from './firearms';

// biome-ignore format: a table reads best with one line to a row
const button = buttonMaker({
  stand: { name: 'Stand', key: 'U', icon: stand, help: 'Get up: a move action that provokes.' },
  attack: { name: 'Attack', key: 'A', icon: attack, help: 'One attack, on an enemy or on anything wooden.' },
  'full-attack': { name: 'Full', key: 'F', icon: fullAttack, help: 'A full attack: every attack he has, for his whole turn.' },
  charge: { name: 'Charge', key: 'C', icon: charge, help: 'Up to twice his speed in a straight line, then attack at +2. He has −2 AC.' },
  reload: { name: 'Reload', key: 'L', icon: load, help: 'A move action that provokes.' },
  run: { name: 'Run', key: 'R', icon: run, help: 'Four times his speed in a straight line, or three in plate.' },
  withdraw: { name: 'Withdraw', key: 'W', icon: withdraw, help: 'Up to twice his speed. Leaving the first square does not provoke.' },
  step: { name: 'Step', key: 'S', icon: step, help: 'A 5-ft step, which provokes nothing and costs no action.' },
  storm: { name: 'Storm', key: 'T', icon: storm, help: 'Standing order: make for a place, and fight whoever is in the way.' },
  ready: { name: 'Ready', key: 'Y', icon: ready, help: 'Attack the first enemy to move within reach or bowshot. A pike deals double to a charge.' },
  'at-will': { name: 'At will', key: 'I', icon: atWill, help: 'Standing order: shoot the best target each turn.' },
  hold: { name: 'Hold', key: 'H', icon: hold,
    help: 'Standing order: stay put. Blades strike anyone in reach, push off ladders, drop stones and fight fires. Bows hold their fire.' },
  join: { name: 'Join', key: 'J', icon: join, help: 'Join an engine’s crew, or capture one that has none.' },
});

function gateButton(view: View, soldiers: Soldier[]): OrAbsent<ActionButton> {
  const offer = gateOrderFor(view, soldiers);
  if (!offer) return null;
  const { gate, ...behaviour } = offer;
  const { actions, perRound } = gateLabour(gate.size);
  const help = `The nearest ${perRound > 1 ? `${perRound} go` : 'man goes'} to the gate, past any enemy, to work it from inside. It takes ${actions} full-round actions, at most ${perRound} a round.`;
  return { id: 'gate', name: gate.open ? 'Shut gate' : 'Open gate', key: 'G', icon: gateIcon, help, ...behaviour };
}

function pointBlankButton(soldier: Soldier): ActionButton {
  const help = `Shoot an enemy beside him, and leave his ${nounText(meleeWeaponOf(soldierRow(soldier)).noun)} sheathed. It provokes attacks of opportunity.`;
  const [mode, refusal] = ['point-blank' as const, whyCannotAttack(soldier, false)];
  return { id: mode, name: 'Point blank', key: 'Shift+A', icon: pointBlank, help, mode, refusal };
}

function singleSoldierButtons(view: View, soldier: Soldier): ButtonList {
  const [row, piece] = [soldierRow(soldier), soldier.id];
  const afoot = isOnGround(soldier) && !soldier.prone;
  const gaits = afoot ? (['run', 'withdraw', 'step'] as const) : [];
  return [
    soldier.prone && button('stand', sendsCommands(view, [{ type: 'stand', piece }])),
    button('attack', { mode: 'attack', refusal: whyCannotAttack(soldier, false) }),
    canShootPointBlank(view, soldier) && pointBlankButton(soldier),
    fullAttackPenalties(row, row.weapon).length > 1 &&
      button('full-attack', { mode: 'full-attack', refusal: whyCannotAttack(soldier, true) }),
    canMelee(row.weapon) && afoot && button('charge', { mode: 'charge', refusal: whyCannotCharge(soldier) }),
    row.weapon.use === 'crossbow' && button('reload', sendsCommands(view, [{ type: 'reload', piece }])),
    ...gaits.map((mode) => button(mode, { mode, refusal: refusalIn(moveBudget(soldier, mode)) })),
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
    button('storm', { mode: 'storm' }),
    button('ready', sendsCommands(view, readying)),
    shooters.length > 0 && button('at-will', { intent: { order: { kind: 'at-will' }, pieces: shooters } }),
    button('hold', { intent: { order: { kind: 'hold' }, pieces: soldiers } }),
    canJoinNearbyCrew(view, first) && button('join', { mode: 'join' }),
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
