// What the tests of every game's rules have in common.
import { idleInput } from '#engine/input';

/** Input for this many players, each holding their entry of `hands`, or nothing. */
export function holding(players, hands) {
  return Array.from({ length: players }, (_, player) => ({ ...idleInput(), ...hands[player] }));
}

/** Steps for so many ticks, or until `isDone`, and gives what `note` makes of each event. */
export function stepFor(
  rules,
  world,
  ticks,
  inputOf,
  { isDone = () => false, note = (event) => event } = {},
) {
  const events = [];
  for (let tick = 0; tick < ticks && !isDone(); tick++)
    rules.step(world, inputOf(world), (event) => events.push(note(event)));
  return events;
}

export function ofType(events, type) {
  return events.filter((event) => event.type === type);
}
