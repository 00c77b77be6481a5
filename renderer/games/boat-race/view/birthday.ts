/** Whose birthday it is. Every banner, the marquee and the cake read it from here. */
export const BIRTHDAY = { name: 'Captain Adam', candles: 6 };
