import { expect, test } from '@jest/globals';
import { ledgerOf } from '../destinations/delivery/scenarios.js';
import { ledger, succeeded } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';

test('a new version is recorded, and shown beside the failures that begin with it', async () => {
  const world = await freshWorld(ledger(succeeded('watch', 50, { agent: '2.1.3', node: '24.1.0' })));

  await world.run({ run: 'holdfast report agent=2.1.4 node=24.1.0; exit 2' });

  expect(ledgerOf(world).at(-1)).toMatchObject({ ok: false, report: { agent: '2.1.4' } });
  expect(world.api.issues[0]?.body).toMatch(/agent changed from 2\.1\.3 to 2\.1\.4 at .*, as the failures began/);
  expect(world.api.issues[0]?.body).not.toContain('node changed');
});
