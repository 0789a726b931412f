import { expect, test } from '@jest/globals';
import { HOUR } from '../../src/system/time/duration.js';
import { ACCOUNT, drain, events, freshQueue, numbered, passHours, queue, statuses, story } from './scenarios.js';

test('after a 429 the drain ends green, no run asks again for an hour, and the rows then go in their order', async () => {
  const { world, platform, job } = await freshQueue(numbered(5), { queue: { 'stop-after': 1, 'max-attempts': 1 } });
  platform.treat = () => 'limit';

  const first = await drain(job);
  const second = await drain(await world.job());

  for (const { code, stdout } of [first, second])
    expect({ code, stdout }).toEqual({
      code: 0,
      stdout: expect.stringMatching(/0 failed; 0 held; resting until 20\S+T13:/),
    });
  expect({ attempts: platform.attempts, events: story(world) }).toEqual({
    attempts: ['r1'],
    events: ['claimed r1', 'withdrawn r1'],
  });
  const { timestamp, until } = events(world)[1];
  expect(Math.round((Date.parse(until) - Date.parse(timestamp)) / HOUR)).toBe(1);
  const { standstill, rows, today } = JSON.parse((await queue(job, 'status', '--json')).stdout);
  expect({ standstill, firstRow: rows[0], today }).toMatchObject({
    standstill: { cause: 'resting', until },
    firstRow: { attempts: 0 },
    today: { sent: 0 },
  });

  platform.treat = () => 'accept';
  passHours(world, 1.1);
  await drain(await world.job());
  expect(platform.posts).toEqual(numbered(5));
});

test('`once --exit-code` passes 75 and 65 on, for a repeat too, and tells a claim of another run from a yes', async () => {
  const { world, job } = await freshQueue([]);
  const codeOf = async (key: string, script: string) =>
    (await job.cli(['once', key, '--exit-code', '--', 'bash', '-c', script])).code;

  expect({
    tryLater: await codeOf('a', 'exit 75'),
    rejected: await codeOf('a', 'exit 65'),
    repeatOfRejected: await codeOf('a', 'true'),
  }).toEqual({ tryLater: 75, rejected: 65, repeatOfRejected: 65 });
  expect({
    inDoubt: await codeOf('b', 'exit 3'),
    sent: await codeOf('c', 'true'),
    repeatOfSent: await codeOf('c', 'exit 65'),
  }).toEqual({ inDoubt: 1, sent: 0, repeatOfSent: 0 });
  await codeOf('d', 'holdfast once d --exit-code -- true; echo "inner $?"');
  expect(events(world, 'once').at(-1)?.output).toBe('inner 75\n');
});

test('settling a doubt leaves the rest, and `resume` ends it for the budget and leaves the doubt', async () => {
  const verify = 'test "$HOLDFAST_KEY" = x || { holdfast later 2d; exit 75; }';
  const scene = { ...ACCOUNT, queue: { ...ACCOUNT.queue, verify }, others: { replies: ['x'] } };
  const { platform, job } = await freshQueue(['a', 'b'], scene);
  const drainReplies = () => job.cli(['queue', 'drain', 'replies']);
  await drain(job);
  await queue(job, 'resolve', 'a', '--as', 'sent');
  await drainReplies();
  expect(platform.attempts).toEqual(['a']);

  await queue(job, 'resume');
  await drain(job);
  await job.cli(['queue', 'resume', 'replies']);
  await drainReplies();

  expect({ attempts: platform.attempts, statuses: await statuses(job) }).toEqual({
    attempts: ['a', 'b', 'x'],
    statuses: { a: 'sent', b: 'in-doubt' },
  });
});
