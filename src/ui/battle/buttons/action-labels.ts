import mend from 'game-icon:anvil-impact';
import repair from 'game-icon:auto-repair';
import feint from 'game-icon:backstab';
import barricade from 'game-icon:barricade';
import stomp from 'game-icon:boot-stomp';
import recover from 'game-icon:breaking-chain';
import foul from 'game-icon:broken-shield';
import oil from 'game-icon:cauldron';
import boot from 'game-icon:cowboy-boot';
import drawbridge from 'game-icon:drawbridge';
import rage from 'game-icon:enrage';
import alight from 'game-icon:exit-door';
import stone from 'game-icon:falling-boulder';
import ray from 'game-icon:fire-ray';
import fireball from 'game-icon:fireball';
import surrender from 'game-icon:flying-flag';
import fog from 'game-icon:fog';
import trip from 'game-icon:foot-trip';
import hold from 'game-icon:frozen-body';
import bucket from 'game-icon:full-wood-bucket';
import gauntlet from 'game-icon:gauntlet';
import grab from 'game-icon:grab';
import patrol from 'game-icon:guards';
import healing from 'game-icon:healing';
import hoof from 'game-icon:hoof';
import horse from 'game-icon:horse-head';
import leap from 'game-icon:jump-across';
import mercy from 'game-icon:knocked-out-stars';
import raise from 'game-icon:ladder';
import laurels from 'game-icon:laurels';
import dispel from 'game-icon:magic-palm';
import shield from 'game-icon:magic-shield';
import openly from 'game-icon:magic-swirl';
import dig from 'game-icon:mining';
import darts from 'game-icon:missile-swarm';
import tilt from 'game-icon:mounted-knight';
import pistol from 'game-icon:pistol-gun';
import push from 'game-icon:push';
import saddle from 'game-icon:saddle';
import sand from 'game-icon:sandstorm';
import sabotage from 'game-icon:screwdriver';
import postern from 'game-icon:secret-door';
import bash from 'game-icon:shield-bash';
import cover from 'game-icon:shield-reflect';
import board from 'game-icon:siege-tower';
import disable from 'game-icon:spanner';
import climb from 'game-icon:stone-wall';
import harry from 'game-icon:sword-clash';
import plant from 'game-icon:time-bomb';
import helm from 'game-icon:visored-helm';
import gust from 'game-icon:wind-slap';
import shore from 'game-icon:wood-beam';
import type { ActionId, Piece, View } from '../../../battle';
import { actionCommand } from '../../../orders';
import { pieceIcon } from '../../../render';
import { actionHelp, actionWordsOf } from '../../../text';
import { type ActionButton, sendsCommands } from './action-button';

/**
 * Where an action's button is listed. A `nearby` one is on the bar when it has a target near, and a `self` one when a
 * soldier can do it to himself. The others are submenus. With no group, other code decides when to show the button.
 */
type ButtonGroup = 'nearby' | 'self' | 'manoeuvre' | 'horse' | 'rider';

