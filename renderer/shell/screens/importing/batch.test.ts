import { expect, test } from 'vitest';
import { Refusal } from '#formats/refusal';
import { sampleRun } from '#tests/sample-run';
import { ImportBatch } from './batch';

/** A file is the number of a run, 0 for one that the worker refuses, or the cause of main's refusal. */
function batchOf(files, { onAdmit = () => undefined, saved = true } = {}) {
  const stored = new Set();
  let read = 0;
  const store = {
    async nextImport() {
      if (read >= files.length) return null;
      const file = files[read++];
      const heading = { name: `file ${read}`, number: read, total: files.length };
      return typeof file === 'string'
        ? { ...heading, refusal: file }
        : { ...heading, bytes: [file] };
    },
    cancelImport: async () => void files.splice(read),
    async saveRun({ id }) {
      const outcome = stored.has(id) ? 'known' : 'added';
      stored.add(id);
      return { saved, outcome };
    },
  };
  const worker = {
    async admit([number]) {
      onAdmit(number);
      if (number === 0) throw new Refusal('Edited.');
      return sampleRun(number);
    },
    dismiss: () => undefined,
  };
  const adopt = ({ result }) => (result.score === 2 ? { name: 'Two', refusal: 'Full.' } : null);
  return { batch: new ImportBatch(store, worker, adopt), stored };
}

test('every file is accounted for, and a bad one stops nothing', async () => {
  const { batch } = batchOf([1, 0, 2, 'Too large.', 2, 3]);
  await batch.run();
  expect(batch.stage.value).toBe('done');
  expect(batch.summary).toMatchObject({
    added: 3,
    known: 1,
    unsaved: 0,
    refused: [
      { name: 'file 2', cause: 'Edited.' },
      { name: 'file 4', cause: 'Too large.' },
    ],
    variants: [{ name: 'Two', refusal: 'Full.' }],
  });
});

test('what the disk has not taken is counted', async () => {
  const { batch } = batchOf([1, 3], { saved: false });
  await batch.run();
  expect(batch.summary).toMatchObject({ added: 2, unsaved: 2 });
});

test('one Cancel stops the rest, and the summary holds just what was stored', async () => {
  let cancelling;
  const onAdmit = (number) => number === 3 && (cancelling = batch.cancel());
  const { batch, stored } = batchOf([1, 2, 3, 4], { onAdmit });
  await batch.run();
  await cancelling;
  expect([batch.stage.value, batch.summary.added, stored.size]).toEqual(['cancelled', 2, 2]);
  expect(batch.expectMore()).toBe(false);
});

test('a file that arrives as the batch runs dry still joins it', async () => {
  const files = [];
  const { batch } = batchOf(files);
  const running = batch.run();
  files.push(1);
  expect(batch.expectMore()).toBe(true);
  await running;
  expect(batch.summary.added).toBe(1);
  expect(batch.expectMore()).toBe(false);
});
