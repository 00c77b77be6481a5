import type { WorkshopGuide } from '#games/workshop';
import { placed } from '#stage/shapes';
import { PICTURE } from '#stage/view';
import type { Content } from '../rules/content';
import type { Course } from '../rules/knobs/course';
import type { BoatKind, Captain, Refit, Rival } from '../rules/knobs/crew';
import { paintOverview } from '../view/chart/overview';
import { paintBoat, paintCaptain } from '../view/pictures/index';
import { paintRefit } from '../view/pictures/refits';

export const PORTRAITS: WorkshopGuide<Content>['portraits'] = {
  boats: {
    by: ['look'],
    paint: (context, { look }: BoatKind) => paintBoat(context, look, PICTURE),
  },
  captains: {
    by: ['look', 'colour'],
    paint: (context, captain: Captain) => paintCaptain(context, captain, PICTURE),
  },
  rivals: {
    by: ['captain'],
    paint(context, { captain }: Rival, { captains }) {
      paintCaptain(context, captains.find(({ id }) => id === captain) ?? captains[0], PICTURE);
    },
  },
  courses: {
    by: ['gates', 'light'],
    paint: (context, course: Course) =>
      placed(context, [160, 90], () => paintOverview(context, course, PICTURE)),
  },
  'regatta.refits': {
    by: ['look'],
    paint: (context, { look }: Refit) => paintRefit(context, look, PICTURE),
  },
};
