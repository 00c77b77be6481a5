// For the results: what a run earned, before any Continue too, and the nearest feat left.
import type { VNode } from 'preact';
import type { Game } from '#games/game';
import type { FeatStanding } from '#runs/feats';
import { nearestLeft, standingIn } from '#runs/feats';
import type { LiveRun } from '../../session/live-run';
import { PARTNER, progressOf } from '../../state/belongings';
import { nameOfPerson } from '../../state/people';
import { FeatBadge, FeatProgress, openedBy } from './feat-parts';

/** More are only counted, and the Feats screen names them. */
const MOST_NAMED = 4;

interface OwnStanding extends FeatStanding {
  /** Null when there is only one person to earn any. */
  name: string | null;
}

function standingsIn({ game, feats }: LiveRun): OwnStanding[] {
  const people = feats.people.filter((who) => who !== PARTNER);
  return feats.within.flatMap((feat) =>
    people.map((who) => ({
      ...standingIn(progressOf(who).feats, game, feat),
      name: people.length > 1 ? nameOfPerson(who) : null,
    })),
  );
}

export function EarnedFeats({ run }: { run: LiveRun }): VNode | null {
  const earned = standingsIn(run).filter(
    ({ record }) => record.earned?.attempt === run.launch.attempt.id,
  );
  const feats = earned.filter(({ feat }, place) => feat !== earned[place + 1]?.feat);
  if (feats.length === 0) return null;
  const named = (standing: OwnStanding): string => {
    const { feat, name } = standing;
    const isShared = earned.some((other) => other.feat === feat && other !== standing);
    return name === null || isShared ? feat.name : `${feat.name} (\u2068${name}\u2069)`;
  };
  const opened = describeOpened(run.game, feats);
  return (
    <section class="story-card earned-feats" aria-label="Feats earned">
      <h2>Feats earned{feats.some(({ isAssisted }) => isAssisted) && ', assisted'}</h2>
      <ul>
        {feats.map((standing) => (
          <li key={standing.feat.id} title={standing.feat.asks}>
            <FeatBadge game={run.game} {...standing} />
          </li>
        ))}
      </ul>
      <b>{feats.map(named).join(' · ')}</b>
      {opened && <p>Now open: {opened}</p>}
    </section>
  );
}

function describeOpened(game: Game, standings: readonly FeatStanding[]): string {
  const names = standings.flatMap(({ feat }) => openedBy(game, feat));
  if (names.length <= MOST_NAMED) return names.join(', ');
  return `${names.slice(0, MOST_NAMED - 1).join(', ')} and ${names.length - MOST_NAMED + 1} more`;
}

export function NextFeat({ run }: { run: LiveRun }): VNode | null {
  const nearest = nearestLeft(standingsIn(run));
  if (!nearest) return null;
  return (
    <section class="next-feat" aria-label="Next feat">
      <FeatBadge game={run.game} {...nearest} />
      <p>
        <b>
          Next feat
          {nearest.name !== null && (
            <>
              {' '}
              for <bdi>{nearest.name}</bdi>
            </>
          )}
          : {nearest.feat.name}
        </b>
        <span>{nearest.feat.asks}</span>
      </p>
      <FeatProgress {...nearest} />
    </section>
  );
}
