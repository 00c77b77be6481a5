/** In a sprite, each of these is its first letter. */
export const PALETTE = {
  aqua: '#5ee6ff',
  blue: '#2f7bff',
  coal: '#0b0a18',
  dusk: '#4a4a78',
  earth: '#8a5a3c',
  forest: '#1f7a4d',
  green: '#5df08a',
  lilac: '#b79bff',
  navy: '#141a46',
  orange: '#ff9a3d',
  pink: '#ff7ab8',
  red: '#ff4a5e',
  silver: '#b9c2dc',
  tan: '#f0d29a',
  violet: '#6a35b8',
  white: '#ffffff',
  yellow: '#ffe45e',
};

/** With the names that people try first. */
export const COLOURS = new Map(
  Object.entries({
    ...PALETTE,
    black: '#000000',
    brown: PALETTE.earth,
    cyan: PALETTE.aqua,
    gray: '#7d84a0',
    grey: '#7d84a0',
    purple: PALETTE.violet,
  }),
);

export function cssColour(colour: string): string {
  return COLOURS.get(colour) ?? colour;
}
