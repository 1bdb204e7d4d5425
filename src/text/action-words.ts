import type { ActionId } from '../battle/actions/action-table';
import type { Piece } from '../battle/core/state';
import { familyOf } from '../battle/engines/crew';
import { SPUR } from '../rules/cavalry';
import { SPELLS, type Spell } from '../rules/champions/spells';
import { CONDITIONS, RAGE, type TrickCondition } from '../rules/combat/conditions';
import { COVER_GRADES } from '../rules/combat/modifiers';
import { JOUST_HELM, NONLETHAL_BLOW } from '../rules/duel/duel-rules';
import type { EngineFamily } from '../rules/engines/engine-row';
import { diceName } from '../rules/rolls/dice';
import { BARRICADE, DRAWBRIDGE_ACTIONS, JURY_RIG_ROUNDS } from '../rules/siege-work';
import { distanceText } from '../util/distance';
import { capitalised, signed } from '../util/words';
import { paragraph, uncapitalised } from './paragraph';

export interface ActionWords {
  /** The label of its button. */
  name: string;
  /** Heads its card, and completes "Click to". */
  title: string;
  /** What a piece is doing while it has the order. */
  status: string;
  /** Comes before the target in a hint. Without it, the hint is the title alone. */
  verb?: string;
  /** The help is introduced as that of a standing order. */
  isOrder?: boolean;
  /** In plain words. */
  help: string;
  /** The same in the rules' own terms, for the details. */
  rule?: string;
  /** For a `progress` event: the caption on the board, the log's words after its subject, and what `left` counts. */
  progress?: { caption?: string; log?: string; unit?: string };
}

function trickWords(name: string, trick: TrickCondition): ActionWords {
  const help = `Leave an enemy ${trick}: ${CONDITIONS[trick].plain}. He gets a free blow first.`;
  return {
    name,
    title: `${name} him`,
    status: 'Attacking',
    verb: name,
    help,
    rule: `${capitalised(CONDITIONS[trick].summary)}.`,
  };
}

function spellWords(label: string, spell: Spell): ActionWords {
  const { name, role, rule, level, school } = SPELLS[spell];
  return {
    name: label,
    title: `Cast ${name}`,
    status: 'Fighting',
    help: role,
    rule: paragraph([`${capitalised(name)}, ${school} ${level}.`, rule]),
  };
}

