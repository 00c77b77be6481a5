import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Table } from '#formats/cup';
import { compareRanks } from '#formats/cup-table';
import { standingsOf } from '#runs/cups/standings';
import type { Turn } from '#runs/cups/turns';
import { rankOf, triesLeft, turnsOf, withPass } from '#runs/cups/turns';
import { detailInWords, scoreInWords } from '#runs/cups/words';
import { resultOf } from '#runs/writing';
import { useSettled } from '../../input/settling';
import type { LiveRun } from '../../session/live-run';
import { saver } from '../../session/saving';
import { watchRun } from '../../session/stored-runs';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { HelpTags } from './standings';
import { changeTable, findTable, goOn } from './tables';
import { playTry, refreshed } from './tries';
import './try-results.css';

/** A stray press here would spend a try, so fingers get longer than usual to come off the trigger. */
const GUARD_MS = 700;

export function startTry(id: string, asked: Turn): Promise<void> {
  return playTry(id, asked, ({ run }) => {
    const table = findTable(id);
    const turn = table && refreshed(table, asked);
    return turn ? <TryResults {...{ table, turn, run }} /> : null;
  });
}

interface ResultsProps {
  table: Table;
  turn: Turn;
  run: LiveRun;
}

function TryResults({ table, turn, run }: ResultsProps): VNode {
  const { game, session } = run;
  const { state, isOver } = run.play.recording;
  const [round, entry] = [table.cup.rounds[turn.round], turn.entrant.entries[turn.round]];
  const result = useMemo(() => resultOf(game, state), [run]);
  const thisTry = {
    result,
    marks: session.plan.value.marks,
    rank: rankOf({ game: game.id, result }),
  };
  const isReady = useSettled(GUARD_MS);

  const places = standingsOf(table).filter(({ rounds }) => rounds[turn.round]);
  const place = places.find(({ entrant }) => entrant === turn.entrant)?.rounds[turn.round]?.place;
  const earlier = entry.best && compareRanks(entry.best.rank, thisTry.rank) < 0 ? entry.best : null;
  const isCounted = entry.pending === null && place !== undefined;
  const takesLead = isCounted && place === 1 && places.length > 1 && !earlier;
  const isTied = places.filter(({ rounds }) => rounds[turn.round]?.place === place).length > 1;
  const lead = isTied ? 'You share the lead!' : 'You lead this round!';
  useLayoutEffect(() => {
    if (takesLead) speaker.play(MENU_SOUNDS.record);
  }, [takesLead]);

  const left = triesLeft(table, turn);
  const next = turnsOf(withPass(table, turn)).at(0);
  const moveOn = async (): Promise<void> => {
    await saver.whenAllSent();
    await changeTable(table.cup.id, (now) => withPass(now, turn));
    goOn(table.cup.id);
  };
  const watch = async (): Promise<void> => {
    await saver.whenAllSent();
    if (session.finished.value) await watchRun(session.finished.value.id);
  };
  return (
    <section class="try-results" inert={!isReady}>
      <h1>{result.over ? game.verdict(state) : isOver ? 'Time!' : 'Try ended'}</h1>
      <p class="try-who">
        <Avatar picture={turn.entrant.picture} /> <bdi>{turn.entrant.name}</bdi>
      </p>
      <div>
        <p class="try-score">{scoreInWords(round, thisTry)}</p>
        <p class="dim">
          {detailInWords(round, thisTry)} <HelpTags tries={[thisTry]} />
        </p>
      </div>
      <p class="try-place" data-leads={takesLead} data-counted={isCounted} role="status">
        {isCounted && places.length > 1 && (
          <b>
            <Icon name={place === 1 ? 'crown' : 'trophy'} />{' '}
            {takesLead ? lead : `Number ${place} of ${places.length} in this round`}
          </b>
        )}
        {earlier && <small>Your best try counts: {scoreInWords(round, earlier)}</small>}
      </p>
      {left > 0 && (
        <Button look="primary" icon="restart" first onPress={() => startTry(table.cup.id, turn)}>
          Try again ({left} left)
        </Button>
      )}
      <Button look={left > 0 ? undefined : 'primary'} icon="next" first={left < 1} onPress={moveOn}>
        {next?.round === turn.round ? (
          <>
            Next: <bdi>{next.entrant.name}</bdi>
          </>
        ) : next ? (
          'Next round'
        ) : (
          'Finish'
        )}
      </Button>
      <Button icon="play" onPress={watch}>
        Watch replay
      </Button>
    </section>
  );
}
