// The lines under the level: what the tool does, what is wrong, and how the bot fared.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Binding } from '#engine/controls';
import { COMMANDS } from '../../input/commands';
import { lastDevice } from '../../input/device';
import { Icon } from '../../ui/icon';
import { Cap } from '../../ui/prompts';
import { ERASE } from './cursor';
import type { Editing } from './editing';
import { SHORTCUTS } from './shortcuts';

export function Hint({ editing }: { editing: Editing }): VNode {
  const { name, hint } = editing.tool.value;
  const refusal = editing.refusal.value;
  return (
    <p class="edit-hint" role="status" data-refused={refusal !== null}>
      {refusal ?? (
        <>
          <b>{name}</b> {hint}
        </>
      )}
    </p>
  );
}

/** Choosing a problem goes to each in turn. Choosing the bot sends it away, or calls it back. */
export function Verdict({ editing }: { editing: Editing }): VNode {
  const { isOn, news } = editing.trial;
  const problems = editing.edit.problems.value;
  const visits = useRef(0);
  const kinds = new Set(problems.map(({ text }) => text)).size;
  const bot = isOn.value ? (news.value?.verdict ?? 'The bot is trying it…') : 'The bot is resting.';
  const choose = (): void => {
    if (kinds > 0) editing.goTo(problems[visits.current++ % problems.length]);
    else isOn.value = !isOn.value;
  };
  return (
    <button type="button" class="edit-verdict" data-wrong={kinds > 0} onClick={choose}>
      <Icon name={kinds > 0 ? 'triangle' : 'robot'} />
      <span>
        {kinds > 0 ? problems[0].text : bot}
        {kinds > 1 && ` And ${kinds - 1} more.`}
      </span>
    </button>
  );
}

export function Prompts({ editing }: { editing: Editing }): VNode | null {
  const { kind } = lastDevice.value;
  if (kind === 'touch') return null;
  const { pages, camera } = editing.piece.editor;
  const { lastTool, nextTool, lastPage, nextPage, zoomIn, zoomOut, undo, settings, test } =
    SHORTCUTS;
  const onField: [string, ...Binding[][]][] = [
    ['Draw', COMMANDS.confirm],
    ['Erase', ERASE],
    ['Menus', COMMANDS.back],
  ];
  const prompts: typeof onField = [
    ['Play from here', test],
    ...(editing.hasCursor.value ? onField : []),
    ['Tool', lastTool, nextTool],
    ['Undo', undo],
    ['Settings', settings],
  ];
  if (pages) prompts.push([pages.noun, lastPage, nextPage]);
  if (camera) prompts.push(['Zoom', zoomIn, zoomOut]);
  const own = (bindings: Binding[]): Binding =>
    bindings.find((each) => /^(Pad|Axis)/.test(each) === (kind === 'pad')) ?? bindings[0];
  return (
    <div class="prompts edit-prompts">
      {prompts.map(([text, ...controls]) => (
        <span key={text} class="prompt">
          {controls.map((bindings) => (
            <Cap key={bindings[0]} binding={own(bindings)} />
          ))}{' '}
          {text}
        </span>
      ))}
    </div>
  );
}
