import type { VNode } from 'preact';
import { RUN_EXTENSION } from '#formats/run';
import { back, open, route } from '../../state/routes';
import { Button } from '../../ui/button';
import { counted } from '../../ui/format';
import type { IconName } from '../../ui/icon';
import { Icon } from '../../ui/icon';
import { Dialog } from '../../ui/page';
import type { ImportBatch, ImportSummary } from './batch';
import { filesIn } from './batch';
import './importing.css';

const NAMES_SHOWN = 3;
const CAUSES_SHOWN = 30;

function someOf(names: string[]): string {
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function tallyOf(summary: ImportSummary): { icon: IconName; text: string }[] {
  const { added, known, mended, unsaved, refused, variants, levels, code } = summary;
  const newCode = code.filter(({ isNew }) => isNew).length;
  const left = variants.filter(({ refusal }) => refusal).length;
  const newLevels = levels.filter(({ refusal }) => !refusal).length;
  const lines: [IconName, number, string, string][] = [
    ['check', added, 'run', 'added'],
    ['check', mended, 'damaged run', 'put right'],
    ['clock', known, 'run', 'that you already had'],
    ['info', unsaved, 'run', 'not saved yet: still trying'],
    ['sliders', variants.length - left, 'variant', 'added to your workshop'],
    ['pencil', newLevels, 'level', 'added to Make'],
    ['code', newCode, 'program', 'added to Make'],
    ['clock', code.length - newCode, 'program', 'that you already had'],
    ['trophy', summary.cups?.taken.length ?? 0, 'file', 'added to Cup'],
    ['close', left, 'variant', 'not added'],
    ['close', levels.length - newLevels, 'level', 'not added'],
    ['close', refused.length, 'file', 'could not be opened'],
  ];
  return lines
    .filter(([, count]) => count > 0)
    .map(([icon, count, thing, fate]) => ({ icon, text: `${counted(count, thing)} ${fate}` }));
}

/** Each cause once, with the names that it applies to. */
function causesOf({ refused, variants, levels }: ImportSummary): [string, { name: string }[]][] {
  const left = variants.flatMap(({ name, refusal }) =>
    refusal ? { name, cause: `${refusal} Then choose Keep variant in the run’s replay.` } : [],
  );
  const unkept = levels.flatMap(({ name, refusal }) =>
    refusal ? { name, cause: `${refusal} Then import the run again.` } : [],
  );
  const groups = new Map<string, { name: string }[]>();
  for (const each of [...left, ...unkept, ...refused]) {
    if (!groups.has(each.cause)) groups.set(each.cause, []);
    groups.get(each.cause)?.push(each);
  }
  return [...groups];
}

function showHistory(): void {
  back();
  if (route.peek().name !== 'history') open({ name: 'history' });
}

export function Summary({ batch }: { batch: ImportBatch }): VNode {
  const { summary } = batch;
  const causes = causesOf(summary);
  const isCancelled = batch.stage.value === 'cancelled';
  const unchecked = batch.progress.value.total - filesIn(summary);
  return (
    <Dialog title={isCancelled ? 'Import stopped' : 'Import finished'}>
      <ul class="import-tally" role="status">
        {filesIn(summary) === 0 && <li>There are no .{RUN_EXTENSION} files there.</li>}
        {tallyOf(summary).map(({ icon, text }) => (
          <li key={text} class={icon}>
            <Icon name={icon} /> {text}
          </li>
        ))}
        {isCancelled && unchecked > 0 && (
          <li>
            <Icon name="stop" /> {counted(unchecked, 'file')} not checked
          </li>
        )}
      </ul>
      {causes.length > 0 && (
        <ul class="import-causes" tabIndex={0} data-scrolls aria-label="What went wrong">
          {causes.slice(0, CAUSES_SHOWN).map(([cause, files]) => (
            <li key={cause}>
              <bdi>{someOf(files.map(({ name }) => name))}</bdi>
              <small>{cause}</small>
            </li>
          ))}
          {causes.length > CAUSES_SHOWN && (
            <li>And {counted(causes.length - CAUSES_SHOWN, 'other cause')}.</li>
          )}
        </ul>
      )}
      <div class="row">
        <Button look="primary" icon="check" first onPress={back}>
          Done
        </Button>
        {summary.cups?.table !== undefined && (
          <Button icon="trophy" onPress={() => summary.cups?.show(summary.refused)}>
            Cup
          </Button>
        )}
        {summary.lastRun && (
          <Button icon="clock" onPress={showHistory}>
            History
          </Button>
        )}
      </div>
    </Dialog>
  );
}
