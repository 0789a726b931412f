import { expect, test } from '@jest/globals';
import { issueStates } from '../alerts/listeners.js';
import { rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';

test('the article that a green collector cannot fetch is named in an issue until it is collected', async () => {
  const world = await freshWorld({ 'articles.jsonl': rows('kiln', 'glaze', 'wheel') });
  const collect = (test: string) => ({
    run: `holdfast each articles.jsonl --out stats.jsonl -- sh -c '${test} && echo {}'`,
  });

  const { code } = await world.run(collect('grep -qv glaze'));
  expect(code).toBe(0);
  expect(world.api.issues).toMatchObject([{ title: 'Holdfast: stats.jsonl lacks 1 row: glaze.', state: 'open' }]);

  await world.run(collect('true'));
  expect(issueStates(world)).toEqual(['closed']);
});
