import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { startWorld, type World } from '../rig/world.js';
import {
  abandoned,
  check,
  config,
  effects,
  failed,
  hoursAgo,
  jsonLines,
  ledger,
  scheduled,
  succeeded,
} from './seeds.js';

const late = (hours: number) => jsonLines([{ id: 'head', at: hoursAgo(hours) }]);
const queue = (name: string, notBefore?: string) => ({ file: `${name}.jsonl`, 'not-before': notBefore });
const covering = (other: string, more = {}) => ({ type: 'coverage', file: 'ids.jsonl', 'covered-by': other, ...more });
const sent = (key: string) => ({ key, event: 'sent', at: hoursAgo(5) });

/** Each check, what it must conclude, and a part of what it must say. */
const CASES: [name: string, settings: object, level: string, words: string][] = [
  ['lag-19h', { type: 'queue-lag', queue: 'prompt' }, 'ok', '19h late'],
  ['lag-21h', { type: 'queue-lag', queue: 'slow' }, 'warn', '21h late'],
  ['lag-49h', { type: 'queue-lag', queue: 'stuck' }, 'alert', 'That row is head.'],
  ['lag-allowed', { type: 'queue-lag', queue: 'stuck', warn: '3d', alert: '4d' }, 'ok', '49h late'],
  ['lag-of-sent-row', { type: 'queue-lag', queue: 'done' }, 'ok', 'No row'],
  ['lag-field-misspelled', { type: 'queue-lag', queue: 'misspelled' }, 'error', 'Did you mean `at`?'],
  [
    'lag-file-missing',
    { type: 'queue-lag', queue: 'absent' },
    'error',
    'absent.jsonl, the file of queue absent, does not exist',
  ],
  ['lag-file-unreadable', { type: 'queue-lag', queue: 'garbled' }, 'error', 'garbled.jsonl'],
  ['growth', { type: 'queue-growth', queue: 'growing' }, 'alert', 'only grown, from 1 to 3'],
  ['growth-with-a-dip', { type: 'queue-growth', queue: 'draining' }, 'ok', 'from 2 to 3'],
  ['output-71h', { type: 'output', job: 'post', count: 'liked' }, 'ok', 'liked=4'],
  ['output-73h', { type: 'output', job: 'post', count: 'sent' }, 'alert', 'nothing for 73h'],
  ['output-warning', { type: 'output', job: 'post', warn: '1d' }, 'warn', 'nothing for 71h'],
  ['output-misspelled', { type: 'output', job: 'post', count: 'snet' }, 'error', '`snet`'],
  ['output-of-no-job', { type: 'output', job: 'psot' }, 'error', 'psot'],
  ['failures', { type: 'failures', job: 'poll' }, 'alert', '2 at fetch (exit 22), 1 at run (exit 1)'],
  ['failures-allowed', { type: 'failures', job: 'poll', consecutive: 4 }, 'warn', '3 times in 24h'],
  ['failures-of-no-job', { type: 'failures', job: 'pol' }, 'error', 'Did you mean `poll`?'],
  ['failures-unreadable', { type: 'failures', job: 'torn' }, 'error', 'line 1, is not a valid record'],
  ['schedule-late', { type: 'schedule', workflow: 'late.yml' }, 'ok', 'last succeeded 36h ago'],
  ['schedule-dead', { type: 'schedule', workflow: 'dead.yml' }, 'alert', 'no scheduled success'],
  ['schedule-disabled', { type: 'schedule', workflow: 'off.yml' }, 'alert', 'gh workflow enable off.yml'],
  ['schedule-misspelled', { type: 'schedule', workflow: 'lat.yml' }, 'error', 'Did you mean `late.yml`?'],
  ['covered', covering('all.jsonl'), 'ok', 'all 3'],
  ['uncovered', covering('some.jsonl'), 'alert', 'Missing: a, c.'],
  ['coverage-misspelled', covering('all.jsonl', { 'covered-id': 'di' }), 'error', '`di`'],
  ['platform-full', { type: 'platform', queue: 'done', run: 'echo 2' }, 'ok', 'holds 2'],
  [
    'platform-short',
    { type: 'platform', queue: 'done', run: 'echo 1' },
    'alert',
    'recorded 2 as sent and the platform holds 1',
  ],
  ['platform-mute', { type: 'platform', queue: 'done', run: 'true' }, 'error', 'no count'],
  ['platform-down', { type: 'platform', queue: 'done', run: 'echo 9; exit 7' }, 'error', 'exit 7'],
  ['command-content', { type: 'command', run: 'test -f ids.jsonl' }, 'ok', 'exited with 0'],
  ['command-alarmed', { type: 'command', run: 'echo Feed is empty; exit 1' }, 'alert', 'Feed is empty'],
  ['command-missing', { type: 'command', run: './nothing.sh' }, 'error', 'exit 127'],
  ['command-hanging', { type: 'command', run: 'sleep 60', timeout: '0.1s' }, 'error', 'was stopped'],
];

