export type Theme = 'title' | 'campaign' | 'siege' | 'storm' | 'lists' | 'victory' | 'defeat';

/** What one player plays in a verse. Its bars are places in `Scores.bars`. */
export interface Part {
  instrument: string;
  level: number;
  bars: number[];
}

export interface Piece {
  /** The seconds that a quaver lasts, and the quavers in a bar. */
  quaver: number;
  quavers: number;
  /** For each verse, the places of its parts in `Scores.parts`. */
  verses: number[][];
}

/** The music, as `npm run sounds` writes it. */
export interface Scores {
  instruments: Record<string, { notes: number[]; seat: number; release: number }>;
  /** Each note is its start and length in quavers, its MIDI pitch and its strength. */
  bars: number[][][];
  parts: Part[];
  themes: Record<Theme, Piece[]>;
}

/** One note to be sounded. Its times are in seconds from the start of its bar. */
export interface Stroke {
  recording: string;
  rate: number;
  start: number;
  length: number;
  release: number;
  level: number;
  seat: number;
}

export interface Measure {
  seconds: number;
  strokes: Stroke[];
}

/** The last bar of a piece is drawn out by this much. */
const RITARDANDO = 1.3;

/** A piece, bar by bar. */
export function* measuresOf({ instruments, bars, parts }: Scores, piece: Piece): Generator<Measure> {
  for (const verse of piece.verses) {
    const players = verse.map((place) => parts[place]);
    const count = players[0].bars.length;
    for (let bar = 0; bar < count; bar++) {
      const quaver = piece.quaver * (verse === piece.verses.at(-1) && bar === count - 1 ? RITARDANDO : 1);
      const strokes = players.flatMap((player) => {
        const { notes, seat, release } = instruments[player.instrument];
        return bars[player.bars[bar]].map(([start, length, pitch, strength]): Stroke => {
          const nearest = notes.reduce((best, note) => (Math.abs(note - pitch) < Math.abs(best - pitch) ? note : best));
          return {
            recording: `${player.instrument}-${nearest}`,
            rate: 2 ** ((pitch - nearest) / 12),
            start: start * quaver,
            length: length * quaver,
            level: player.level * strength,
            release,
            seat,
          };
        });
      });
      yield { seconds: piece.quavers * quaver, strokes };
    }
  }
}
