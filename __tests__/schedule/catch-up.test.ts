import { expect, test } from '@jest/globals';
import { evenings, freshJob } from './scenarios.js';

test('each time is done once, in its own commit, whichever of a cron, a dispatch and a re-run is first', async () => {
  const digest = await freshJob({ 'catch-up': '3d' });

  const dispatched = await digest.dispatch('2 22:20');
  const late = await digest.fire('3 04:00');
  const afterDrops = await digest.fire('6 01:00');
  const again = await digest.rerun('6 09:00', dispatched);

  expect(digest.starts).toEqual(evenings(2, 3, 4, 5));
  for (const skipped of [late, again]) {
    expect(skipped).toMatchObject({ code: 0, outputs: { outcome: 'unchanged', changed: 'false' } });
    expect(skipped.log).toContain('The job is skipped, since 2026-03-02T22:00:00Z has been done');
  }
  expect(afterDrops.outputs).toMatchObject({ outcome: 'pushed', changed: 'true', 'scheduled-at': evenings(5)[0] });
  expect(digest.rows().map(({ previous }) => previous)).toEqual(evenings(1, 2, 3, 4));
  const files = digest.world.remote.git('log', '--format=', '--name-only', '-3').split('\n');
  expect(files.map((path) => path.split('/')[1])).toEqual(Array(3).fill(['times', 'times.jsonl']).flat());
});

test('a time that fails holds up no other, and its alert ends once a later run has done it', async () => {
  const digest = await freshJob({ 'catch-up': '3d' });
  await digest.fire('2 22:10');

  const red = await digest.fire('4 22:10', { fails: evenings(3) });
  const { length: alerts } = digest.openIssues;
  const green = await digest.fire('5 22:10');

  expect(digest.starts).toEqual(evenings(2, 3, 4, 3, 5));
  expect({ red: red.code, alerts, green: green.code, open: digest.openIssues }).toEqual({
    red: 1,
    alerts: 1,
    green: 0,
    open: [],
  });
  expect(red.summary).toMatch(/ran for 2 scheduled times, and 1 failed.*failed at run.*for 2026-03-03T22:00:00Z/s);
});
