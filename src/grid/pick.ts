/** The item with the highest score, or undefined if none scores above `floor`. The first wins a tie. */
export function best<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
  floor: number = -Infinity,
): Item | undefined {
  let chosen: Item | undefined;
  let highest = floor;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      chosen = item;
      highest = value;
    }
  }
  return chosen;
}

/** The item with the lowest finite measure. */
export function least<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  return best(items, (item) => -measure(item));
}
