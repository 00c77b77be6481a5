import { expect, test } from 'vitest';
import { creationSchema } from '#formats/creations';
import { MAX_CREATION_KILOBYTES, MAX_CREATIONS } from '#formats/limits';
import { MemoryDisk } from '#tests/memory-disk';
import { sampleRun } from '#tests/sample-run';
import { launch } from '#tests/stored-data';

function made(number, body = {}, kind = 'level') {
  const { id, date } = sampleRun(number);
  return { kind, id, date, body };
}

test('creations are kept by kind, replaced by id, and listed oldest first', async () => {
  const disk = new MemoryDisk();
  const app = launch(disk);
  for (const each of [made(3), made(2), made(1), made(1, {}, 'cup'), made(2, { name: 'Zoë' })])
    expect(await app.saveCreation(each)).toEqual({ saved: true });
  await app.deleteCreation('level', made(1).id);
  const next = launch(disk);
  expect(await next.listCreations('level')).toEqual([made(2, { name: 'Zoë' }), made(3)]);
  expect(await next.listCreations('cup')).toEqual([made(1, {}, 'cup')]);
});

test('at the limit a new one is refused with the reason, and an old one still saves', async () => {
  const app = launch(new MemoryDisk());
  for (let number = 1; number <= MAX_CREATIONS; number++) await app.saveCreation(made(number));
  expect((await app.saveCreation(made(9999))).refusal).toContain('500 levels');
  expect(await app.saveCreation(made(1, { a: 1 }))).toEqual({ saved: true });
});

test('code has room for the answers of a large class, beside its games and bots', async () => {
  const app = launch(new MemoryDisk());
  for (let number = 0; number <= MAX_CREATIONS; number++)
    expect(await app.saveCreation(made(number, {}, 'code'))).toEqual({ saved: true });
});

test('a body past the limit is refused with the reason', () => {
  const large = made(1, { text: 'x'.repeat(MAX_CREATION_KILOBYTES * 1024) });
  expect(creationSchema.safeParse(large).error.message).toContain('400 KB');
});