const ACTION_BUTTONS: Record<ActionId, { key: string; icon: string; group: ButtonGroup | null }> = {
  board: { key: 'B', icon: board, group: 'nearby' },
  alight: { key: 'D', icon: alight, group: 'nearby' },
  postern: { key: '5', icon: postern, group: 'nearby' },
  drawbridge: { key: '6', icon: drawbridge, group: 'nearby' },
  shore: { key: 'M', icon: shore, group: 'nearby' },
  barricade: { key: '4', icon: barricade, group: 'nearby' },
  douse: { key: '3', icon: bucket, group: 'nearby' },
  topple: { key: 'K', icon: push, group: 'nearby' },
  'drop-stone': { key: '1', icon: stone, group: 'nearby' },
  'pour-oil': { key: '2', icon: oil, group: 'nearby' },
  disable: { key: '7', icon: disable, group: 'nearby' },
  sabotage: { key: '8', icon: sabotage, group: 'nearby' },
  mount: { key: '0', icon: saddle, group: 'nearby' },
  recover: { key: 'Shift+U', icon: recover, group: 'self' },
  bolt: { key: 'M', icon: horse, group: 'self' },
  trip: { key: '1', icon: trip, group: 'manoeuvre' },
  'bull-rush': { key: '2', icon: bash, group: 'manoeuvre' },
  overrun: { key: '3', icon: stomp, group: 'manoeuvre' },
  drag: { key: '4', icon: grab, group: 'manoeuvre' },
  'dirty-trick': { key: '5', icon: sand, group: 'manoeuvre' },
  aid: { key: '6', icon: harry, group: 'manoeuvre' },
  kick: { key: '1', icon: hoof, group: 'horse' },
  rear: { key: '2', icon: horse, group: 'horse' },
  leap: { key: '3', icon: leap, group: 'horse' },
  dismount: { key: '4', icon: alight, group: 'horse' },
  climb: { key: '5', icon: climb, group: 'horse' },
  spur: { key: '8', icon: boot, group: 'rider' },
  'take-cover': { key: '9', icon: cover, group: 'rider' },
  patrol: { key: '7', icon: patrol, group: null },
  'sit-up': { key: 'U', icon: saddle, group: null },
  blind: { key: '5', icon: sand, group: null },
  entangle: { key: '5', icon: sand, group: null },
  sicken: { key: '5', icon: sand, group: null },
  dazzle: { key: '5', icon: sand, group: null },
  raise: { key: 'B', icon: raise, group: null },
  dig: { key: 'G', icon: dig, group: null },
  plant: { key: 'B', icon: plant, group: null },
  repair: { key: 'R', icon: repair, group: null },
  quench: { key: 'W', icon: bucket, group: null },
  feint: { key: 'K', icon: feint, group: null },
  rage: { key: 'B', icon: rage, group: null },
  mercy: { key: 'D', icon: mercy, group: null },
  'ready-counter': { key: '0', icon: shield, group: null },
  'cast-openly': { key: 'D', icon: openly, group: null },
  'ride-on': { key: 'J', icon: horse, group: null },
  challenge: { key: '8', icon: gauntlet, group: null },
  yield: { key: 'Shift+Y', icon: surrender, group: null },
  'break-terms': { key: '8', icon: foul, group: null },
  'hidden-pistol': { key: '7', icon: pistol, group: null },
  tilt: { key: 'C', icon: tilt, group: null },
  'tilt-high': { key: 'F', icon: helm, group: null },
  display: { key: 'B', icon: laurels, group: null },
  'magic-missile': { key: '1', icon: darts, group: null },
  'scorching-ray': { key: '2', icon: ray, group: null },
  fireball: { key: '3', icon: fireball, group: null },
  'hold-person': { key: '4', icon: hold, group: null },
  'cure-wounds': { key: '5', icon: healing, group: null },
  'dispel-magic': { key: '6', icon: dispel, group: null },
  'make-whole': { key: '7', icon: mend, group: null },
  'fog-cloud': { key: '8', icon: fog, group: null },
  'gust-of-wind': { key: '9', icon: gust, group: null },
  'shield-of-faith': { key: 'S', icon: shield, group: null },
};

export function actionsInGroup(group: ButtonGroup): ActionId[] {
  return (Object.keys(ACTION_BUTTONS) as ActionId[]).filter((action) => ACTION_BUTTONS[action].group === group);
}

export function actionLabelOf(id: ActionId, piece: Piece): ActionButton {
  const [{ key, icon }, words] = [ACTION_BUTTONS[id], actionWordsOf(id, piece)];
  return {
    id,
    name: words.name,
    key,
    icon: id === 'raise' ? pieceIcon(piece.type) : icon,
    help: actionHelp(words),
    rule: words.rule,
  };
}

export function selfActionButton(view: View, piece: Piece, action: ActionId): ActionButton {
  return { ...actionLabelOf(action, piece), ...sendsCommands(view, [actionCommand(piece, action)]) };
}
