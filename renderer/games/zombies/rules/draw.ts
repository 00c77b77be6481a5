import type { Random } from '#engine/random';
import { between } from '#engine/random';

/** Lays the items end to end, each as long as its weight, and drops a pin on the line. */
export function drawByWeight<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item | undefined {
  const length = items.reduce((sum, item) => sum + weightOf(item), 0);
  let pin = between(random, 0, length);
  return items.find((item) => (pin -= weightOf(item)) < 0);
}

/** The places in a list of the records that pass a test. */
export function placesWhere<Row>(
  list: readonly Row[],
  passes: (record: Row, place: number) => boolean,
): number[] {
  const places: number[] = [];
  list.forEach((record, place) => {
    if (passes(record, place)) places.push(place);
  });
  return places;
}
