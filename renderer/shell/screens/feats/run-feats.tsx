import type { VNode } from 'preact';
import type { FeatStanding } from '#runs/feats';
import { nearestLeft, standingIn } from '#runs/feats';
import type { LiveRun } from '../../session/live-run';
import { PARTNER, progressOf } from '../../state/belongings';
import { nameOfPerson } from '../../state/people';
import { FeatBadge, FeatProgress, openedBy } from './feat-parts';

/** For the results: what a run earned, before any Continue too, and the nearest feat left. */
export function RunFeats({ run }: { run: LiveRun }): VNode | null {
  const { game, feats, launch } = run;
  const people = feats.people.filter((who) => who !== PARTNER);
  const standings = people.map((who) =>
    feats.within.map((feat) => standingIn(progressOf(who).feats, game, feat)),
  );
  const isOfThisRun = ({ record }: FeatStanding): boolean =>
    record.earned?.attempt === launch.attempt.id;
  const nearest = nearestLeft(standings.flat());
  const earned = standings.map((own) => own.filter(isOfThisRun));
  if (!nearest && earned.flat().length === 0) return null;
  const whose = (seat: number): string =>
    people.length > 1 ? `${nameOfPerson(people[seat])}: ` : '';
  return (
    <section class="run-feats" aria-label="Feats">
      {earned.map(
        (own, seat) =>
          own.length > 0 && <Earned key={seat} run={run} standings={own} whose={whose(seat)} />,
      )}
      {nearest && (
        <div>
          <FeatBadge game={game} {...nearest} />
          <p>
            <b>
              <bdi>{whose(standings.findIndex((own) => own.includes(nearest)))}</bdi>
              Next feat: {nearest.feat.name}
            </b>
            <span>{nearest.feat.asks}</span>
          </p>
          <FeatProgress {...nearest} />
        </div>
      )}
    </section>
  );
}

function Earned(props: { run: LiveRun; standings: FeatStanding[]; whose: string }): VNode {
  const { run, standings, whose } = props;
  const opened = standings.flatMap(({ feat }) => openedBy(run.game, feat) || []);
  return (
    <div class="run-feats-earned">
      <ul>
        {standings.map((standing) => (
          <li key={standing.feat.id} title={standing.feat.asks}>
            <FeatBadge game={run.game} {...standing} />
          </li>
        ))}
      </ul>
      <p>
        <b>
          <bdi>{whose}</bdi>
          {standings.map(({ feat }) => feat.name).join(' · ')}
        </b>
        {standings.some(({ isAssisted }) => isAssisted) && ' (assisted)'}
        {opened.length > 0 && <span>Now open: {opened.join(', ')}</span>}
      </p>
    </div>
  );
}
