import anton from '@fontsource/anton/files/anton-latin-400-normal.woff2';
import audiowide from '@fontsource/audiowide/files/audiowide-latin-400-normal.woff2';
import chakra from '@fontsource/chakra-petch/files/chakra-petch-latin-500-normal.woff2';
import chakraBold from '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2';
import jetBrains from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-500-normal.woff2';
import loraItalic from '@fontsource/lora/files/lora-latin-600-italic.woff2';
import loraBold from '@fontsource/lora/files/lora-latin-700-normal.woff2';
import { FONTS } from './fonts';

const FILES: Record<keyof typeof FONTS, string> = {
  ui: chakra,
  uiBold: chakraBold,
  mono: jetBrains,
  neon: audiowide,
  poster: anton,
  chart: loraItalic,
  chartBold: loraBold,
};

/** A canvas does not wait for fonts, and a sprite baked too early would keep the wrong one. */
export async function loadFonts(): Promise<void> {
  await Promise.all(
    (Object.keys(FONTS) as (keyof typeof FONTS)[]).map(async (name) => {
      const { family, style } = FONTS[name];
      const [weight, slant = 'normal'] = style.split(' ').reverse();
      const face = new FontFace(family, `url("${FILES[name]}")`, { weight, style: slant });
      document.fonts.add(await face.load());
    }),
  );
}
