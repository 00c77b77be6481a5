import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';

const quietLog = { isEnabled: false };

test('the configuration of every installer fits electron-builder’s schema', async () => {
  const config = await getConfig(process.cwd(), 'electron-builder.yml', null);
  await validateConfiguration(config, quietLog);
  const misspelt = { ...config, nsis: { ...config.nsis, oneClik: true } };
  await expect(validateConfiguration(misspelt, quietLog)).rejects.toThrow('nsis');

  const { win, mac, linux } = config;
  const files = [win.icon, mac.icon, linux.icon, mac.entitlements, mac.entitlementsInherit];
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});