let world: World;
let result: Awaited<ReturnType<typeof check>>;

beforeAll(async () => {
  world = await startWorld();
  world.remote.commit({ 'growing.jsonl': rows('a'), 'draining.jsonl': rows('a', 'b') }, { date: hoursAgo(80) });
  world.remote.commit({ 'growing.jsonl': rows('a', 'b'), 'draining.jsonl': rows('b') }, { date: hoursAgo(40) });
  const dated = ['prompt', 'slow', 'stuck', 'done', 'absent', 'garbled'].map((name) => [name, queue(name, 'at')]);
  world.remote.commit({
    ...config({
      queues: {
        ...Object.fromEntries(dated),
        misspelled: queue('stuck', 'att'),
        growing: queue('growing'),
        draining: queue('draining'),
      },
      checks: Object.fromEntries(CASES.map(([name, settings]) => [name, settings])),
    }),
    'prompt.jsonl': late(19),
    'slow.jsonl': late(21),
    'stuck.jsonl': late(49),
    'done.jsonl': late(100),
    'garbled.jsonl': '<html>Bad gateway</html>\n',
    'growing.jsonl': rows('a', 'b', 'c'),
    'draining.jsonl': rows('b', 'c', 'd'),
    'ids.jsonl': rows('a', 'b', 'c'),
    'all.jsonl': rows('c', 'b', 'a'),
    'some.jsonl': rows('b'),
    '.holdfast/ledger/torn/2026-01.jsonl': '{"job":',
    ...effects('done', 5, sent('head'), sent('other')),
    ...effects('once', 2, abandoned('digest-12')),
    ...ledger(
      succeeded('post', 73, { sent: 2 }),
      succeeded('post', 71, { sent: 0, liked: 4 }),
      failed('poll', 3),
      ...[2, 1].map((hours) => failed('poll', hours, { stage: 'fetch', exitCode: 22 })),
    ),
    ...scheduled(world, 'late', '0 6 * * *', [[36, 'success']]),
    ...scheduled(world, 'dead', '0 6 * * *', [[50, 'success']]),
    ...scheduled(world, 'off', '0 6 * * *', [[1, 'success']], 'disabled_inactivity'),
  });
  result = await check(await world.laptop(), [], { GH_TOKEN: world.token });
});

afterAll(() => world.close());

test.each(CASES.map(([name, , level, words]) => [name, level, words]))(
  '%s is %s, and says "%s"',
  (name, level, words) => {
    expect([result.levels[name], result.said[name]]).toEqual([level, expect.stringContaining(words)]);
  },
);

test('keys in doubt are checked unasked, with the command that settles them', () => {
  expect(result.levels).toMatchObject({ 'held:once': 'alert', 'held:done': 'ok', rescues: 'ok' });
  expect(result.said['held:once']).toContain('holdfast queue resolve once digest-12 --as sent');
});

test('from a terminal it exits 1, and tells nobody else', () => {
  expect(result.code).toBe(1);
  expect(world.api.issues).toEqual([]);
});

test('an old commit is judged without GitHub or a platform, and one that does not exist is a wrong call', async () => {
  const laptop = await world.laptop();
  world.api.calls = [];

  const { levels } = await check(laptop, ['--at', 'HEAD~1'], { GH_TOKEN: world.token });
  const unknown = await laptop.cli(['check', '--at', 'nowhere']);

  expect(levels).toMatchObject({ 'command-content': 'alert', 'lag-49h': 'error' });
  expect(Object.keys(levels).filter((name) => /^(schedule|platform|rescues)/.test(name))).toEqual([]);
  expect(world.api.calls).toEqual([]);
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('nowhere is not a commit') });
});
