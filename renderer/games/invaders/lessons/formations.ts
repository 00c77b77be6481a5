import { idleInput } from '#engine/input';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { slab } from '#stage/shapes';
import { INK } from '#stage/xray';
import { wave } from '../content/drafting';
import { PATROL } from '../content/patrol';
import type { Content } from '../rules/content';
import curveSource from '../rules/entrances.ts?alongCurve&source';
import formSource from '../rules/forming.ts?formUp&source';
import { recordOf } from '../rules/lookups';
import { EMPTY_PLACE } from '../rules/problems';
import { portraitOf } from '../view/sprites';
import { drawFlightPath } from '../view/xray';
import { caption, drawScenery, Sandbox, scenery } from './scenery';

type ControlId = 'formation' | 'brush' | 'place' | 'entrance';

const SIZE = { width: 544, height: 306 };
const [FIELD] = PATROL.fields;
const SCENERY = scenery(SIZE, FIELD.width, FIELD.ground);
const SAMPLES = ['arrow', 'swifts', 'owl'].map((id) => recordOf(PATROL.formations, id));
const [COLUMNS, ROWS] = [SAMPLES[0].rows[0].length, SAMPLES[0].rows.length];
const BRUSHES = ['jelly', 'moth', 'imp', 'spark'].map((id) => recordOf(PATROL.breeds, id));
const LETTERS = [...BRUSHES.map(({ letter }) => letter), EMPTY_PLACE];
const ENTRANCES = ['pincer', 'snake', 'loops', 'rain'].map((id) => recordOf(PATROL.entrances, id));
const OWN_LETTERS = 5;
const GRID = { x: 318, y: 44, pitch: 19 };

function contentOf(letters: string[], entrance: string): Content {
  const rows = Array.from({ length: ROWS }, (_, row) =>
    letters.slice(row * COLUMNS, (row + 1) * COLUMNS).join(''),
  );
  const plan = wave('yours', { reach: 40, sink: 0, fireChance: 0, startsLower: 10 });
  return {
    ...PATROL,
    sets: undefined,
    overdrive: undefined,
    formations: [{ id: 'yours', name: 'Yours', pitch: SAMPLES[0].pitch, entrance, rows }],
    zones: [{ ...PATROL.zones[0], waves: [plan], repeats: { from: 1, growth: 0 } }],
    march: { ...PATROL.march, impatientSink: 0 },
  };
}

/** The place in the grid that the reader is painting, by pointer or by moving the slider. */
function paintedPlace({ drag, values }: Reader<ControlId>, lastPlace: number): number | null {
  if (drag === null) return values.place === lastPlace ? null : values.place - 1;
  const [column, row] = [drag.x - GRID.x, drag.y - GRID.y].map((along) =>
    Math.floor(along / GRID.pitch),
  );
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? row * COLUMNS + column : null;
}

function drawLetters(painter: Painter, letters: string[], cursor: number): void {
  caption(painter, 'rows', { x: GRID.x, y: 28 }, INK.motion);
  letters.forEach((letter, place) => {
    const [x, y] = [
      GRID.x + (place % COLUMNS) * GRID.pitch,
      GRID.y + Math.floor(place / COLUMNS) * GRID.pitch,
    ];
    const rim = { colour: INK.motion, width: place === cursor ? 1 : 0 };
    painter.vector((context) =>
      slab(context, '#241d52', [x, y, GRID.pitch - 2, GRID.pitch - 2, 2], rim),
    );
    const ink = PATROL.breeds.find((breed) => breed.letter === letter)?.look.body;
    caption(painter, letter, { x: x + GRID.pitch / 2 - 1, y: y + GRID.pitch / 2 }, ink, 'center');
  });
  caption(painter, 'breeds', { x: GRID.x, y: 160 }, INK.motion);
  PATROL.breeds
    .filter(({ letter }) => letters.includes(letter))
    .forEach((breed, index) => {
      const [x, y] = [GRID.x + (index % 2) * 108, 182 + Math.floor(index / 2) * 21];
      painter.blit(portraitOf(breed), x + 26, y);
      caption(painter, breed.letter, { x: x + 2, y }, breed.look.body);
      caption(painter, breed.name, { x: x + 40, y });
    });
}

