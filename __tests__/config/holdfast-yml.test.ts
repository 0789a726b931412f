import { expect, test } from '@jest/globals';
import { parseSettings } from '../../src/config/parse.js';
import { freshWorld } from '../rig/fresh.js';

const parse = (yaml: string) => parseSettings(Buffer.from(yaml), 'holdfast.yml');

/** Whatever follows is on line 4. */
const QUEUE = 'queues:\n  posts:\n    file: posts.jsonl\n    ';

test('a queue needs only its file, and then has no limits', () => {
  expect(parse(`${QUEUE}per-day:`).queues.posts).toEqual({
    file: 'posts.jsonl',
    enabled: true,
    id: 'id',
    order: 'attempts',
    slots: [],
    'max-attempts': 5,
    'stop-after': 3,
    timeout: 300_000,
    'on-doubt': 'hold',
  });
});

test.each(['', '# nothing yet\n', 'queues:\n'])('%j means the defaults', (yaml) => {
  expect(parse(yaml)).toMatchObject({ writer: 'ci', timezone: 'UTC', queues: {} });
});

test('a file from Windows, with bare times and an anchor, is read as it was meant', () => {
  const yaml =
    '\uFEFFqueues:\r\n  a: &all\r\n    file: .\\state\\a.csv\r\n    slots: [8:00, 12:30]\r\n  b:\r\n    <<: *all\r\n';

  expect(parse(yaml).queues.b).toMatchObject({ file: 'state/a.csv', slots: ['08:00', '12:30'] });
});

test.each([
  ['# jobs\nqeues: {}', 'line 2: `qeues` is not a known key. Did you mean `queues`?'],
  [`${QUEUE}per_day: 5`, 'line 4: `queues.posts.per_day` is not a known key. Did you mean `per-day`?'],
  [`${QUEUE}notBefore: at`, 'line 4: `queues.posts.notBefore` is not a known key. Did you mean `not-before`?'],
  [
    `${QUEUE}fresh:\n      field: a\n      witin: 3d`,
    'line 6: `queues.posts.fresh.witin` is not a known key. Did you mean `within`?',
  ],
  [
    'budgets:\n  account: { perday: 5 }',
    'line 2: `budgets.account.perday` is not a known key. Did you mean `per-day`?',
  ],
  [`${QUEUE}per-run: six`, 'line 4: `queues.posts.per-run` is "six". Expected a whole number.'],
  [`${QUEUE}per-run: 0`, 'line 4: `queues.posts.per-run` is 0. Expected a whole number of at least 1.'],
  [`${QUEUE}timeout: 30`, 'line 4: `queues.posts.timeout` is 30. Expected a duration such as 90s'],
  [`${QUEUE}slots:\n      - '08:00'\n      - 8pm`, 'line 6: `queues.posts.slots.1` is "8pm". Expected a time of day'],
  [`${QUEUE}on-doubt: resend`, 'line 4: `queues.posts.on-doubt` is "resend". Expected hold or retry.'],
  [
    `${QUEUE}budget: acount\nbudgets: { account: { per-day: 1 } }`,
    'line 4: `queues.posts.budget` is "acount", which is not in `budgets`. Did you mean `account`?',
  ],
  [`${QUEUE}hours: 8am-10pm`, 'line 4: `queues.posts.hours` is "8am-10pm". Expected two different times of day'],
  [`${QUEUE}hours: 8:00-08:00`, 'line 4: `queues.posts.hours` is "8:00-08:00". Expected two different times of day'],
  [`${QUEUE}hours: 8:00 – 22:00\n    slots: [7:00]`, 'line 4: `queues.posts.hours` holds none of the `slots`'],
  [`${QUEUE}order: deadline`, 'line 4: `queues.posts.order` is "deadline", which needs `fresh`'],
  [`${QUEUE}enabled: no`, 'line 4: `queues.posts.enabled` is "no". Expected true or false.'],
  [`${QUEUE}ready: approved`, 'line 4: `queues.posts.ready` is "approved". Expected fields and their values'],
  [`${QUEUE}ready: { approved }`, 'line 4: `queues.posts.ready` is {}. Expected fields and their values'],
  [`${QUEUE}ready: { a: [b] }`, 'line 4: `queues.posts.ready.a` is ["b"]. Expected text, a number, true or false.'],
  [
    'queues:\n  posts: { file: "*.md" }',
    'line 2: `queues.posts.file` is "*.md". Expected one file, or a folder and a pattern',
  ],
  [
    'queues:\n  posts: { file: a/*.csv }',
    'line 2: `queues.posts.file` is "a/*.csv". Expected one file, or a folder and a pattern',
  ],
  [`${QUEUE}file: again.jsonl`, 'line 4: Map keys must be unique'],
  ['queues:\n\tposts: {}', 'line 2: Tabs are not allowed'],
  ['queues:\n  posts:\n    send: ./send', 'line 2: `queues.posts.file` is missing.'],
  ['queues:\n  posts:\n    file: ../posts.jsonl', 'line 3: `queues.posts.file` is "../posts.jsonl". Expected a path'],
  ['queues:\n  once: { file: a.csv }', 'line 2: `queues.once` cannot be a name.'],
  ['queues:\n  - file: a.csv', 'line 1: `queues` is [{"file":"a.csv"}]. Expected keys and values.'],
  ['timezone: Tokyo', 'line 1: `timezone` is "Tokyo". Expected an IANA time zone'],
  ['checks:\n  lag:\n    type: queue_lag', 'line 3: `checks.lag.type` is "queue_lag".'],
  [
    `${QUEUE}\nchecks:\n  lag: { type: queue-lag, queue: posts, wran: 20h }`,
    'line 6: `checks.lag.wran` is not a known key. Did you mean `warn`?',
  ],
])('%j is refused: %s', (yaml, says) => {
  expect(() => parse(yaml)).toThrow(`holdfast.yml, ${says}`);
});

test('a command names every mistake at once, and exits 2', async () => {
  const world = await freshWorld({ '.github/holdfast.yaml': `${QUEUE}sned: ./send\nwriter: laptop\n` });

  const { code, stderr } = await (await world.job()).cli(['queue', 'drain', 'posts']);

  expect(code).toBe(2);
  expect(stderr).toContain(
    '.github/holdfast.yaml, line 4: `queues.posts.sned` is not a known key. Did you mean `send`?',
  );
  expect(stderr).toContain('.github/holdfast.yaml, line 5: `writer` is "laptop". Expected ci or anywhere.');
});
