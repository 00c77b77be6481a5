import { SAMPLE_RATE } from '#stage/sound/synth';

export async function listen(page, options, seconds, everything = false) {
  const packed = await page.evaluate(
    (given) => rig.listen(...given),
    [options, seconds, everything],
  );
  return new Int16Array(new Uint8Array(Buffer.from(packed, 'base64')).buffer);
}

/** In decibels below full scale. */
export function levelsOf(samples: Int16Array) {
  const decibels = (level) => 20 * Math.log10(level / 32_767);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return { peak: decibels(peak), mean: decibels(Math.sqrt(power)) };
}

export function wavOf(samples: Int16Array) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [monoPcm, sixteenBit] = [0x1_0001, 0x10_0002];
  return Buffer.concat([
    Buffer.from('RIFF'),
    words(36 + samples.byteLength),
    Buffer.from('WAVEfmt '),
    words(16, monoPcm, SAMPLE_RATE, SAMPLE_RATE * 2, sixteenBit),
    Buffer.from('data'),
    words(samples.byteLength),
    Buffer.from(samples.buffer),
  ]);
}
