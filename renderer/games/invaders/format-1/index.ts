import type { Format1 } from '#games/game';
import type { Content } from '../rules/content';
import tunings from './tunings.json' with { type: 'json' };

export const format1: Format1<Content> = { tunings, content: (tuning) => tuning as Content };
