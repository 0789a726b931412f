import { expect, test } from '@jest/globals';
import { evenings, freshJob, march } from './scenarios.js';

test("the README's digest is for Monday although it starts on Tuesday, and a re-run sends nothing again", async () => {
  const digest = await freshJob({ run: `holdfast once "digest-$HOLDFAST_DATE" -- 'echo $HOLDFAST_KEY >> "$STARTS"'` });

  const monday = await digest.fire('3 00:30');
  const tuesday = await digest.fire('3 22:40');
  const again = await digest.rerun('5 09:00', monday);

  expect(digest.starts).toEqual(['digest-2026-03-02', 'digest-2026-03-03']);
  expect([monday, tuesday, again].map(({ outputs }) => outputs['scheduled-at'])).toEqual(evenings(2, 3, 2));
});

test('a run that waited keeps its time, and its date is that of the cron that fired', async () => {
  const digest = await freshJob({}, [{ cron: '0 8 * * *', timezone: 'Asia/Tokyo' }, '30 23 * * *']);

  await digest.fire('4 01:00', { createdAt: march('2 23:50') });

  expect(digest.rows()).toEqual([{ at: '2026-03-02T23:00:00Z', date: '2026-03-03', previous: '2026-03-01T23:30:00Z' }]);
});
