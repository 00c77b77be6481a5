import anton from '@fontsource/anton/files/anton-latin-400-normal.woff2';
import audiowide from '@fontsource/audiowide/files/audiowide-latin-400-normal.woff2';
import chakra from '@fontsource/chakra-petch/files/chakra-petch-latin-500-normal.woff2';
import chakraBold from '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2';
import jetBrains from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-500-normal.woff2';
import loraItalic from '@fontsource/lora/files/lora-latin-600-italic.woff2';
import loraBold from '@fontsource/lora/files/lora-latin-700-normal.woff2';
import { FONTS } from './fonts';
import { memoise } from './sprite';

const FILES: Record<keyof typeof FONTS, string> = {
  ui: chakra,
  uiBold: chakraBold,
  mono: jetBrains,
  neon: audiowide,
  poster: anton,
  chart: loraItalic,
  chartBold: loraBold,
};

type FontName = keyof typeof FONTS;

const loadFont = memoise(async (name: FontName): Promise<void> => {
  const { family, style } = FONTS[name];
  const [weight, slant = 'normal'] = style.split(' ').reverse();
  const face = new FontFace(family, `url("${FILES[name]}")`, { weight, style: slant });
  document.fonts.add(await face.load());
});

/** A canvas does not wait for fonts, and a sprite baked too early would keep the wrong one. */
export async function loadFonts(names = Object.keys(FONTS) as FontName[]): Promise<void> {
  await Promise.all(names.map(loadFont));
}
