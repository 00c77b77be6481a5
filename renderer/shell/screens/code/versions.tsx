import type { VNode } from 'preact';
import type { Version } from '#code/piece';
import { notify } from '../../state/notices';
import { Button } from '../../ui/button';
import type { Draft } from './draft';
import './versions.css';

export function Versions({ draft }: { draft: Draft }): VNode {
  const { code, versions } = draft.piece.value;
  const restore = (version: Version): void => {
    draft.replace(version.code);
    notify('It is back. What you had is now a version too.', 'good');
  };
  if (versions.length === 0) {
    return <p class="dim">Your code is saved as you type. Its earlier versions will be here.</p>;
  }
  return (
    <ul class="versions">
      {versions.map((version, place) => (
        <li key={place}>
          <div>
            <b>{timeOf(version)}</b> · {version.code.trimEnd().split('\n').length} lines
            <code>{differenceOf(version.code, code)}</code>
          </div>
          <Button icon="restart" disabled={version.code === code} onPress={() => restore(version)}>
            Bring back
          </Button>
        </li>
      ))}
    </ul>
  );
}

function timeOf({ date }: Version): string {
  return new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The first line that it has and the present code lacks, as a way to know it by. */
function differenceOf(earlier: string, present: string): string {
  if (earlier === present) return 'The same as now';
  const lines = new Set(present.split('\n'));
  return earlier.split('\n').find((line) => !lines.has(line)) ?? 'Before some lines were added';
}
