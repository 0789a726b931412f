import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judgeFailures } from '../../src/health/checks/failures.js';
import { judgeSchedule, type ScheduleFacts } from '../../src/health/checks/judge-schedule.js';
import { hasOnlyGrown } from '../../src/health/checks/queue.js';
import { allowedSilence } from '../../src/health/checks/schedule.js';
import { longestGap } from '../../src/system/time/cron.js';
import { DAY, HOUR } from '../../src/system/time/duration.js';
import { SEEDED } from '../tables/merge/versions.js';
import { failed, succeeded } from './seeds.js';

describe('the longest rest of a schedule', () => {
  test.each([
    ['hourly', ['0 * * * *'], '2026-06-10', 1],
    ['two entries', ['0 8 * * *', '0 12 * * *'], '2026-06-10', 20],
    ['weekdays, asked in midweek', ['0 9 * * 1-5'], '2026-06-10', 72],
    ['monthly', ['0 0 1 * *'], '2026-06-20', 31 * 24],
    ['the first five days of a month, asked on the 20th', ['0 0 1-5 * *'], '2026-06-20', 26 * 24],
    ['daily from April to October, asked in January', ['0 0 * 4-10 *'], '2026-01-15', 152 * 24],
  ])('%s', (_name, crons, day, hours) => {
    const entries = crons.map((cron) => ({ cron }));
    expect(longestGap(entries, Date.parse(day)) / HOUR).toBe(hours);
  });

  test('a cron that cannot be read is refused', () => {
    expect(() => longestGap([{ cron: '61 * * * *' }], 0)).toThrow('cannot be read');
  });
});

describe('a daily schedule', () => {
  const now = Date.parse('2026-06-10');
  const before = (hours: number) => now - hours * HOUR;
  const workflow = { file: 'a.yml', state: 'active', changedAt: 0 };
  const run = (state: string, hours: number) => ({ runs: [{ id: 7, state, createdAt: before(hours) }] });

  test.each<[string, string, Partial<ScheduleFacts>]>([
    ['twelve hours late', 'ok', { lastSuccess: before(36) }],
    ['silent for over two days', 'alert', { lastSuccess: undefined }],
    ['new, and yet to run', 'ok', { lastSuccess: undefined, workflow: { ...workflow, changedAt: before(20) } }],
    ['unknown to GitHub', 'error', { workflow: undefined }],
    ['disabled by hand', 'alert', { workflow: { ...workflow, state: 'disabled_manually' } }],
    ['cancelled since its last success', 'alert', run('cancelled', 1)],
    ['cancelled before its last success', 'warn', run('cancelled', 30)],
    ['unable to start', 'alert', run('startup_failure', 1)],
    ['queued for an hour', 'ok', run('queued', 1)],
    ['queued for seven hours', 'alert', run('queued', 7)],
    ['44 days without a commit', 'ok', { lastCommit: before(44 * 24) }],
    ['46 days without a commit', 'warn', { lastCommit: before(46 * 24) }],
    ['54 days without a commit', 'alert', { lastCommit: before(54 * 24) }],
  ])('%s is %s', (_name, level, facts) => {
    const usual = { workflow, runs: [], lastSuccess: before(10) };
    expect(judgeSchedule('a.yml', { ...usual, ...facts }, allowedSilence(DAY), now).level).toBe(level);
  });
});

describe('failures', () => {
  const settings = { type: 'failures', job: 'poll', consecutive: 3, count: 5, window: DAY } as const;
  /** One run an hour, oldest first; an x failed. */
  const judge = (runs: string, hoursSince = 0) => {
    const rows = [...runs].map((end, index) => (end === 'x' ? failed : succeeded)('poll', runs.length - index));
    return judgeFailures(rows, settings, Date.now() + hoursSince * HOUR).level;
  };

  test.each([
    ['', 'ok'],
    ['.xx', 'ok'],
    ['.xxx', 'alert'],
    ['xxxxxxx.', 'ok'],
    ['xx.xx.', 'ok'],
    ['xx.xx.x.', 'alert'],
  ])('"%s" is %s', (runs, level) => {
    expect(judge(runs)).toBe(level);
  });

  test('time clears a habit, and only a success clears a streak', () => {
    const runs = fc.string({ unit: fc.constantFrom('x', '.'), maxLength: 12 });
    fc.assert(
      fc.property(runs, (ends) => judge(ends, 25) === (ends.endsWith('xxx') ? 'alert' : 'ok')),
      SEEDED,
    );
  });
});

describe('a backlog', () => {
  test.each([
    [[336, 350, 350, 390], true],
    [[0, 1, 1, 2], true],
    [[0, 0, 0, 5], false],
    [[4, 4, 4, 4], false],
  ])('%j has only grown: %s', (sizes, expected) => {
    expect(hasOnlyGrown(sizes)).toBe(expected);
  });

  test('that ever fell has not only grown', () => {
    const sizes = fc.array(fc.nat(50), { maxLength: 4 }).map((some) => some.toSorted((one, other) => one - other));
    fc.assert(
      fc.property(sizes, sizes, (first, then) => !hasOnlyGrown([...first, 51, 50, ...then.map((size) => size + 50)])),
      SEEDED,
    );
  });
});
