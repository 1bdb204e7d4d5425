import { isSetDuel, type View } from '../battle/state';
import { FAIR_DAY, type Sky } from '../level/sky';
import type { Wind } from '../rules/wind';
import type { Call, Loop } from './loops';
import type { Theme } from './scores';

/** What is heard behind a battle: how loud each loop is, from 0 to 1, and what calls out now and then. */
export interface Soundscape {
  loops: Record<Loop, number>;
  calls: Call[];
}

const WINDS: Record<Wind, Record<'breeze' | 'gale', number>> = {
  calm: { breeze: 0.4, gale: 0 },
  moderate: { breeze: 0.85, gale: 0 },
  strong: { breeze: 0.7, gale: 0.55 },
  windstorm: { breeze: 0.7, gale: 1 },
};

const FAIR_CALLS: Record<Sky['time'], Call[]> = {
  dawn: ['blackbird', 'finch'],
  day: ['blackbird', 'finch', 'crow', 'anvil'],
  dusk: ['blackbird', 'crow', 'owl'],
  night: ['owl'],
};

/** The music quickens for this many rounds at the end, even if the walls still stand. */
const LAST_ROUNDS = 2;

function callsIn({ time, weather }: Sky, isQuiet: boolean): Call[] {
  if (weather === 'rain') return ['thunder'];
  if (isQuiet && weather === 'clear') return FAIR_CALLS[time];
  return [time === 'night' ? 'owl' : 'crow'];
}

/** It reads only the view, so a fire that is hidden by fog of war is not heard. */
export function soundscapeOf(view: View): Soundscape {
  const { time, weather } = view.sky ?? FAIR_DAY;
  const { breeze, gale } = WINDS[view.wind];
  const fires = [
    ...view.board.hazards.filter(({ kind }) => kind === 'fire'),
    ...view.pieces.filter((piece) => piece.burning),
  ];
  const isStormed = view.breachedIn !== null && !view.result;
  const isQuiet = !isStormed && gale === 0;
  return {
    loops: {
      breeze,
      gale: Math.max(gale, weather === 'snow' ? 0.3 : 0),
      rain: Number(weather === 'rain'),
      blaze: fires.length > 0 ? Math.min(1, 0.4 + fires.length * 0.1) : 0,
      crickets: isQuiet && weather === 'clear' ? { dawn: 0, day: 0, dusk: 0.5, night: 1 }[time] : 0,
      crowd: Number(!!view.crowd),
      din: isStormed ? 0.8 : 0,
    },
    calls: view.crowd ? [] : callsIn({ time, weather }, isQuiet),
  };
}

export function themeOf(view: View): Theme {
  if (view.result) return view.neutral || view.result.winner === view.side ? 'victory' : 'defeat';
  if (view.crowd || isSetDuel(view)) return 'lists';
  return view.breachedIn !== null || view.round > Math.max(1, view.rounds - LAST_ROUNDS) ? 'storm' : 'siege';
}
