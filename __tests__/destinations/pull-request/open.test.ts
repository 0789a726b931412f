import { expect, test } from '@jest/globals';
import { append, rows } from '../delivery/rows.js';
import { FILE, HEAD, proposeRow, proposing, protectedWorld } from './scenarios.js';

test('a run with changes opens a pull request, and later runs read its work and add to it', async () => {
  const world = await protectedWorld();

  const first = await proposeRow(world, 'a', { message: 'Add a\n\nFrom the feed.' });
  expect(world.pulls.all).toMatchObject([{ title: 'Add a', body: 'From the feed.', head: HEAD, base: 'main' }]);
  const earlier = world.remote.tip(HEAD);
  const second = await proposing(world, `grep '"a"' ${FILE}; ${append('b', FILE)}`, { message: 'Add b' });

  for (const { code, outputs, warnings } of [first, second]) {
    expect({ code, warnings }).toEqual({ code: 0, warnings: [] });
    expect(outputs).toMatchObject({
      outcome: 'proposed',
      changed: 'true',
      'pull-request-number': '1',
      'pull-request-url': expect.stringMatching(/\/pull\/1$/),
    });
  }
  expect(second.outputs.sha).toBe(world.remote.tip(HEAD));
  expect(world.remote.tip(`${HEAD}^`)).toBe(earlier);
  expect(world.remote.read(FILE, HEAD)).toBe(rows('first', 'a', 'b'));
  expect(world.remote.read(FILE)).toBe(rows('first'));
  expect(world.pulls.all).toMatchObject([{ title: 'Add b', body: '', state: 'open' }]);
});
