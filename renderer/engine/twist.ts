/**
 * Another way to play a game's default mode. The date draws one for the daily. Once released, a
 * twist never changes, or its boards would: add another.
 */
export interface Twist<Content = unknown> {
  id: string;
  name: string;
  /** One sentence on what is different. */
  blurb: string;
  /** One that the game's presentation paints. */
  picture: { field: string; value: string };
  /** It is given the mode's content, which it leaves as it was. */
  change(content: Content): Content;
}

/** What the date draws from, by setup key. Once released, a table never changes: add another. */
export interface DailyTable {
  edition: number;
  /** The first date that it is for. An edition's first table has none. */
  from?: string;
  picks: Record<string, readonly string[]>;
  /** The ids of three or more, which come round in a new order each time. */
  twists?: readonly string[];
}

/** A list in which the records with these ids have these parts replaced. */
export function changed<Row extends { id: string }>(
  list: Row[],
  changes: Record<string, Partial<Row>>,
): Row[] {
  return list.map((record) => ({ ...record, ...changes[record.id] }));
}
