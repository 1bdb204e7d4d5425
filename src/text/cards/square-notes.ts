import { posternAt } from '../../battle/actions/postern';
import { headsOf } from '../../battle/actions/topple';
import type { View } from '../../battle/core/state';
import { bombBlast } from '../../battle/hazards/bombs';
import { roundsLeft } from '../../battle/hazards/hazards';
import { distance, type Square, sameSquare } from '../../grid/square';
import type { Hazard, Work } from '../../grid/works';
import { meanDamage, NO_SOAK } from '../../rules/rolls/damage';
import { BARRICADE } from '../../rules/siege-work';
import { distanceText, squaresText } from '../../util/distance';
import { counted } from '../../util/words';
import { damageFormula } from '../formulas';
import type { CardPart, CardRow, OrAbsent } from './card';
import { stateNote } from './card';
import { squareFirePart } from './fire-odds';
import { roughDamage } from './leads';

export const WORK_NOTES: Record<Work['kind'], string> = {
  ladder: 'Climbed at half speed, and a climber is easier to hit. A man at its head can push it down.',
  bridge: 'It can be walked on. If it is destroyed, those on it fall in.',
  gangway: 'A tower’s ramp or a hooked gangway rests here.',
  barricade: `It stops engines, costs a man ${distanceText(BARRICADE.feet)} more, and covers the one behind it. Hand weapons can hack it down.`,
};

function hazardNote(view: View, hazard: Hazard): string {
  if (hazard.kind === 'fire') return 'On fire. A man beside it can put it out, and never fails.';
  const rounds = counted(roundsLeft(view, hazard), 'round');
  if (hazard.kind === 'bomb') {
    const { damage, times } = bombBlast(view, hazard);
    return `A lit bomb goes off here in ${rounds}, for ${roughDamage(meanDamage(damage, NO_SOAK, times))} within ${distanceText(10)}. A man can put the fuse out.`;
  }
  return hazard.kind === 'smoke'
    ? `Smoke for ${rounds}: nothing is seen through it, or in it beyond ${squaresText(1)}.`
    : `Ice for ${rounds}: it is crossed at half speed.`;
}

function hazardRow(view: View, hazard: Hazard): OrAbsent<CardRow> {
  if (hazard.kind !== 'bomb') return null;
  const { damage, times } = bombBlast(view, hazard);
  return { name: 'Bomb', value: damageFormula(damage, times), topic: 'munitions' };
}

function hazardsOn(view: View, at: Square): Hazard[] {
  return view.board.hazards.filter((hazard) => distance(hazard, at) <= ('radius' in hazard ? hazard.radius : 0));
}

/** What is burning, drifting or ticking on a square. */
export function hazardWarning(view: View, at: Square): string | undefined {
  return [...new Set(hazardsOn(view, at).map((hazard) => hazardNote(view, hazard)))].join(' ') || undefined;
}

/** What has been built into a square, or rests on it. */
export function builtParts(view: View, at: Square): OrAbsent<CardPart>[] {
  const { rows, gates, buildings, works } = view.board;
  const { wall, gate, building } = rows[at.y][at.x];
  const [door, house] = [gates[gate ?? -1], buildings[building ?? -1]];
  const isHere = (square: Square): boolean => sameSquare(square, at);
  const bridge = door?.drawbridge ?? gates.find(({ drawbridge }) => drawbridge?.squares.some(isHere))?.drawbridge;
  const resting = works.find(
    (work) => (work.kind === 'ladder' || work.kind === 'gangway') && headsOf(work).some(isHere),
  );
  return [
    stateNote(
      (wall ?? door ?? house)?.treated,
      'Magically treated, and twice as tough.',
      'Treatment doubles hardness and hit points.',
    ),
    stateNote(house?.flimsy, 'Flimsy: it has half the health.'),
    stateNote(
      door?.locked,
      'A magic lock makes it far harder to burst open.',
      'An arcane lock adds 10 to its break DC.',
    ),
    stateNote(
      wall?.slits && wall.cubes.length === wall.built,
      'Arrow slits make those on it very hard to shoot from below.',
      'Slits give +8 AC.',
    ),
    stateNote(bridge, `The drawbridge is ${bridge?.raised ? 'up, and falls if the gate is breached' : 'down'}.`),
    stateNote(posternAt(view, at), 'A postern, or small door, lets the garrison slip out here, and back in.'),
    stateNote(resting, resting?.kind === 'ladder' ? 'A ladder rests here.' : WORK_NOTES.gangway),
    squareFirePart(view, at),
    ...hazardsOn(view, at).map((hazard) => ({ rows: [hazardRow(view, hazard)] })),
  ];
}