function createScene(): Scene<ControlId> {
  const chosen = { formation: 0, entrance: 0, place: 1 };
  let letters = SAMPLES[0].rows.join('').split('');
  const build = (): Sandbox => {
    const sandbox = new Sandbox(contentOf(letters, ENTRANCES[chosen.entrance].id));
    sandbox.world.ceasefireTicks = Infinity;
    return sandbox;
  };
  let sandbox = build();

  /** Shows a painted letter at once, without making the reader wait for the entrance. */
  function repaint(place: number, letter: string): void {
    const painted = letters.with(place, letter);
    if (letters[place] === letter || painted.every((each) => each === EMPTY_PLACE)) return;
    letters = painted;
    sandbox = build();
    while (sandbox.world.invaders.some(({ flight }) => flight === 'entering'))
      sandbox.step(idleInput());
  }

  return {
    tick(reader) {
      const { formation, entrance, brush } = reader.values;
      if (formation !== chosen.formation) letters = SAMPLES[formation].rows.join('').split('');
      if (formation !== chosen.formation || entrance !== chosen.entrance) {
        Object.assign(chosen, { formation, entrance });
        sandbox = build();
      }
      const place = paintedPlace(reader, chosen.place);
      chosen.place = reader.values.place;
      if (place !== null) repaint(place, LETTERS[brush]);
      sandbox.step(idleInput());
    },
    draw(painter, blend, { values }) {
      drawScenery(painter, SCENERY);
      const { world } = sandbox;
      painter.context.save();
      painter.context.beginPath();
      painter.context.rect(0, 0, FIELD.width * painter.pixelsPerUnit, painter.pixels.height);
      painter.context.clip();
      for (const invader of [world.invaders[0], world.invaders[world.invaders.length - 1]])
        drawFlightPath(painter, world, invader);
      sandbox.draw(painter, blend);
      painter.context.restore();
      drawLetters(painter, letters, values.place - 1);
    },
    goalsMet() {
      const sample = SAMPLES[chosen.formation].rows.join('');
      const isOwn =
        letters.filter((letter, place) => letter !== sample[place]).length >= OWN_LETTERS;
      return {
        paint: isOwn,
        fly: isOwn && sandbox.world.invaders.some(({ flight }) => flight === 'entering'),
      };
    },
    readout: () => `${letters.length} letters · ${sandbox.world.wave.size} invaders`,
  };
}

export const formationsLesson: Lesson<ControlId> = {
  paragraphs: [
    `Patrol has ${PATROL.formations.length} formations, and not one of them has any code. Each is a few rows of letters, like the ones on the right. It is **data**: a thing that the program reads, not a thing that it does.`,
    'One short function, `formUp`, reads them all. It visits each letter and looks for the breed that owns it. The letter’s column, times the gap between places, gives `x`, and its row gives `y`. No breed owns a dot, so a dot leaves a hole.',
    'The way in is data too: a few points. An invader starts at the first, is pulled towards each of the others, and ends at its own place. That is a **Bézier curve**, the yellow line. Since any entrance fits any formation, a few of each make a great many waves.',
  ],
  tryThis:
    'Pick a brush and drag over the letters to draw your initial. Then choose an entrance, and watch it fly in.',
  goals: { paint: `Change ${OWN_LETTERS} letters`, fly: 'Watch your own formation fly in' },
  size: SIZE,
  controls: {
    formation: { kind: 'choice', label: 'Start from', options: SAMPLES.map(({ name }) => name) },
    brush: {
      kind: 'choice',
      label: 'Brush',
      options: [...BRUSHES.map(({ name }) => name), 'Hole'],
    },
    place: {
      kind: 'slider',
      label: 'Paint along',
      min: 1,
      max: COLUMNS * ROWS,
      step: 1,
      initial: 1,
    },
    entrance: { kind: 'choice', label: 'Entrance', options: ENTRANCES.map(({ name }) => name) },
  },
  createScene,
  sources: [formSource, curveSource],
};
