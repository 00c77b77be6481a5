import type { Font } from './painter';

export const FONTS = {
  ui: { family: 'Chakra Petch', style: '500' },
  uiBold: { family: 'Chakra Petch', style: '700' },
  mono: { family: 'JetBrains Mono', style: '500' },
  neon: { family: 'Audiowide', style: '400' },
  poster: { family: 'Anton', style: '400' },
  chart: { family: 'Lora', style: 'italic 600' },
  chartBold: { family: 'Lora', style: '700' },
} satisfies Record<string, Font>;
