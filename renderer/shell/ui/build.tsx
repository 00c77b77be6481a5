import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { BuildPart, Game } from '#games/game';
import { Picture } from './art';
import { Tag } from './cards';
import './build.css';

/** What a player has gathered in a run. The part that has the focus or the pointer is explained. */
export function Build({ game, parts }: { game: Game; parts: readonly BuildPart[] }): VNode | null {
  const visited = useSignal(0);
  const explained = parts.at(visited.value) ?? parts.at(0);
  if (explained === undefined) return null;
  return (
    <div class="build">
      <ul aria-label={game.buildLabel ?? 'Build'}>
        {parts.map((part, place) => (
          <li
            key={`${place}/${part.field}/${part.value}`}
            tabIndex={0}
            style={{ '--tag': part.tag?.colour }}
            data-explained={part === explained}
            onFocus={() => (visited.value = place)}
            onPointerMove={() => (visited.value = place)}
          >
            <Picture game={game} field={part.field} value={part.value} />
            <span>{part.name}</span>
          </li>
        ))}
      </ul>
      <p aria-live="polite">
        <b>{explained.name}</b> <Tag option={explained} /> {explained.blurb}
      </p>
    </div>
  );
}
