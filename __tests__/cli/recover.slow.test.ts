import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { archivedRun, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshTerminal } from './terminal.js';

test("what was set aside is listed and applied, without its consumed rows or the user's own files", async () => {
  const { world, laptop } = await freshTerminal({ 'rows.jsonl': rows('old') });
  await world.run({ run: `: > rows.jsonl; ${append('a')}; echo half > page.html; exit 1` });
  world.remote.commit({ 'rows.jsonl': rows('old', 'rival') });
  laptop.write({ 'page.html': 'my draft\n' });
  const env = { GH_TOKEN: world.token };

  const waiting = JSON.parse((await laptop.cli(['recover', '--json'], { env })).stdout);
  expect(waiting).toMatchObject([{ paths: ['page.html', 'rows.jsonl'], obstacle: 'set aside: the job failed' }]);
  const { code } = await laptop.cli(['recover', '--apply', waiting[0].id], { env });

  expect([code, world.remote.read('page.html'), world.remote.read('rows.jsonl')]).toEqual([0, 'half\n', rows('rival')]);
  expect(laptop.read('page.html')).toBe('my draft\n');
  expect((await laptop.cli(['recover'], { env })).stdout).toContain('Nothing is waiting');
});

test('a discarded artifact is never recovered, but its failure stays on record', async () => {
  const { world, laptop } = await freshTerminal();
  const { outputs } = await archivedRun(world, { run: append('a') });

  expect((await laptop.cli(['recover'])).stderr).toContain('Set GH_TOKEN');
  await laptop.cli(['recover', '--discard', `artifact-${outputs['artifact-id']}`], { env: { GH_TOKEN: world.token } });
  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBeUndefined();
  expect(ledgerOf(world)[0]).toMatchObject({ stage: 'push', reason: 'permission' });
});
