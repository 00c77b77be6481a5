import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Table } from '#formats/cup';
import type { Standing } from '#runs/cups/standings';
import { standingsOf } from '#runs/cups/standings';
import { inTurn } from '#stage/sound/layers';
import type { Layer, Sound } from '#stage/sound/synth';
import { freshSeed } from '../../session/flow';
import { speaker } from '../../sound/speaker';
import { back } from '../../state/routes';
import { comfort } from '../../state/store';
import { Avatar, colourOf } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { counted } from '../../ui/format';
import { Page } from '../../ui/page';
import { buildCup } from './builder';
import { HelpTags } from './standings';
import { isCupNamed } from './tables';
import { METALS, Trophy } from './trophy';
import './podium.css';

/** From left to right. */
const STEPS = [2, 1, 3];
const MOST_ON_A_STEP = 3;
const CONFETTI = 70;
/** When third, second and first appear. */
const REVEAL_SECONDS = [0.3, 1.1, 2.3];

const HORN: Layer = { wave: 'saw', seconds: 0.3, volume: 0.09, lowpass: 2200, decay: 2 };
const chord = (notes: number[], delaySeconds: number, seconds: number): Layer[] =>
  notes.map((hertz) => ({ ...HORN, hertz, delaySeconds, seconds }));
const FANFARE: Sound = {
  layers: [
    ...chord([262, 330], REVEAL_SECONDS[0], 0.5),
    ...chord([294, 392], REVEAL_SECONDS[1], 0.5),
    ...inTurn({ ...HORN, seconds: 0.14 }, [392, 392, 392], 0.14).map((note) => ({
      ...note,
      delaySeconds: (note.delaySeconds ?? 0) + REVEAL_SECONDS[2] - 0.42,
    })),
    ...chord([262, 392, 523, 659], REVEAL_SECONDS[2], 1.6),
    { wave: 'noise', seconds: 2, volume: 0.1, lowpass: 3000, delaySeconds: REVEAL_SECONDS[2] },
  ],
  echo: { seconds: 0.16, volume: 0.25 },
};

export function Podium({ table }: { table: Table }): VNode {
  const scorers = standingsOf(table).filter(({ points }) => points > 0);
  return (
    <div class="podium">
      {STEPS.map((place) => (
        <Step key={place} place={place} rows={scorers.filter((row) => row.place === place)} />
      ))}
    </div>
  );
}

function Step({ place, rows }: { place: number; rows: Standing[] }): VNode {
  const delay = `${REVEAL_SECONDS[STEPS.length - place]}s`;
  return (
    <div class="podium-step" data-place={place} style={{ '--delay': delay }}>
      <div class="podium-people" data-shared={rows.length > 1}>
        {place === 1 && <Trophy />}
        {rows.slice(0, MOST_ON_A_STEP).map(({ entrant }) => (
          <p key={entrant.id} style={{ '--own': colourOf(entrant.picture) }}>
            <Avatar picture={entrant.picture} />
            <b dir="auto">{entrant.name}</b>
            <HelpTags tries={entrant.entries.map(({ best }) => best)} />
          </p>
        ))}
        {rows.length > MOST_ON_A_STEP && <small>and {rows.length - MOST_ON_A_STEP} more</small>}
      </div>
      <div class="podium-block">
        <b>{place}</b>
        {rows.length > 0 && <span>{counted(rows[0].points, 'point')}</span>}
      </div>
    </div>
  );
}

function Confetti(): VNode {
  // The golden ratio spreads them evenly, with no pattern to see.
  const spread = (piece: number, power: number): number => (piece ** power * 0.618034) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${spread(piece, 1) * 100}%`,
            background: METALS[piece % METALS.length],
            '--drift': spread(piece, 2) - 0.5,
            animationDelay: `${REVEAL_SECONDS[2] + spread(piece, 3) * 3}s`,
            animationDuration: `${3 + spread(piece, 4) * 2}s`,
          }}
        />
      ))}
    </div>
  );
}

export function PodiumPage({ table }: { table: Table }): VNode {
  const { name, rounds } = table.cup;
  useEffect(() => speaker.play(FANFARE), []);
  const again = (): void => {
    const reseeded = rounds.map((round) => ({ ...round, seed: freshSeed() }));
    // "My Cup 2" leads to "My Cup 3", but the number of "Year 6" is its own.
    const stem = name.replace(/ \d+$/, '');
    buildCup(isCupNamed(stem) ? stem : name, reseeded);
  };
  const actions = (
    <>
      <Button icon="restart" onPress={again}>
        Rematch
      </Button>
      <Button look="primary" icon="flag" first onPress={back}>
        Full table
      </Button>
    </>
  );
  return (
    <Page title={name} accent="var(--gold)" actions={actions} class="cup cup-podium">
      <Podium table={table} />
      {!comfort.value.reducedMotion && <Confetti />}
    </Page>
  );
}
