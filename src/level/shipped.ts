const FILES = import.meta.glob<string>('../../levels/*.json', { query: '?raw', import: 'default', eager: true });

/** The order in which a newcomer should meet them. */
const ORDER = ['outpost', 'siege', 'defence', 'escalade', 'gunpowder', 'breach', 'fire', 'river', 'sally', 'muster'];

/** The text of each level that comes with the game, by name. */
export const SHIPPED_LEVELS: ReadonlyMap<string, string> = new Map(
  ORDER.map((name) => [name, FILES[`../../levels/${name}.json`]]),
);
