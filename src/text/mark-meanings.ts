import type { FoundMark, MarkKind } from '../preview/mark-kinds/mark-kinds';
import { squaresText } from '../util/distance';
import { percent } from '../util/words';

export type MarkColour =
  | 'danger'
  | 'blast'
  | 'amber'
  | 'gold'
  | 'move'
  | 'sight'
  | 'white'
  | 'dark'
  | 'lilac'
  | 'green'
  | 'attacker'
  | 'defender';

/** `badge` is the sign that the board draws for the kind. */
export type MarkShape =
  | 'area'
  | 'dashed-area'
  | 'hatched'
  | 'crossed'
  | 'outline'
  | 'line'
  | 'dotted-line'
  | 'ring'
  | 'crosshair'
  | 'brackets'
  | 'bar'
  | 'disc'
  | 'tile'
  | 'badge';

export const MARK_GROUPS = ['Moving', 'Shooting', 'Danger', 'The field', 'Pieces', 'States'] as const;

export interface MarkMeaning {
  group: (typeof MARK_GROUPS)[number];
  /** How the legend draws it: as a shape, or as a few letters. */
  look: [MarkShape | { text: string }, MarkColour];
  /** The meaning in brief. It must make sense alone. */
  name: string;
  meaning: string;
  /** Takes the place of `meaning` where the mark has a figure. */
  withAmount?(amount: number): string;
  /** It is seen so often that its name is enough, beside the card. */
  common?: boolean;
  /** It is common, and goes with every move of the pointer, so it is not even named until the card is pinned. */
  obvious?: boolean;
}

const word = (text: string, colour: MarkColour = 'danger'): MarkMeaning['look'] => [{ text }, colour];
const state = (look: MarkMeaning['look'], name: string, meaning: string): MarkMeaning => ({
  group: 'States',
  look,
  name,
  meaning,
});
const BADGE: MarkMeaning['look'] = ['badge', 'gold'];
const STATUS = word('abc');

