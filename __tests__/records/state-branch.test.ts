import { expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { freshQueue, story } from '../effects/scenarios.js';
import { DRAIN, ON, STATE } from './on-state-branch.js';

test('claims, the ledger and coverage go to an orphan branch, and only the work to main', async () => {
  const { world, platform } = await freshQueue(['a'], { ...ON, files: { 'items.jsonl': rows('x', 'missed') } });
  const { remote } = world;
  const each = `holdfast each items.jsonl --out stats.jsonl -- 'test $HOLDFAST_KEY = x && echo {}' || true`;

  const { code, warnings } = await world.run({ run: `${DRAIN.run}; ${each}; holdfast report found=1` });

  expect({ code, warnings, posts: platform.posts, events: story(world, 'posts', STATE) }).toEqual({
    code: 0,
    warnings: [expect.stringContaining('lacks 1 row: missed')],
    posts: ['a'],
    events: ['claimed a', 'sent a'],
  });
  expect(remote.files(STATE).map((path) => path.split('/')[1])).toEqual(['coverage', 'effects', 'ledger']);
  expect(remote.git('diff', '--name-only', 'main^', 'main')).toBe('stats.jsonl');
  expect(remote.subjects().filter((subject) => /^Claim|^Record/.test(subject))).toEqual([]);
  expect(remote.attempt('merge-base', 'main', STATE)).toBeUndefined();
});
