import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from './rows.js';

test('eight writers at once on one file lose nothing, and all are on the branch after one more run', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('first') });
  const ids = Array.from({ length: 8 }, (_, index) => `writer-${index}`);
  // No body ends until all have begun, so all eight work from one commit however slow the machine is.
  const meet = (id: string) =>
    `touch "$MEETING/${id}"; until ls ${ids.map((other) => `"$MEETING/${other}"`).join(' ')} &> /dev/null; do sleep 0.1; done`;

  const results = await Promise.all(
    ids.map((id) => world.run({ run: `${append(id)}; ${meet(id)}` }, { env: { MEETING: world.dir } })),
  );
  await world.run({ run: 'true' });

  for (const { outputs } of results) expect(['pushed', 'rescued']).toContain(outputs.outcome);
  expect(world.remote.read('rows.jsonl')?.split(/^/m).sort().join('')).toBe(rows('first', ...ids));
  expect(world.remote.rescues()).toEqual([]);
}, 300_000);
