import { expect, test } from '@jest/globals';
import { issueStates } from '../alerts/listeners.js';
import { rows } from '../destinations/delivery/rows.js';
import { config } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';

test('a post that the platform does not have opens an issue, which the command in it closes', async () => {
  const world = await freshWorld({
    ...config({ queues: { posts: { file: 'posts.jsonl', send: 'true', verify: 'exit 65' } } }),
    'posts.jsonl': rows("mona's kiln"),
  });

  await world.run({ run: 'holdfast queue drain posts' });
  expect(world.api.issues).toMatchObject([{ title: expect.stringContaining('1 row of posts is in doubt') }]);

  const [, resolve = 'false'] = /^(holdfast queue resolve .*)/m.exec(world.api.issues[0]?.body ?? '') ?? [];
  expect(await (await world.laptop()).sh(resolve)).toMatchObject({ code: 0 });
  await world.run({ run: 'true' });
  expect(issueStates(world)).toEqual(['closed']);
});
