import { logEntries } from '../../src/text/log/battle-log';
import { formatBreakdown } from '../../src/text/log/log-line';
import { wordDistances } from '../../src/util/distance';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The die of each roll and the damage of each harm, whatever words go with them. */
function numbersIn(event) {
  if (event.type === 'attack') return [event.result.roll.die];
  if (event.type === 'harmed') return [event.dealt, event.hp];
  return event.faces ?? event.roll?.faces ?? event.roll?.die ?? event.die ?? [];
}

/** What a replay of a battle shows, in numbers that no change of format or wording may alter. */
export function figuresOf(history) {
  const turns = [...history.turnStarts, history.length].map((index) => {
    const { round, pieces, board } = history.snapshotAt(index).state;
    const structures = [
      ...board.rows.flat().flatMap(({ wall }) => wall?.cubes ?? []),
      ...[...board.gates, ...board.buildings].map(({ hp }) => hp),
    ];
    const [hp, places] = [sum(pieces.map(({ hp }) => hp)), sum(pieces.map(({ x, y, z }) => x + 300 * y + 90_000 * z))];
    return `round ${round}: ${pieces.length} pieces, ${hp} hp, at ${places}, structures ${sum(structures)}`;
  });
  const events = history.entries.flatMap(({ events }) => events.map(({ event }) => event));
  return { entries: [history.length, history.entries.length], turns, numbers: events.flatMap(numbersIn).join(' ') };
}

export const wordsOfLine = ({ text, breakdown }) =>
  (breakdown ? [text, formatBreakdown(breakdown)] : [text]).map((words) => wordDistances(words, 'feet'));

export const wordsOf = (history, viewer) => logEntries(history, history.length, viewer).map(wordsOfLine);
