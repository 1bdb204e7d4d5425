const FILES = import.meta.glob<string>(['../../levels/*.json', '../../levels/tournament/*.json'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The order in which a newcomer should meet them. */
const ORDER = [
  'outpost',
  'siege',
  'defence',
  'escalade',
  'gunpowder',
  'breach',
  'fire',
  'river',
  'sally',
  'champions',
  'muster',
];

/** The text of each level that comes with the game, by name. */
export const SHIPPED_LEVELS: ReadonlyMap<string, string> = new Map(
  ORDER.map((name) => [name, FILES[`../../levels/${name}.json`]]),
);

const SERIES = ['wounds', 'masque', 'melee', 'gate', 'joust', 'death'];

/** The same for the bouts of the tournament, in their order. */
export const BOUTS: ReadonlyMap<string, string> = new Map(
  SERIES.map((name) => [name, FILES[`../../levels/tournament/${name}.json`]]),
);
