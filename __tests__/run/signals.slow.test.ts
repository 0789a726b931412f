// Every output, headline and exit code says what happened.
import { expect, test } from '@jest/globals';
import { choose, issueStates } from '../alerts/listeners.js';
import { append, rows } from '../destinations/delivery/rows.js';
import { asRival, commit } from '../destinations/delivery/scenarios.js';
import { CONFIG, drain, freshQueue, hoursFromNow, jsonl, numbered } from '../effects/scenarios.js';
import { config } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';

test.each([
  ['`queue add`', `holdfast queue add posts '{"id":"new"}'`],
  ['its own push', `${append('new', 'posts.jsonl')}; ${commit('Add')}; git push -q origin main`],
])('a job that changes the branch through %s has `changed`', async (_name, run) => {
  const { world, job } = await freshQueue(['a']);

  const { outputs, summary } = await job.step({ run });

  expect(outputs).toMatchObject({ changed: 'true', outcome: 'pushed', sha: world.remote.tip() });
  expect(summary).toContain('watch: pushed 1 file to main');
});

test("a job that only pulls a rival's change has not", async () => {
  const world = await freshWorld();

  const { outputs } = await world.run({ run: `${asRival(world, append('rival'))}; git pull -q origin main` });

  expect(outputs).toMatchObject({ changed: 'false', outcome: 'unchanged' });
});

test.each([
  [`: > data.json; ${append('a')}`, 'watch could not land data.json; pushed 1 file to main'],
  ['holdfast check', 'watch found 1 check failing; nothing to commit'],
])('the headline of `%s` leads with what went wrong', async (run, headline) => {
  const world = await freshWorld({
    'data.json': '[1]',
    ...config({ checks: { own: { type: 'command', run: 'false' } } }),
  });

  const { log, summary } = await world.run({ run });

  expect(summary).toContain(`### ❌ ${headline}`);
  expect(log).toContain(`\n${headline}`.trim());
});

test.each([
  [29, ['open']],
  [8, []],
])('a gate that rejects %i rows in 30 opens the issues %j', async (rejected, issues) => {
  const gate = `[ $(tr -d r <<<"$HOLDFAST_KEY") -gt ${rejected} ] || exit 65`;
  const { world, job } = await freshQueue(numbered(30).reverse(), { queue: { gate, send: 'true' } });

  await job.step({ run: 'holdfast queue drain posts' });

  expect(issueStates(world)).toEqual(issues);
  if (issues.length > 0) await choose(world, /confirm/);
  expect(issueStates(world)).not.toContain('open');
});

test.each([
  ['first', ['exit 1', 'true']],
  ['last', ['true', 'exit 1']],
])('a leg that always fails, and ends %s, alerts although another of its name succeeds', async (_name, legs) => {
  const world = await freshWorld();
  const matrix = async (runId: number, runs: string[]) => {
    for (const run of runs) await world.run({ run, 'alert-after': '2' }, { runId });
    return issueStates(world);
  };

  expect([await matrix(2001, legs), await matrix(2002, legs), await matrix(2003, ['true', 'true'])]).toEqual([
    [],
    ['open'],
    ['closed'],
  ]);
  await matrix(2004, legs);
  expect(issueStates(world)).toEqual(['closed']);
});

test('`holdfast check` judges the remote, whatever has been repaired in the clone', async () => {
  const { world } = await freshQueue([{ id: 'a', at: hoursFromNow(-100) }], { queue: { 'not-before': 'at' } });
  const laptop = await world.laptop();
  laptop.write({ 'posts.jsonl': jsonl([{ id: 'a', at: hoursFromNow(5) }]) });

  expect(await laptop.cli(['check'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^alert +queue-lag:posts/),
    stderr: expect.stringContaining("ignore this clone's changes to posts.jsonl"),
  });
});

test('a slip in the key of `queue resolve` is named, and records nothing', async () => {
  const world = await freshWorld();
  const job = await world.job();
  await job.cli(['once', 'digest-1', '--', 'false']);
  const tip = world.remote.tip();

  const { code, stderr } = await job.cli(['queue', 'resolve', 'once', 'digets-1', '--as', 'sent']);

  expect({ code, stderr, tip: world.remote.tip() }).toEqual({
    code: 2,
    stderr: 'error: `once` has no key digets-1. Did you mean `digest-1`?\n',
    tip,
  });
});

test('a key of `pull-request` that is like none is not answered with a guess', async () => {
  const world = await freshWorld();

  const { errors } = await world.run({ run: 'true', paths: 'data', 'pull-request': 'push-to-fork: x' });

  expect(errors).toEqual([expect.stringMatching(/no key `push-to-fork`\. Expected one of labels, /)]);
});

test.each([
  ['a space after each comma', 'id, text\na, Hello there\n', { code: 0, bodies: ['{"id":"a","text":"Hello there"}'] }],
  [
    'a space before a quote',
    'id, text\na, "Hello"\n',
    { code: 2, bodies: [], stderr: expect.stringContaining('space between a separator and a quote') },
  ],
  [
    'a Markdown fence',
    '```csv\nid,text\na,Hello\n```\n',
    { code: 2, bodies: [], stderr: expect.stringContaining('Markdown fence') },
  ],
])("a queue's CSV with %s is read as meant, or the cause is named", async (_name, text, expected) => {
  const { platform, job } = await freshQueue([], { queue: { file: 'posts.csv' }, files: { 'posts.csv': text } });

  const result = await drain(job);

  expect({ ...result, bodies: platform.bodies.map((body) => body.trim()) }).toMatchObject(expected);
});

const SETTINGS = 'timezone: UTC\nqueues:\n  posts:\n    file: posts.jsonl\n    ready: { approved: true }\n';

test.each([
  ['CR line ends', SETTINGS.replaceAll('\n', '\r'), { code: 0 }],
  ['a no-break space after a key', SETTINGS.replace('file: ', 'file:\u00a0'), { code: 0 }],
  ['no-break spaces for its indent', SETTINGS.replaceAll('  ', '\u00a0\u00a0'), { code: 0 }],
  [
    'a no-break space inside a line',
    SETTINGS.replace(': true', ':\u00a0true'),
    { code: 2, stderr: expect.stringContaining('line 5: this line has a no-break space') },
  ],
])('a holdfast.yml with %s is read, or the cause is named', async (_name, text, expected) => {
  const world = await freshWorld({ [CONFIG]: text, 'posts.jsonl': rows('a') });

  expect(await (await world.laptop()).cli(['queue', 'status', 'posts'])).toMatchObject(expected);
});