// biome-ignore format: a table reads best with one line to a row
export const MARK_MEANINGS: Record<MarkKind, MarkMeaning> = {
  'near-move': { group: 'Moving', look: ['area', 'move'], name: 'Move and still act', meaning: 'One action gets here, and leaves the other.', common: true },
  'far-move': { group: 'Moving', look: ['dashed-area', 'white'], name: 'Takes the whole turn', meaning: 'Getting here leaves no action for anything else.', common: true },
  path: { group: 'Moving', look: ['line', 'white'], name: 'This turn’s path', meaning: 'The way that the piece will go. It stops in the gold square.', common: true, obvious: true },
  'later-path': { group: 'Moving', look: ['dotted-line', 'white'], name: 'Planned way', meaning: 'A guide to the way, in this turn or later ones. It may change.', common: true, obvious: true },
  waypoint: { group: 'Moving', look: ['ring', 'gold'], name: 'Waypoint', meaning: 'The path goes through each of these in turn.', common: true },
  provoking: { group: 'Moving', look: word('!'), name: 'Free blow', meaning: 'Leaving this square gives an enemy a free blow.' },
  'formation-place': { group: 'Moving', look: ['disc', 'move'], name: 'A man’s place', meaning: 'A man of the kind shown will stand here when the march is over.', common: true, obvious: true },
  facing: { group: 'Moving', look: word('→', 'move'), name: 'Facing', meaning: 'The front rank is on this side, and the other ranks are behind it.', common: true },
  'no-lane': { group: 'Moving', look: STATUS, name: 'No lane', meaning: 'This rider has no straight, clear run, and is left out of the charge.' },
  site: { group: 'Moving', look: ['area', 'gold'], name: 'Place of work', meaning: 'The chosen work is done here.' },
  'muster-zone': { group: 'Moving', look: ['area', 'move'], name: 'Your zone', meaning: 'You can place pieces here before the battle.', common: true },
  'idle-cursor': { group: 'Moving', look: ['outline', 'white'], name: 'No order here', meaning: 'The square that you point at, where a click gives no order.', common: true, obvious: true },

  target: { group: 'Shooting', look: ['brackets', 'danger'], name: 'Within reach', meaning: 'The selected piece can attack or act on this one in this turn.' },
  'in-sight': { group: 'Shooting', look: ['dashed-area', 'sight'], name: 'Would see', meaning: 'From the square that you point at, the piece would see a man here.', common: true },
  'in-range': { group: 'Shooting', look: ['hatched', 'sight'], name: 'Could shoot', meaning: 'From the square that you point at, this is in the piece’s sight and range.', common: true },
  'sight-odds': { group: 'Shooting', look: word('%', 'sight'), name: 'Chance to hit', meaning: 'The piece’s chance to hit this enemy from the square that you point at.', common: true },
  flight: { group: 'Shooting', look: ['dotted-line', 'gold'], name: 'Flight', meaning: 'The way that the shot will fly.', common: true, obvious: true },
  'strike-point': { group: 'Shooting', look: ['tile', 'white'], name: 'Aimed here', meaning: 'The square or the block of wall that the click is for.', common: true, obvious: true },
  landing: { group: 'Shooting', look: ['tile', 'amber'], name: 'A miss can land', meaning: 'A shot that misses comes down on one of these squares.', withAmount: (chance) => `${percent(chance, 1)} that the shot comes down here.` },
  'friendly-landing': { group: 'Shooting', look: ['crossed', 'danger'], name: 'A miss hits your own', meaning: 'A shot that strays here catches your own side.', withAmount: (chance) => `${percent(chance, 1)} that the shot comes down here, on your own side.` },
  blast: { group: 'Shooting', look: ['area', 'blast'], name: 'Full blast', meaning: 'A hit covers these squares.', common: true },
  'weak-blast': { group: 'Shooting', look: ['dashed-area', 'blast'], name: 'Edge of the blast', meaning: 'These squares take half the damage, or only the smoke or ice.', common: true },
  'too-close': { group: 'Shooting', look: ['hatched', 'gold'], name: 'Too close', meaning: 'The engine throws high, and cannot drop a shot inside the solid ring.', withAmount: (least) => `The engine cannot drop a shot inside the ring, which is ${squaresText(least)} out.` },
  'near-band': { group: 'Shooting', look: ['dashed-area', 'gold'], name: 'Best range', meaning: 'Up to the first dashed ring, distance costs the engine nothing.', common: true, obvious: true },
  'far-band': { group: 'Shooting', look: ['dotted-line', 'gold'], name: 'Long range', meaning: 'Beyond each dashed ring the engine hits less often.', withAmount: (cost) => `The distance takes ${percent(cost)} off the engine’s chance to hit.` },
  'too-far': { group: 'Shooting', look: ['ring', 'gold'], name: 'Too far', meaning: 'The engine cannot reach beyond the outer ring.', withAmount: (most) => `The engine reaches only ${squaresText(most)}.` },
  'dead-ground': { group: 'Shooting', look: ['crossed', 'dark'], name: 'Dead ground', meaning: 'The engine shoots straight, and has no line to here.' },
  'unseen-ground': { group: 'Shooting', look: ['hatched', 'dark'], name: 'Hidden from the crew', meaning: 'The engine can lob a shot here, but hits less often.', withAmount: (cost) => `They can lob a shot here blind, at ${percent(cost)} less chance to hit.` },
  'own-aim': { group: 'Shooting', look: ['ring', 'white'], name: 'Your aim', meaning: 'An engine of yours is aimed here. The ring is dotted until the aiming is done.' },

  threat: { group: 'Danger', look: ['area', 'blast'], name: 'Enemy threat', meaning: 'The enemies in sight could attack here next turn. The darker it is, the more damage to expect.', common: true },
  'enemy-moves': { group: 'Danger', look: ['dashed-area', 'amber'], name: 'Can move here', meaning: 'The enemy that you point at could get here with its whole next turn.', common: true },
  'enemy-strikes': { group: 'Danger', look: ['hatched', 'danger'], name: 'Can strike here', meaning: 'The enemy that you point at could attack here next turn, moving first if need be.', common: true },
  incoming: { group: 'Danger', look: ['dotted-line', 'danger'], name: 'Could attack', meaning: 'The enemy at the other end could attack here next turn.', common: true },
  'enemy-aim': { group: 'Danger', look: ['crosshair', 'danger'], name: 'Enemy’s aim', meaning: 'An enemy engine is aimed here. The ring is dotted until the aiming is done.' },
  'enemy-blast': { group: 'Danger', look: ['dashed-area', 'danger'], name: 'Under the enemy’s shot', meaning: 'If that engine hits, its shot covers these squares.' },
  fire: { group: 'Danger', look: BADGE, name: 'Fire', meaning: 'It eats the wood each round, and may spread, until a man puts it out.', common: true },
  burning: { group: 'Danger', look: BADGE, name: 'On fire', meaning: 'It is hurt each round until the fire is out.', common: true },
  bomb: { group: 'Danger', look: BADGE, name: 'Lit bomb', meaning: 'It bursts when the count runs out, unless a man puts out the fuse.', common: true },

  objective: { group: 'The field', look: word('★', 'gold'), name: 'The objective', meaning: 'The battle is won or lost here.' },
  breach: { group: 'The field', look: word('▾', 'amber'), name: 'Breach', meaning: 'A way through the defences, for anyone on foot.' },
  'gate-countdown': { group: 'The field', look: word('in 2', 'white'), name: 'Gate at work', meaning: 'The number is the actions still needed to open or shut it.' },
  smoke: { group: 'The field', look: ['disc', 'white'], name: 'Smoke', meaning: 'Nothing is seen through it. The label counts the rounds left.', common: true },
  ice: { group: 'The field', look: ['tile', 'move'], name: 'Ice', meaning: 'It is twice as slow to cross. The label counts the rounds left.', common: true },
  fog: { group: 'The field', look: ['tile', 'dark'], name: 'Out of your sight', meaning: 'Enemy soldiers could be here unseen.', common: true },
  'wall-height': { group: 'The field', look: word('#', 'white'), name: 'Height in blocks', meaning: 'On the map, the number on a wall says how many blocks high it stands.', common: true },
  glass: { group: 'The field', look: ['outline', 'white'], name: 'Still standing', meaning: 'It is drawn as glass only because it would hide a piece. To aim at it, point at its solid foot.' },
  'work-health': { group: 'The field', look: ['bar', 'green'], name: 'Strength left', meaning: 'What is left of a damaged ladder, bridge or barricade.', common: true },
  'challenge-ring': { group: 'The field', look: ['area', 'gold'], name: 'The champions’ ring', meaning: 'A champion who leaves it loses the challenge.' },
  'crowd-flags': { group: 'The field', look: BADGE, name: 'Flags in the stands', meaning: 'The more of a side’s flags are out, the better the crowd likes it.' },

  attacker: { group: 'Pieces', look: ['disc', 'attacker'], name: 'Attacker', meaning: 'The attacker’s pieces are orange, and their tokens round.', common: true, obvious: true },
  defender: { group: 'Pieces', look: ['tile', 'defender'], name: 'Defender', meaning: 'The defender’s pieces are blue, and their tokens square.', common: true, obvious: true },
  selected: { group: 'Pieces', look: ['ring', 'gold'], name: 'Selected', meaning: 'Your next order is for this piece.', common: true, obvious: true },
  health: { group: 'Pieces', look: ['bar', 'green'], name: 'Health left', meaning: 'The bar turns red at half. A piece that is unhurt has none.', common: true },
  'horse-health': { group: 'Pieces', look: ['bar', 'green'], name: 'Horse’s health', meaning: 'The lower bar is the horse’s.' },
  nonlethal: { group: 'Pieces', look: ['bar', 'lilac'], name: 'Bruises', meaning: 'The lilac part is harm that knocks a man out, and does not kill.' },
  'hidden-piece': { group: 'Pieces', look: ['disc', 'attacker'], name: 'Behind or inside', meaning: 'A hill, a siege tower or a gallery hides this piece from the camera. Its token stands for it.' },
  'carrier-token': { group: 'Pieces', look: ['disc', 'attacker'], name: 'Carrier', meaning: 'On the map, the token at the corner is the engine that the others ride in.' },
  'own-type': { group: 'Pieces', look: word('A', 'white'), name: 'A kind of its own', meaning: 'This level has named it. On the map, its token has its initial.', common: true },
  caption: { group: 'Pieces', look: word('−7'), name: 'What just happened', meaning: 'A rising number is the damage done. The log has the rolls.' },

  readied: state(word('◆', 'gold'), 'On guard', 'He strikes the first enemy who comes within his reach.'),
  stalled: state(BADGE, 'Held up', 'Its order is not getting on. Its card says why, and what would mend it.'),
  working: state(BADGE, 'At work', 'The number is how much of the job is left to do.'),
  unwell: state(BADGE, 'Plague', 'He, or one of the crew, has been exposed to fever or is ill with it.'),
  dying: state(BADGE, 'Dying', 'He is past his last hit point, and only his resolve keeps him up.'),
  held: state(BADGE, 'Held', 'A spell holds him. He cannot act, and is easy to hit.'),
  resisting: state(BADGE, 'Resisting', 'His resolve keeps a holding spell off, for the moment.'),
  staggered: state(BADGE, 'Staggered', 'He has one action a turn, and not two.'),
  'off-guard': state(BADGE, 'Off guard', 'He cannot dodge, and so is easier to hit.'),
  raging: state(BADGE, 'Raging', 'He hits harder and lasts longer, but is easier to hit.'),
  fatigued: state(BADGE, 'Fatigued', 'He is weaker and clumsier, and cannot run or charge.'),
  'counter-ready': state(BADGE, 'Counter ready', 'He will try to stop the next enemy spell.'),
  heartened: state(BADGE, 'Heartened', 'His champion won a challenge, and he fights the better for it.'),
  panicked: state(STATUS, 'Panicked', 'His horse is out of hand, and bolts.'),
  blinded: state(STATUS, 'Blinded', 'Half his hits miss. He is slow, and easier to hit.'),
  entangled: state(STATUS, 'Entangled', 'He is slow and clumsy, and cannot run or charge.'),
  sickened: state(STATUS, 'Sickened', 'He hits less often, and less hard.'),
  dazzled: state(STATUS, 'Dazzled', 'He hits a little less often.'),
  shaken: state(STATUS, 'Shaken', 'He is afraid, and does everything a little worse.'),
  'gun-broken': state(STATUS, 'Gun damaged', 'It has misfired. It shoots worse, and may burst, until it is cleared.'),
  disabled: state(STATUS, 'Disabled', 'It cannot be used until it is repaired.'),
  'no-crew': state(STATUS, 'No crew', 'It does nothing until men join it. Either side can take it.'),
  'engine-broken': state(STATUS, 'Damaged', 'It still works, but worse, until it is repaired.'),
};

export function describeMark({ kind, amount }: FoundMark): string {
  const { meaning, withAmount } = MARK_MEANINGS[kind];
  return amount !== undefined && withAmount ? withAmount(amount) : meaning;
}
