/**
 * A bar is the root of its chord, and then its notes. C to B is the octave from middle C, and c to b the one above.
 * A figure is a length in quavers. There are no sharps or flats, so a tune's mode follows from its last note.
 */
export interface Tune {
  /** The seconds that a quaver lasts. */
  quaver: number;
  metre: '3/4' | '4/4' | '6/8';
  strains: string[];
}

// biome-ignore format: a strain is a line
export const TUNES = {
  banner: { quaver: 0.29, metre: '6/8', strains: [
    'D: D2 E F2 G | D: A3 A2 G | F: A2 c c B A | C: G3 E3 | D: F2 G A2 F | C: G2 F E2 C | A: E2 F E D C | D: D6',
    'D: d3 d2 c | G: B2 c d2 B | F: c2 A F2 A | C: G3 G2 A | F: c2 d c2 A | G: B2 A G2 F | A: E2 F E D C | D: D6',
  ] },
  longRoad: { quaver: 0.3, metre: '4/4', strains: [
    'G: G2 G A B2 d2 | F: c2 A2 F2 A2 | G: B2 A G d3 B | D: A8 | C: c2 c d e2 c2 | G: d2 B2 G2 B2 | F: A2 c B A2 F2 | G: G8',
    'C: e3 d c2 e2 | G: d3 c B2 G2 | D: A2 d2 d2 e f | G: d8 | C: e2 g2 e2 d c | G: d2 B G B2 d2 | F: c3 B A2 F2 | G: G8',
  ] },
  watch: { quaver: 0.4, metre: '3/4', strains: [
    'A: A4 B2 | A: c3 B A2 | G: B2 G2 B2 | E: E6 | F: A4 c2 | G: d3 c B2 | E: B2 A2 G2 | A: A6',
    'C: e4 e2 | G: d3 c B2 | F: c2 A2 c2 | G: B4 G2 | D: A3 c d2 | A: c3 B A2 | E: G2 E2 G2 | A: A6',
  ] },
  campSmoke: { quaver: 0.34, metre: '4/4', strains: [
    'D: A4 F2 G2 | D: A2 d2 A4 | C: G3 F E2 G2 | D: F2 E2 D4 | F: F2 A2 c3 A | G: B2 G2 d4 | A: c2 B A E2 G2 | D: A8',
    'F: c4 A2 c2 | C: e3 d c2 G2 | D: A2 d2 d2 c2 | A: A6 G2 | F: F3 G A2 c2 | C: G3 F E4 | A: E2 A2 E2 C2 | D: D8',
  ] },
  mortar: { quaver: 0.37, metre: '6/8', strains: [
    'E: E2 F G2 A | E: B3 B2 c | A: c2 B A2 G | A: A6 | C: G2 A G2 E | F: F2 G A3 | D: A2 G F E D | E: E6',
    'A: A2 B c2 d | C: e3 e2 d | F: c2 B A2 c | G: B3 G3 | A: A2 c c B A | C: G3 E3 | D: F2 G F E D | E: E6',
  ] },
  muster: { quaver: 0.34, metre: '3/4', strains: [
    'G: D2 G2 A2 | G: B3 A G2 | F: A2 F2 A2 | G: G4 D2 | C: E2 G2 c2 | G: B3 c d2 | F: c2 A G F2 | G: G6',
    'D: d4 A2 | F: c3 B A2 | C: G2 c2 e2 | G: d6 | A: e3 d c2 | G: d2 B2 G2 | F: A3 G F2 | G: G6',
  ] },
  breach: { quaver: 0.2, metre: '6/8', strains: [
    'D: D2 D A2 A | D: A G F A3 | C: G2 G G F E | C: G2 E C3 | D: D2 D A2 A | F: c B A c2 d | A: c2 A E F G | D: D3 D3',
    'D: d2 d d c d | C: e2 c G3 | F: A2 c c B A | G: B2 G d3 | D: d2 A d2 e | F: f e d c2 A | C: G A G E D C | D: D6',
  ] },
  ladders: { quaver: 0.22, metre: '4/4', strains: [
    'A: A2 A B c2 A2 | G: B2 G2 G A B2 | A: A2 A B c d e2 | E: e2 B2 B4 | F: c2 c B A2 c2 | G: d2 d c B2 G2 | E: B c B A G2 E2 | A: A4 A4',
    'C: e2 e2 e d c2 | G: d2 d2 d c B2 | F: c2 A2 F G A2 | E: B4 E4 | D: D2 F2 A2 d2 | A: c3 B A2 c2 | G: B2 d c B2 G2 | A: A8',
  ] },
  lastWard: { quaver: 0.23, metre: '4/4', strains: [
    'E: E3 E G2 B2 | F: A3 G F2 A2 | E: G3 F E2 G2 | D: F2 E2 D4 | E: E3 E G2 B2 | A: c3 B A2 c2 | D: A2 G F F2 D2 | E: E8',
    'A: e3 d c2 A2 | G: d3 c B2 G2 | F: c3 B A2 F2 | E: G2 A2 B4 | C: c3 d e2 c2 | G: d2 c B B2 G2 | F: A3 G F2 F2 | E: E8',
  ] },
  saltarello: { quaver: 0.2, metre: '6/8', strains: [
    'G: G A B d2 d | C: e d c e2 c | G: d B G B c d | D: A3 A3 | G: G A B d2 d | C: e f g e2 c | F: c B A A G F | G: G3 G3',
    'C: g2 e c d e | G: d2 B G A B | F: c2 A F G A | G: B c B G3 | C: g2 e e f g | D: f e d d2 A | F: c B A F G A | G: G6',
  ] },
  victory: { quaver: 0.22, metre: '6/8', strains: [
    'G: D G B d2 d | C: e d c e2 g | G: d2 B G A B | D: A3 d3 | C: c2 e g2 e | F: c2 A F G A | G: G6',
  ] },
  defeat: { quaver: 0.33, metre: '4/4', strains: [
    'A: e4 c3 B | F: c4 A4 | D: A3 G F2 D2 | E: E4 G4 | A: A8',
  ] },
} satisfies Record<string, Tune>;
