// It began as a birthday present: every finisher gets bunting, a cake and confetti.
import type { Box } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import type { ParticleKind } from '#stage/particles';
import { lifeFrames, Particles } from '#stage/particles';
import { fillPath, placed } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Frame } from '#stage/view';
import { isolated } from '../content/birthday';
import type { Medal } from '../rules/result';
import type { World } from '../rules/world';
import { BIRTHDAY } from './birthday';
import { partyMiddle } from './camera';
import { Panel, plaque } from './hud/panel';
import { CREAM, GOLD, MEDAL_COLOURS, PARTY_COLOURS } from './palette';
import { paintBunting, paintCake, paintFlames, paintMedal, STAR } from './pictures/festive';

/** What the card says, and how the cake is set out. */
export interface Occasion {
  headline: string;
  medal?: Medal;
  /** A smaller cake leaves room for a podium. */
  cakeScale?: number;
}

const cakeWith = memoise((candles: number) =>
  sprite(260, 250, (context) => paintCake(context, candles)),
);
const CARD = plaque(520, 128, 18);
/** On a split screen the card shrinks, to clear the map that the other player still needs. */
const MAP_ROOM = 210;

const CONFETTI: ParticleKind[] = PARTY_COLOURS.map((colour) => ({
  frames: lifeFrames(18, (age) =>
    sprite(
      12,
      8,
      (context) => {
        const edgeOn = 1 + 2.6 * Math.abs(Math.cos(age * 17));
        context.fillStyle = colour;
        context.fillRect(-5.5, -edgeOn, 11, edgeOn * 2);
      },
      8,
    ),
  ),
  drag: 0.96,
  gravity: 0.09,
  spin: 0.2,
}));
const SPARKS: ParticleKind[] = ['#ffe066', '#ff8fb0', '#ffffff'].map((colour) => ({
  frames: lifeFrames(6, (age) =>
    sprite(16, 16, (context) => {
      context.scale(1 - age * 0.8, 1 - age * 0.8);
      fillPath(context, colour, STAR);
    }),
  ),
  drag: 0.94,
  gravity: 0.02,
}));

export class Party {
  private readonly confetti = new Particles(420);
  private readonly sparks = new Particles(200);
  ticks: number;

  /** After a seek the party is already in full swing. */
  constructor(
    private readonly pane: Box,
    hasBegun: boolean,
  ) {
    this.ticks = hasBegun ? 80 : 0;
  }

  afterTick(): void {
    const { pane, ticks } = this;
    if (ticks === 0) this.firePoppers();
    const across = (stride: number): number => pane.x + ((ticks * stride) % pane.width);
    this.confetti.burst(CONFETTI[ticks % CONFETTI.length], {
      x: across(397),
      y: -10,
      count: 1,
      speed: [0, 3],
      ticks: [300, 340],
    });
    if (ticks % 45 === 20) {
      this.sparks.burst(SPARKS[Math.floor(ticks / 45) % SPARKS.length], {
        x: across(53),
        y: 280 + (ticks % 4) * 50,
        count: 46,
        speed: [5, 8],
        ticks: [35, 60],
      });
    }
    this.confetti.step();
    this.sparks.step();
    this.ticks++;
  }

  draw({ painter, blend, comfort }: Frame<World>, occasion: Occasion): void {
    const ticks = comfort.reducedMotion ? 60 : this.ticks + blend;
    const toCome = (1 - Math.min(1, ticks / 40)) ** 3;
    const middle = this.pane.x + partyMiddle(this.pane);
    const { cakeScale = 1 } = occasion;
    const cakeY = 705 - 125 * cakeScale + toCome * 300;
    if (!comfort.reducedMotion) this.sparks.draw(painter, blend);
    new Panel(painter, { x: middle, y: cakeY }, cakeScale).blit(cakeWith(BIRTHDAY.candles), 0, 0);
    painter.vector((context) => {
      placed(context, [middle, cakeY, cakeScale], () =>
        paintFlames(context, BIRTHDAY.candles, ticks),
      );
      placed(context, [this.pane.x, -toCome * 120], () =>
        paintBunting(context, this.pane.width, 36, ticks),
      );
    });
    if (!comfort.reducedMotion) this.confetti.draw(painter, blend);
    else drawSettledConfetti(painter, this.pane);
    const [cardY, scale] = [
      180 - toCome * 300,
      Math.min(1, (this.pane.width - MAP_ROOM) / CARD.width),
    ];
    drawCard(new Panel(painter, { x: middle, y: cardY }, scale), occasion);
    painter.text(`Happy birthday, ${isolated(BIRTHDAY.name)}!`, middle, cardY - 34 * scale, {
      font: FONTS.chart,
      size: 28 * scale,
      maxWidth: (CARD.width - 50) * scale,
      colour: CREAM,
      align: 'center',
    });
  }

  private firePoppers(): void {
    for (const kind of CONFETTI) {
      for (const side of [0, 1]) {
        const from = { x: this.pane.x + side * partyMiddle(this.pane) * 2, y: this.pane.height };
        this.confetti.burst(kind, {
          ...from,
          count: 14,
          speed: [10, 30],
          ticks: [160, 240],
          radians: -1.1 - side * 0.94,
          spread: 0.7,
        });
      }
    }
  }
}

/** For reduced motion: confetti that has already landed. */
function drawSettledConfetti(painter: Painter, pane: Box): void {
  for (let piece = 0; piece < 120; piece++) {
    const [x, y] = [pane.x + luckAt(piece, 0, 95) * pane.width, luckAt(piece, 1, 95) * pane.height];
    painter.blit(CONFETTI[piece % CONFETTI.length].frames[0], x, y, piece);
  }
}

function drawCard(panel: Panel, { headline, medal }: Occasion): void {
  panel.blit(CARD, 0, 0);
  panel.text(
    headline,
    0,
    20,
    Math.min(38, 900 / headline.length),
    medal ? MEDAL_COLOURS[medal] : GOLD,
  );
  if (medal)
    panel.vector((context) =>
      placed(context, [200, 118], () => paintMedal(context, MEDAL_COLOURS[medal])),
    );
}