// biome-ignore format: a table reads best with few lines to a row
export const ACTION_WORDS: Record<ActionId, ActionWords> = {
  board: { name: 'Board', title: 'Go aboard', status: 'Boarding', verb: 'Board',
    help: 'Climb into one of your towers, wagons or barges. It takes one action.',
    rule: 'A move action.' },
  alight: { name: 'Step off', title: 'Step off', status: 'Stepping off',
    help: 'Step down to the ground, or onto the wall once a ramp or gangway is down. It takes one action.',
    rule: 'A move action.' },
  topple: { name: 'Push off', title: 'Throw it down', status: 'Pushing',
    help: 'Push a ladder down, and its climbers fall. Several men together can throw off a corvus, the hooked gangway.',
    rule: 'A standard action.' },
  shore: { name: 'Shore up', title: 'Shore it up', status: 'Shoring up', verb: 'Shore up', isOrder: true,
    progress: { caption: 'shoring…' },
    help: 'Each turn of work mends a gate, or the weakest block of a stack. A craftsman does more.',
    rule: 'A full-round action.' },
  'drop-stone': { name: 'Drop stone', title: 'Drop a stone', status: 'Dropping a stone', verb: 'Drop a stone on',
    progress: { log: 'drops a stone' },
    help: 'Drop a stone on the square at the foot of the wall. It takes his turn.' },
  'pour-oil': { name: 'Oil', title: 'Pour boiling oil', status: 'Pouring oil', verb: 'Pour boiling oil on',
    progress: { log: 'pours boiling oil' },
    help: 'Pour a pot of boiling oil at the foot of the wall. It sets men and wooden engines alight, and takes his turn.' },
  douse: { name: 'Douse', title: 'Put it out', status: 'Fighting fire', verb: 'Put out the fire on',
    help: 'A whole turn puts out one burning square, a friend, himself or a bomb’s fuse. He goes on to any fire close by.',
    rule: 'A full-round action.' },
  barricade: { name: 'Barricade', title: 'Build a barricade', status: 'Barricading',
    progress: { caption: 'building…' },
    help: `A whole turn blocks one square of a breach. It stops engines, slows men by ${distanceText(BARRICADE.feet)}, and covers the man behind it.`,
    rule: 'A full-round action.' },
  postern: { name: 'Postern', title: 'Use the postern', status: 'Making for the postern',
    help: 'Slip out through the postern, a small door in the wall, or back in. It takes one action. Only the garrison is let in.',
    rule: 'A move action.' },
  drawbridge: { name: 'Drawbridge', title: 'Work the drawbridge', status: 'At the drawbridge',
    help: `Raising or lowering the drawbridge takes ${DRAWBRIDGE_ACTIONS} turns of work, from inside the gate or its top. It falls if the gate is breached.` },
  disable: { name: 'Disable', title: 'Disable the engine', status: 'Disabling', verb: 'Disable',
    progress: { caption: 'disabling…', log: 'works at disabling an engine', unit: 'more round' },
    help: 'If a few rounds of tampering succeed, the engine stops working until it is repaired.',
    rule: '2d4 rounds, and a Disable Device check.' },
  sabotage: { name: 'Sabotage', title: 'Sabotage the engine', status: 'Sabotaging', verb: 'Sabotage',
    progress: { caption: 'tampering…', log: 'works at sabotaging an engine', unit: 'more round' },
    help: 'If a few rounds of tampering succeed, the engine seems sound, but fails some time after it is next used.',
    rule: '2d4 rounds, and a Disable Device check. It fails after 1d4 minutes.' },
  mount: { name: 'Mount', title: 'Mount the horse', status: 'Mounting', verb: 'Mount',
    help: 'Mount a loose horse, of either side. It takes one action, or none if he is nimble enough.',
    rule: 'A move action, or none with a good Ride check.' },
  dismount: { name: 'Dismount', title: 'Dismount', status: 'Dismounting',
    help: 'Step down beside his horse, which stays loose. It takes one action, or none if he is nimble enough.',
    rule: 'A move action, or none with a good Ride check.' },
  leap: { name: 'Leap', title: 'Leap across', status: 'Leaping',
    help: 'Ride up to a ditch or to narrow water, and leap it. It takes one action. If he fails, he is thrown.',
    rule: 'A move action.' },
  climb: { name: 'Climb', title: 'Climb over', status: 'Climbing',
    help: 'Ride up to a wall one block high, and get his horse over it. It takes one action. If he fails badly, he is thrown.',
    rule: 'A move action. He is thrown if he fails by 5.' },
  patrol: { name: 'Patrol', title: 'Patrol', status: 'Patrolling',
    help: 'For his whole turn: he rides at the first enemy to move near him, and gets a free blow.',
    rule: 'Combat Patrol, with an attack of opportunity.' },
  recover: { name: 'Shake off', title: 'Shake it off', status: 'Recovering',
    help: 'One action ends the worst dirty trick that tells on him.',
    rule: 'A move action.' },
  kick: { name: 'Hooves', title: 'Strike with its hooves', status: 'Attacking', verb: 'Have his horse strike',
    help: 'His horse strikes, and moves no further. If he keeps control, he has his own attack as well.',
    rule: 'His own attack needs a Ride check.' },
  rear: { name: 'Rear', title: 'Have his horse distract him', status: 'Attacking', verb: 'Have his horse distract',
    help: 'His horse rears at an enemy, so that the next blow at him is likelier to hit.',
    rule: 'Aid another, for +2. The rider needs a Ride check to strike him as well.' },
  bolt: { name: 'Let it bolt', title: 'Let it bolt', status: 'Bolting',
    help: 'His horse runs from the fight, and he can then still attack. Otherwise he loses his turn.',
    rule: 'He keeps his standard action.' },
  spur: { name: 'Spur', title: 'Spur his horse', status: 'Riding',
    help: `Before he moves: ${distanceText(SPUR.feet)} more speed for this turn, at the cost of a small wound to his horse. He then has one attack, and no charge.`,
    rule: `It takes his own move action, and deals ${diceName(SPUR.damage.dice)} damage.` },
  'take-cover': { name: 'Take cover', title: 'Take cover', status: 'Riding',
    help: 'He hangs down beside his horse, and is harder to hit. He cannot attack or cast until he sits up.',
    rule: `${signed(COVER_GRADES.plain.armorClass)} AC. Sitting up takes his own move action.` },
  'sit-up': { name: 'Sit up', title: 'Sit up', status: 'Riding',
    help: 'He leaves his cover. This turn he has one attack and no charge.',
    rule: 'It takes his own move action.' },
  trip: { name: 'Trip', title: 'Trip him', status: 'Attacking', verb: 'Trip',
    help: 'Throw an enemy to the ground. He gets a free blow first.' },
  'bull-rush': { name: 'Shove', title: 'Drive him back', status: 'Attacking', verb: 'Drive back',
    help: 'Drive an enemy straight back, and off a wall if he is at its edge. He gets a free blow first.',
    rule: 'A bull rush, which provokes.' },
  overrun: { name: 'Overrun', title: 'Overrun him', status: 'Attacking', verb: 'Overrun',
    help: 'Go through an enemy, and with luck knock him down. It takes the whole turn.',
    rule: 'He is knocked prone with 5 to spare.' },
  drag: { name: 'Drag', title: 'Drag him', status: 'Attacking', verb: 'Drag down',
    help: 'Pull a rider from his horse, or a man out of his place. He gets a free blow first.' },
  'dirty-trick': { name: 'Dirty trick', title: 'Play a dirty trick', status: 'Attacking', verb: 'Play a dirty trick on',
    help: 'Leave an enemy shaken, or bring a rider down. He gets a free blow first.' },
  blind: trickWords('Blind', 'blinded'),
  entangle: trickWords('Entangle', 'entangled'),
  sicken: trickWords('Sicken', 'sickened'),
  dazzle: trickWords('Dazzle', 'dazzled'),
  aid: { name: 'Distract', title: 'Distract him', status: 'Attacking', verb: 'Distract',
    help: 'Keep an enemy busy, so that the next blow at him is likelier to hit.',
    rule: 'Aid another, for +2.' },
  raise: { name: 'Raise', title: 'Raise the ladder', status: 'Going to the wall', isOrder: true,
    progress: { caption: 'raising…', log: 'is being set up', unit: 'more action' },
    help: 'Carry it to a wall no higher than it is long, and raise it. Then anyone can climb it, at half speed.' },
  dig: { name: 'Dig', title: 'Dig at its foot', status: 'Sapping', verb: 'Dig at', isOrder: true,
    progress: { caption: 'digging…', log: 'shelters sappers, who dig' },
    help: 'Roll up to a wall. Each round the sappers in its crew dig at the foot, and cannot miss.' },
  plant: { name: 'Plant', title: 'Plant the bomb', status: 'Carrying the bomb', verb: 'Plant the bomb against', isOrder: true,
    help: 'Carry it up and light the fuse. The bearers then have one move, so send them clear.' },
  repair: { name: 'Repair', title: 'Repair it', status: 'Repairing', verb: 'Repair', isOrder: true,
    progress: { caption: 'repairing…', log: 'is being repaired', unit: 'more round' },
    help: `It takes ${JURY_RIG_ROUNDS} whole rounds. If the work succeeds, the engine is fit for use again.`,
    rule: 'A Craft check leaves it working, and no longer broken.' },
  quench: { name: 'Douse', title: 'Put it out', status: 'Fighting fire', verb: 'Put out the fire on',
    help: 'One crew action puts out the engine and its men. It cannot then move this turn.' },
  feint: { name: 'Feint', title: 'Feint', status: 'Fighting',
    help: 'If it works, the foe cannot twist away from your next blow.',
    rule: 'He loses his Dexterity to AC against it.' },
  rage: { name: 'Rage', title: 'Fly into a rage', status: 'Fighting',
    help: 'Once a battle, for no action: he hits harder and more often and has more health, but is easier to hit. Afterwards he is tired.',
    rule: `Free, once a battle: ${signed(RAGE.strength)} to hit, more damage and more hit points, for ${signed(RAGE.armorClass)} AC. Afterwards he is fatigued.` },
  mercy: { name: 'Knock out', title: 'Change his grip', status: 'Fighting',
    help: 'Strike with the flat of the blade, which hits less often but does not kill, or go back to the edge. It costs no action.',
    rule: `Free: strike with the flat of the blade, for nonlethal damage at ${signed(NONLETHAL_BLOW)} to hit, or go back to the edge.` },
  'ready-counter': { name: 'Counter', title: 'Ready a counterspell', status: 'Fighting',
    help: 'Meet the next enemy spell in sight with the same spell, which cannot fail, or with dispel magic.' },
  'cast-openly': { name: 'Cast openly', title: 'Change his guard', status: 'Fighting',
    help: 'With an enemy beside him: cast openly and take a free blow, or cast warily and risk fumbling the spell. Changing costs no action.',
    rule: 'Free: when threatened, cast openly and provoke, with a concentration check only if he is wounded, or go back to casting defensively.' },
  'ride-on': { name: 'Ride on', title: 'Cast on the move', status: 'Fighting',
    help: 'Keep his horse going, to cast on the move and then ride on. The jolting may spoil the spell.',
    rule: 'Keep his horse going, to cast with a concentration check and then ride the rest of a double move.' },
  challenge: { name: 'Challenge', title: 'Call him out', status: 'Fighting',
    help: 'Once a battle: call out an enemy champion. The winner’s army is heartened and the loser’s shaken. To refuse shakes it too.' },
  yield: { name: 'Yield', title: 'Withdraw from the duel', status: 'Fighting',
    help: 'Withdraw from the duel, and lose it: at once if nobody has acted in this round, or else as the next one begins.' },
  'break-terms': { name: 'Break terms', title: 'Break the terms', status: 'Fighting',
    help: 'Forfeit the duel, and fight on for the crowd alone, with any weapon. It will be harder to please.' },
  'hidden-pistol': { name: 'Pistol', title: 'Fire the hidden pistol', status: 'Fighting',
    help: 'Once, for one action: a shot that ignores armour, and cannot be dodged.',
    rule: 'A move action, once: a shot that ignores armour and Dexterity, and cannot be dodged.' },
  tilt: { name: 'At shield', title: 'Run a course at his shield', status: 'Fighting',
    help: 'Both ride and both strike. A hit scores 1, and may unhorse whoever is struck.',
    rule: 'Whoever is struck needs a Ride check against the damage.' },
  'tilt-high': { name: 'At helm', title: 'Run a course at his helm', status: 'Fighting',
    help: `Harder to hit, but a hit scores ${JOUST_HELM.points} and is likelier to unhorse him.`,
    rule: `At ${signed(JOUST_HELM.attack)} to hit. A hit scores ${JOUST_HELM.points}, and the saddle is ${JOUST_HELM.seat} harder to keep.` },
  display: { name: 'Display', title: 'Give a riding display', status: 'Fighting',
    help: 'Show off his riding to the crowd. It takes the whole turn.',
    rule: 'A performance check, with his ranks in Ride.' },
  'magic-missile': spellWords('Missile', 'magic-missile'),
  'scorching-ray': spellWords('Ray', 'scorching-ray'),
  fireball: spellWords('Fireball', 'fireball'),
  'hold-person': spellWords('Hold', 'hold-person'),
  'cure-wounds': spellWords('Cure', 'cure-wounds'),
  'dispel-magic': spellWords('Dispel', 'dispel-magic'),
  'make-whole': spellWords('Mend', 'make-whole'),
  'fog-cloud': spellWords('Fog', 'fog-cloud'),
  'gust-of-wind': spellWords('Gust', 'gust-of-wind'),
  'shield-of-faith': spellWords('Shield', 'shield-of-faith'),
};

// biome-ignore format: as above
const RAISE_WORDS: Partial<Record<EngineFamily, Partial<ActionWords>>> = {
  bridge: { name: 'Lay', title: 'Lay the bridge', status: 'Going to the bank',
    help: `Carry it to a moat or ditch, and lay it across. Only a bridge ${distanceText(10)} wide will take an engine.` },
  tower: { name: 'Assault', title: 'Roll up to the wall',
    help: 'Roll up to a wall and let down the ramp, or drop its corvus over a moat. Then anyone can walk through it.' },
  corvus: { name: 'Drop', title: 'Drop the corvus',
    help: `Bring it within ${distanceText(30)}, and drop it on a wall or a bank no higher than itself.` },
};

export function actionWordsOf(action: ActionId, piece: Piece): ActionWords {
  return {
    ...ACTION_WORDS[action],
    ...(action === 'raise' && piece.kind === 'engine' && RAISE_WORDS[familyOf(piece)]),
  };
}

export function actionHelp({ help, isOrder }: ActionWords): string {
  return isOrder ? `Standing order: ${uncapitalised(help)}` : help;
}
