/** Records write colours as `#00c8ff`, and glows need them as `0,200,255`. */
export function rgbOf(hex: string): string {
  const packed = parseInt(hex.slice(1), 16);
  return `${packed >> 16},${(packed >> 8) & 255},${packed & 255}`;
}

export const DANGER = '255,70,100';
export const WHITE = '235,245,255';
export const GOLD = '255,225,90';
export const FROST = '150,225,255';
export const SHADE = 'rgba(4,2,18,.75)';
