import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMALL, test } from '../harness';
import { playToSavedScore, SHORT_LIFE } from './journey';

test('a score is played for, named and found again, with no network request', async ({
  launch,
  userData,
}) => {
  const logs = [];
  await playToSavedScore(() => {
    const progress = logs.length === 0 ? SHORT_LIFE : undefined;
    logs.push(join(userData, `network-${logs.length}.json`));
    return launch({ size: SMALL, progress, args: [`--log-net-log=${logs.at(-1)}`] });
  }, userData);

  // Chromium's own record of all that its network stack did.
  for (const log of logs) {
    const { constants, events } = JSON.parse(readFileSync(log, 'utf8'));
    const outward = Object.keys(constants.logEventTypes).filter((name) =>
      /^(URL_REQUEST|REQUEST_ALIVE|HOST_RESOLVER|DNS_TRANSACTION|TCP_|UDP_|SOCKET_|PAC_)/.test(
        name,
      ),
    );
    const seen = new Set(events.map(({ type }) => type));
    expect(outward).toContain('TCP_CONNECT');
    expect(outward.filter((name) => seen.has(constants.logEventTypes[name]))).toEqual([]);
  }
});
