import lie from 'game-icon:half-body-crawling';
import more from 'game-icon:musket';
import horn from 'game-icon:powder-bag';
import load from 'game-icon:reload-gun-barrel';
import blade from 'game-icon:saber-and-pistol';
import both from 'game-icon:sawed-off-shotgun';
import pellets from 'game-icon:shotgun-rounds';
import mend from 'game-icon:spanner';
import type { Command, GunAction, Gunman, Soldier, View } from '../../../battle';
import {
  canClearGun,
  chooseLoadingStep,
  gunOf,
  isGunman,
  isRefusal,
  loadingMethods,
  whyCannotAttack,
  whyNotBothBarrels,
  withCheckModifiers,
} from '../../../battle';
import {
  GUN_PENALTIES,
  GUN_REPAIR_DC,
  gunRepairCheck,
  JURY_RIG_ROUNDS,
  POWDER_HORN_DOSES,
  soldierRow,
  successChance,
} from '../../../rules';
import { LOAD_TIME_WORDS } from '../../../text';
import { distanceText } from '../../../util/distance';
import { counted, percent, signed } from '../../../util/words';
import { type ActionButton, type ButtonList, sendsCommands, type UnkeyedButton, withNumberKeys } from './action-button';

const FREE_BLOW = 'Enemies beside him get a free blow.';

// biome-ignore format: a table reads best with few lines to a row
const GUN_ACTION_LABELS = {
  clear: { name: 'Clear gun', icon: mend, help: `Put right a gun that has misfired, in place of an attack. ${FREE_BLOW}`, rule: 'A standard action that provokes. The gun is no longer broken.' },
  'lie-down': { name: 'Lie down', icon: lie, help: 'It costs no action, and he can still load and fire. He is harder to shoot, and easier to strike.',
    rule: 'Prone: +4 AC against shots, and −4 against blows.' },
  'fill-horn': { name: 'Fill horn', icon: horn,
    help: `For one action he makes his powder up to ${POWDER_HORN_DOSES} doses, from the keg of a friend beside him. ${FREE_BLOW}`, rule: 'A move action that provokes.' },
  'drop-gun': { name: 'Drop gun', icon: blade, help: 'He gives it up for good, and fights on with his sidearm.' },
};

function gunActionButton(
  view: View,
  men: Gunman[],
  action: GunAction,
  label: Omit<UnkeyedButton, 'id'>,
): UnkeyedButton {
  const commands = men.map(({ id }): Command => ({ type: 'gun-action', piece: id, action }));
  return { id: action, ...label, ...sendsCommands(view, commands) };
}

function reloadButton(view: View, men: Gunman[]): ActionButton {
  const step = chooseLoadingStep(view, men[0]);
  const { time } = isRefusal(step) ? loadingMethods(men[0])[0] : step;
  const help = `It takes ${LOAD_TIME_WORDS[time].plain}. ${FREE_BLOW} Under a standing order he reloads by himself.`;
  const commands = men.map(({ id }): Command => ({ type: 'reload', piece: id }));
  return { id: 'reload', name: 'Reload', key: 'L', icon: load, help, ...sendsCommands(view, commands) };
}

function repairButton(view: View, broken: Gunman[]): UnkeyedButton {
  const [row, { siege }] = [soldierRow(broken[0]), gunOf(broken[0])];
  if (canClearGun(view, broken[0])) return gunActionButton(view, broken, 'clear', GUN_ACTION_LABELS.clear);
  const odds = percent(successChance(withCheckModifiers(broken[0], gunRepairCheck(row))));
  const time = siege ? `${JURY_RIG_ROUNDS} whole turns` : 'his whole turn';
  const help = `It takes ${time}, and works ${odds} of the time. ${FREE_BLOW}`;
  return gunActionButton(view, broken, 'repair', {
    name: 'Repair',
    icon: mend,
    help,
    rule: `A DC ${GUN_REPAIR_DC} Craft check, which provokes.`,
  });
}

function bothBarrelsButton(man: Gunman): UnkeyedButton {
  const rule = `Two shots at one target as a standard action, each at ${signed(GUN_PENALTIES.both)}.`;
  const help = man.gun.pellets ? 'Two cones at once.' : 'Two shots at one target, each less likely to hit.';
  const refusal = whyCannotAttack(man, false) ?? whyNotBothBarrels(man);
  return {
    id: 'both-barrels',
    name: 'Both barrels',
    icon: both,
    help,
    rule: man.gun.pellets ? undefined : rule,
    mode: 'both-barrels',
    refusal,
  };
}

function gunButton(view: View, man: Gunman): ActionButton {
  const [gun, loadings] = [gunOf(man), loadingMethods(man)];
  const changeShot = {
    name: man.gun.pellets ? 'Use bullets' : 'Use pellets',
    icon: pellets,
    help: `Pellets attack everyone in a cone ${distanceText(gun.cone ?? 0)} long, and a bullet one target. Changing empties the gun.`,
  };
  const choices = withNumberKeys([
    ...(gun.both ? [bothBarrelsButton(man)] : []),
    ...(loadings.length > 1 ? loadings : []).map(({ barrels, time }) => ({
      id: `load-${barrels}`,
      name: barrels > gun.capacity ? 'Load a disc' : `Load ${barrels}`,
      icon: load,
      help: `Loading ${counted(barrels, 'shot')} takes ${LOAD_TIME_WORDS[time].plain}. ${FREE_BLOW}`,
      ...sendsCommands(view, [{ type: 'reload', piece: man.id, barrels }]),
    })),
    ...(gun.cone && !gun.culverin ? [gunActionButton(view, [man], 'change-shot', changeShot)] : []),
    ...(['lie-down', 'fill-horn', 'drop-gun'] as const).map((id) =>
      gunActionButton(view, [man], id, GUN_ACTION_LABELS[id]),
    ),
  ]);
  const help = 'The other things that he can do with his gun.';
  return { id: 'gun', name: 'Gun', key: ';', icon: more, help, choices };
}

export function firearmButtons(view: View, soldiers: Soldier[]): ButtonList {
  const men = soldiers.filter(isGunman);
  if (men.length === 0) return [];
  const broken = men.filter(({ gun }) => gun.broken);
  return [
    reloadButton(view, men),
    broken.length > 0 && { ...repairButton(view, broken), key: 'Shift+L' },
    soldiers.length === 1 && gunButton(view, men[0]),
  ];
}
