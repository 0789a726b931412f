import { expect, test } from '@jest/globals';
import { drain, freshQueue, queue, statuses } from './scenarios.js';

test("add and realign keep a spreadsheet's byte order mark, separators, quotes and line ends", async () => {
  const csv = (time: string) => `\uFEFFid;when;text\r\na;${time};"due 2020-01-01 08:00; or so"\r\n`;
  const { world, job } = await freshQueue([], {
    queue: { file: 'posts.csv', 'not-before': 'when', slots: ['09:30'] },
    settings: { timezone: 'Asia/Tokyo' },
    files: { 'posts.csv': csv('2020-01-01 08:00') },
  });

  await queue(job, 'add', '{"text":"x;y","id":"b","when":"2090-01-01 10:00"}');
  const [a] = JSON.parse((await queue(job, 'realign', '--json')).stdout);

  expect(a.at).toMatch(/T09:30:00\+09:00$/);
  expect(world.remote.read('posts.csv')).toBe(`${csv(a.at)}b;2090-01-02T09:30:00+09:00;"x;y"\r\n`);
});

test('status lists held rows first with their reasons, and resolve settles each way', async () => {
  const { world, platform, job } = await freshQueue(['refused', 'lost', 'arrived', 'unwanted'], {
    queue: { 'per-run': 2 },
  });
  platform.treat = (key) => (key === 'refused' ? 'refuse' : 'drop');
  await drain(job);
  const laptop = await world.laptop();

  const { stdout } = await queue(laptop, 'status');
  await queue(laptop, 'resolve', 'lost', '--as', 'pending');
  await queue(laptop, 'resolve', 'arrived', '--as', 'sent');
  await queue(laptop, 'resolve', 'unwanted', '--as', 'rejected');
  const undone = await queue(laptop, 'resolve', 'arrived', '--as', 'pending');
  const mistyped = await queue(laptop, 'resolve', 'lots', '--as', 'sent');

  expect(stdout).toContain('1 pending, 0 claimed, 2 in-doubt, 0 sent, 1 rejected, 0 exhausted');
  expect(stdout).toMatch(
    /\nlost +in-doubt .*no answer.*\narrived .*\nunwanted +pending .*\nrefused +rejected .*said no/,
  );
  expect({ undone: undone.code, mistyped: mistyped.code }).toEqual({ undone: 2, mistyped: 2 });
  expect(await statuses(laptop)).toEqual({
    refused: 'rejected',
    lost: 'pending',
    arrived: 'sent',
    unwanted: 'rejected',
  });
});
