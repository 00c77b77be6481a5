import type { HelpEntry, HelpTopic } from '#engine/bot-kit';

export function entries(rows: Record<string, string>): HelpEntry[] {
  return Object.entries(rows).map(([use, text]) => ({ use, text }));
}

/** What every kind of code is given. */
export const HELPERS: HelpTopic = {
  title: 'Helpers',
  entries: entries({
    'log(value)': 'Writes anything in the console. console.log does the same.',
    'distance(a, b)': 'How far apart two things are. Each needs an x and a y.',
    'angleTo(a, b)': 'The way from a to b, in radians: 0 is right, and Math.PI / 2 is down.',
    'turnTo(angle, wanted)': 'The shortest turn from one angle to another. Clockwise is positive.',
    'nearest(list, place)': 'The thing in the list that is nearest, or undefined if it is empty.',
    'inside(place, corners)': 'Whether a place is inside the polygon with these corners.',
    'random(low, high)': 'A number between the two. A replay gets the same ones.',
    'pick(list)': 'One thing from the list, at random.',
    'clamp(value, low, high)': 'The value, kept between low and high.',
  }),
};
