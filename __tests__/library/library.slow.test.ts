import { expect, test } from '@jest/globals';
import { events, freshQueue, story } from '../effects/scenarios.js';
import { runJob } from './scenarios.js';

test('calls of once that run side by side in one process each happen once', async () => {
  const { world, job } = await freshQueue([]);

  const calls = await runJob(
    job,
    `(async (calls = []) => {
      await Promise.all(['a', 'b', 'a'].map((key) => once(key, () => calls.push(key))));
      return calls.sort();
    })()`,
  );

  expect(calls).toEqual(['a', 'b']);
  expect(story(world, 'once').sort()).toEqual(['claimed a', 'claimed b', 'sent a', 'sent b']);
});

test('TryLater with a header that is missing or unreadable is a plain attempt, and never a doubt', async () => {
  const { job } = await freshQueue([
    { id: 'a', after: null },
    { id: 'b', after: 'soon' },
  ]);

  const result = await runJob(job, `drain('posts', { send: ({ after }) => fail(new TryLater('busy', { after })) })`);

  expect(result).toMatchObject({ failed: ['a', 'b'], inDoubt: [] });
});

test('a `once` inside `send` gives the end of its rest to pass on, and `verify` is told when the claim was', async () => {
  const { world, job } = await freshQueue(['a', 'b']);

  const result = await runJob(
    job,
    `drain('posts', {
      async send({ id }) {
        const { until } = await once(id, () => id === 'b' && fail(new TryLater('busy', { after: '1h' })));
        if (until) throw new TryLater('busy', { after: until });
      },
      verify: (_row, { since }) => Date.now() - Date.parse(since) < 600_000,
    })`,
  );

  expect(result).toMatchObject({ sent: ['a'], standstill: { until: events(world, 'once').at(-1)?.until } });
});
