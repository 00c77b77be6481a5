import type { WorkshopGuide } from '#games/workshop';
import type { Content } from '../rules/schema/index';
import { PORTRAITS } from './portraits';
import { SENTENCES } from './sentences';
import { TOUR } from './tour';

export const guide: WorkshopGuide<Content> = {
  sentences: SENTENCES,
  portraits: PORTRAITS,
  tour: TOUR,
};
