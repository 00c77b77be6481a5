// What the shell lays over a game's own picture, in live play and in replays.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '#games/game';
import { captions } from '../../sound/speaker';
import { isUnlocked } from '../../state/unlocks';
import { HudButton } from '../../ui/button';
import { Icon } from '../../ui/icon';
import type { TickSource } from '#stage/presenter';
import type { GameLoop } from '../../loop/game-loop';

const READOUT_MS = 100;

export function Captions(): VNode {
  return (
    <div class="captions" aria-hidden="true">
      {captions.value.map(({ text, side }) => (
        <span key={text}>
          {side === 'left' && <Icon name="back" />}
          {text}
          {side === 'right' && <Icon name="next" />}
        </span>
      ))}
    </div>
  );
}

interface ReadoutProps {
  loop: GameLoop;
  source: TickSource;
  children?: ComponentChildren;
}

export function XrayReadout({ loop, source, children }: ReadoutProps): VNode {
  const [, refresh] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => refresh(loop.watch.frames + source.state.tick), READOUT_MS);
    return () => clearInterval(timer);
  }, [loop]);
  const { frames, gapMs, workMs } = loop.watch;
  const figures = {
    tick: source.state.tick,
    frame: frames,
    'frame time': `${gapMs.toFixed(1)} ms`,
    'our work': `${workMs.toFixed(1)} ms`,
  };
  return (
    <div class="readout">
      <h2>X-ray</h2>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}

export function Badges({ game, onOpen }: { game: Game; onOpen: (lesson: string) => void }): VNode {
  return (
    <div class="badges">
      {game.lessons
        .filter(({ badge }) => badge !== undefined)
        .map((lesson) => {
          const isOpen = isUnlocked(game.id, lesson);
          return (
            <HudButton
              key={lesson.id}
              look="badge"
              icon={isOpen ? 'book' : 'lock'}
              disabled={!isOpen}
              title={isOpen ? 'Open this lesson' : lesson.unlock?.hint}
              onPress={() => onOpen(lesson.id)}
            >
              {lesson.badge}
            </HudButton>
          );
        })}
    </div>
  );
}
