import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { writeBotFile } from '#code/bot/bot-file';
import { botHelp } from '#code/bot/help';
import { kitOf } from '#code/bot/kits';
import type { BotKit } from '#engine/bot-kit';
import type { BaseState } from '#engine/rules';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Game } from '#games/game';
import type { Picks } from '#runs/setup';
import { defaultMode, fieldsOf, pickedValue } from '#runs/setup';
import type { Presentation } from '#stage/view';
import { focusFirst } from '../../../input/focus';
import { notify } from '../../../state/notices';
import { arcade, isFocused } from '../../../state/store';
import { presentationOf } from '../../../ui/art';
import { Button } from '../../../ui/button';
import { Choice, Tabs } from '../../../ui/fields';
import { formatTicks } from '../../../ui/format';
import { useKept, useLoaded } from '../../../ui/hooks';
import { Projection } from '../../lessons/projection';
import { Marked } from '../../lessons/prose';
import type { Draft } from '../draft';
import { Unread, Workbench } from '../workbench';
import { BotPlayer } from './bot-player';
import { botPlan, Contest } from './contest';
import { BoardPane, TrialPane } from './contest-panes';
import './bot.css';

const SPEEDS = [1, 4, 16].map((value) => ({ value, name: `${value}×` }));

interface BotProps {
  draft: Draft;
  game: Game;
}

export function BotScreen({ draft, game }: BotProps): VNode | null {
  const loaded = useLoaded('kit', () => Promise.all([kitOf(game), presentationOf(game)]), []);
  return loaded && <Bench draft={draft} game={game} kit={loaded[0]} presentation={loaded[1]} />;
}

function Bench(props: BotProps & { kit: BotKit<BaseState>; presentation: Presentation }): VNode {
  const { draft, game, kit, presentation } = props;
  const seed = useKept('seed', () => 1);
  const picks = useKept<Picks>('picks', () => ({}));
  const contest = useKept('contest', () => new Contest(game, picks.value));
  const help = useMemo(() => botHelp(game, kit), [game, kit]);
  const player = useMemo(
    () => new BotPlayer(game, presentation, botPlan(game, seed.value, picks.value)),
    [seed.value, picks.value],
  );
  useLayoutEffect(() => {
    const stopFollowing = draft.runnable.subscribe((code) => {
      if (code !== null) player.setCode(code);
    });
    return () => {
      stopFollowing();
      player.dispose();
    };
  }, [player]);
  // The screen had nothing to give the focus to while the kit was loading.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusFirst();
  }, []);
  const shown = contest.value;
  useLayoutEffect(() => () => shown.stop(), [shown]);

  const pick = (next: Picks): void => {
    picks.value = next;
    contest.value = new Contest(game, next);
  };
  const shared = { contest: shown, draft, onWatch: (to: number) => (seed.value = to) };
  const panes = {
    Steps: <Steps kit={kit} draft={draft} />,
    Trial: <TrialPane {...shared} trial={kit.trial} />,
    Board: <BoardPane {...shared} game={game} seed={seed.value} />,
    Game: <PickPane game={game} picks={picks.value} onPick={pick} />,
  };
  const actions = (
    <Button icon="export" onPress={() => exportBot(draft, game)}>
      Export
    </Button>
  );
  return (
    <Workbench
      draft={draft}
      output={player.output}
      help={help}
      accent={game.colour}
      panes={panes}
      actions={actions}
      onRun={() =>
        draft.typed.value === draft.piece.value.code ? player.restart() : draft.settle()
      }
    >
      <div class="live">
        <div class="live-picture">
          <Projection element={player.loop.element} label={`Your bot playing ${game.name}`} />
          <Unread draft={draft} />
        </div>
        <Bar player={player} seed={seed} />
      </div>
    </Workbench>
  );
}

function Bar({ player, seed }: { player: BotPlayer; seed: Signal<number> }): VNode {
  const isPaused = useKept('paused', () => false);
  const speed = useKept('speed', () => 1);
  const showsXray = useKept('xray', () => false);
  const isRunning = isFocused.value && !isPaused.value;
  useLayoutEffect(() => {
    Object.assign(player.loop, { speed: speed.value, showsXray: showsXray.value });
    player.isPaused = isPaused.value;
    player.loop.setRunning(isRunning);
    player.loop.redraw();
  }, [player, isRunning, isPaused.value, speed.value, showsXray.value]);
  return (
    <div class="live-bar">
      <Button
        icon={isPaused.value ? 'play' : 'pause'}
        label={isPaused.value ? 'Run' : 'Pause'}
        onPress={() => (isPaused.value = !isPaused.value)}
      />
      <Button icon="restart" label="Start again" onPress={() => player.restart()} />
      <Tabs
        label="Speed"
        options={SPEEDS}
        value={speed.value}
        onChange={(to) => (speed.value = to)}
      />
      <span class="live-note bot-clock">
        {formatTicks(player.seconds.value * TICKS_PER_SECOND)} · seed {seed.value}
      </span>
      <Button icon="next" onPress={() => seed.value++}>
        Next seed
      </Button>
      <Button
        icon="eye"
        pressed={showsXray.value}
        onPress={() => (showsXray.value = !showsXray.value)}
      >
        X-ray
      </Button>
    </div>
  );
}

function Steps({ kit, draft }: { kit: BotKit<BaseState>; draft: Draft }): VNode {
  const show = (code: string): void => {
    draft.replace(code);
    notify('What you had is kept in Versions.');
  };
  return (
    <div class="prose">
      <Marked text="The game calls `play` 60 times a second. It looks at `world`, and returns what to press. Try each step yourself, or have it written for you. Pause to hold a moment while you edit." />
      <ol class="steps">
        {kit.steps.map(({ title, text, code }) => (
          <li key={title}>
            <div>
              <Marked text={`**${title}.** ${text}`} />
            </div>
            <Button disabled={code === draft.piece.value.code} onPress={() => show(code)}>
              Show me
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function PickPane(props: { game: Game; picks: Picks; onPick: (picks: Picks) => void }): VNode {
  const { game, picks, onPick } = props;
  const mode = picks.mode ?? defaultMode(game);
  const modes = Object.entries(game.rules.modes).map(([value, { name }]) => ({ value, name }));
  // There is one seat, so one record can hold both the shared picks and the player's own.
  const pick = (key: string, value: string): void => {
    const shared = { ...picks.shared, [key]: value };
    onPick({ mode, shared, players: [shared] });
  };
  return (
    <div>
      <Choice
        label="Mode"
        options={modes}
        value={mode}
        onChange={(to) => onPick({ ...picks, mode: to })}
      />
      {[...fieldsOf(game, mode, 'board'), ...fieldsOf(game, mode, 'player')].map((field) => (
        <Choice
          key={field.key}
          label={field.label}
          options={field.options}
          value={pickedValue(field, picks.shared)}
          onChange={(value) => pick(field.key, value)}
        />
      ))}
    </div>
  );
}

async function exportBot(draft: Draft, game: Game): Promise<void> {
  draft.settle();
  const { name, code } = draft.piece.value;
  if (!(await arcade.exportText('js', name, writeBotFile(code, game.id)))) return;
  notify('Exported. Import opens it in any Glass Arcade.', 'good');
}
