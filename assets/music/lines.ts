import type { Tune } from './tunes';

/** A start and a length in quavers, a step of the scale counted from middle C, and a strength from 0 to 1. */
export interface Note {
  start: number;
  length: number;
  step: number;
  strength: number;
}

export interface Bar {
  /** A step from 0 to 6. */
  root: number;
  notes: Note[];
  isLast: boolean;
}

type Metre = Tune['metre'];
/** What one player plays in one bar. */
export type Line = (bar: Bar, metre: Metre) => Note[];

export const QUAVERS: Record<Metre, number> = { '3/4': 6, '4/4': 8, '6/8': 6 };
const LETTERS = 'CDEFGABcdefgab';
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];

export function midiOf(step: number): number {
  return 60 + 12 * Math.floor(step / 7) + (SEMITONES.at(step % 7) as number);
}

export function barsOf(strain: string, metre: Metre): Bar[] {
  return strain.split(' | ').map((text, index, all) => {
    const [[root], ...words] = text.split(' ');
    let end = 0;
    const notes = words.map(([letter, figure = '1']): Note => {
      const [start, length] = [end, Number(figure)];
      end += length;
      return { start, length, step: LETTERS.indexOf(letter), strength: start === 0 ? 1 : length > 1 ? 0.9 : 0.8 };
    });
    if (end !== QUAVERS[metre]) throw new Error(`The bar "${text}" is not in ${metre}.`);
    return { root: LETTERS.indexOf(root), notes, isLast: index === all.length - 1 };
  });
}

export const melody: Line = ({ notes }) => notes;

/** The tune with divisions: a leap of a third is filled in, and a repeated note is left and come back to. */
export const divided: Line = ({ notes }) =>
  notes.flatMap((note, index) => {
    const leap = notes[index + 1]?.step - note.step;
    if (note.length < 2 || ![-2, 0, 2].includes(leap)) return [note];
    const length = note.length - 1;
    return [
      { ...note, length },
      { start: note.start + length, length: 1, step: note.step + (leap / 2 || 1), strength: 0.7 },
    ];
  });

/** A slower voice under the tune: on each strong beat, the nearest note of the chord that is at least a third below. */
export const tenor: Line = ({ root, notes }, metre) => {
  const strong = notes.filter(({ start }) => start === 0 || (metre !== '3/4' && start === QUAVERS[metre] / 2));
  return strong.map(({ start, step }, index) => ({
    start,
    length: (strong[index + 1]?.start ?? QUAVERS[metre]) - start,
    step: step - ([2, 3, 4].find((drop) => [0, 2, 4].includes((step - drop - root + 14) % 7)) as number),
    strength: 0.9,
  }));
};

/** The root, from G an octave and a half below middle C to the F above that. */
function bassOf(root: number): number {
  return root - (root > 3 ? 14 : 7);
}

export const bass: Line = ({ root }, metre) => [{ start: 0, length: QUAVERS[metre], step: bassOf(root), strength: 1 }];

/** A sign for each quaver: a figure is that many steps above the bass, and a dot lets the last note ring. */
function figured(patterns: Record<Metre, string>, last: string): Line {
  return ({ root, isLast }, metre) =>
    [...(isLast ? last : patterns[metre]).matchAll(/(\d)\.*/g)].map(({ 0: { length }, 1: above, index: start }) => ({
      start,
      length,
      step: bassOf(root) + Number(above),
      strength: start === 0 ? 1 : 0.7,
    }));
}

export const broken = figured({ '3/4': '0.4.9.', '4/4': '0.4.7.9.', '6/8': '0.49.7' }, '047...');
export const flowing = figured({ '3/4': '047974', '4/4': '04797474', '6/8': '047974' }, '047...');
export const driving = figured({ '3/4': '0.004.', '4/4': '0.004.0.', '6/8': '0.04.0' }, '0.....');

/** Open fifths, spread as a hand would. */
export const strummed: Line = ({ root, isLast }, metre) =>
  (isLast || metre === '3/4' ? [0] : [0, QUAVERS[metre] / 2]).flatMap((beat) =>
    [4, 7, 11].map((above, string) => ({
      start: beat + string * 0.1,
      length: 3,
      step: bassOf(root) + above,
      strength: beat ? 0.55 : 0.7,
    })),
  );

/** A sign for each quaver: X is a hard stroke and x a soft one. */
function beaten(patterns: Record<Metre, string>): Line {
  return ({ isLast }, metre) =>
    [...(isLast ? 'X' : patterns[metre]).matchAll(/x/gi)].map(({ 0: stroke, index: start }) => ({
      start,
      length: 1,
      step: 0,
      strength: stroke === 'X' ? 1 : 0.5,
    }));
}

export const pulse = beaten({ '3/4': 'X', '4/4': 'X......x', '6/8': 'X....x' });
export const marching = beaten({ '3/4': 'X...x.', '4/4': 'X..xX.x.', '6/8': 'X..X.x' });
export const tapping = beaten({ '3/4': '..X.xx', '4/4': '..Xx..Xx', '6/8': 'x.xXxx' });

/** A bell on the bars whose chord is A. */
export const tolling: Line = ({ root }) => (root === 5 ? [{ start: 0, length: 4, step: -2, strength: 1 }] : []);
