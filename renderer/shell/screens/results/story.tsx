import type { VNode } from 'preact';
import type { Result } from '#formats/run';
import type { Ladder } from '../../house/ladder';
import type { LiveRun } from '../../session/live-run';
import { nameInSeat } from '../../state/people';
import { Picture } from '../../ui/art';
import { Build } from '../../ui/build';
import { Tabs } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import { EarnedFeats } from '../feats/run-feats';
import { RunChart } from './run-chart';
import './story.css';

interface StoryProps {
  run: LiveRun;
  result: Result;
  ladder: Ladder | null;
}

/** What ended the run, how it went, and what was earned and gathered on the way. */
export function Story({ run, result, ladder }: StoryProps): VNode {
  const ending = run.play.loop.presentation.story?.ending(run.play.state);
  return (
    <div class="story" role="group" aria-label="The story of this run">
      <div class="story-side">
        {ending && (
          <div class="story-card ending">
            <h2>How it ended</h2>
            <Picture game={run.game} {...ending.picture} />
            <b>{ending.words}</b>
            <small>{ending.note}</small>
          </div>
        )}
        <EarnedFeats run={run} />
      </div>
      <div class="story-foot">
        <RunChart {...{ run, result, ladder }} />
        <Builds run={run} />
      </div>
    </div>
  );
}

function Builds({ run: { game, play } }: { run: LiveRun }): VNode | null {
  const builds = play.recording.start.setup.players
    .map((_, seat) => ({ seat, parts: game.build?.(play.state, seat) ?? [] }))
    .filter(({ parts }) => parts.length > 0);
  const shown = useKept('build', () => 0);
  if (builds.length === 0) return null;
  const isShared = new Set(builds.map(({ parts }) => JSON.stringify(parts))).size === 1;
  const { parts } = builds[shown.value];
  return (
    <div class="story-card builds">
      <header>
        <h2>{game.buildLabel ?? 'Build'}</h2>
        {!isShared && (
          <Tabs
            label="Player"
            value={shown.value}
            options={builds.map(({ seat }, value) => ({ value, name: nameInSeat(seat) }))}
            onChange={(value) => (shown.value = value)}
          />
        )}
      </header>
      <Build game={game} parts={parts} />
    </div>
  );
}
