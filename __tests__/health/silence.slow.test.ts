import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { hoursLater, issueStates, webhookIn } from '../alerts/listeners.js';
import { append } from '../destinations/delivery/rows.js';
import { archivedRun } from '../destinations/delivery/scenarios.js';
import { freshQueue, jsonl, numbered, passHours, queue } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import { check, failed, hoursAgo, ledger } from './seeds.js';

const DRAIN = { run: 'holdfast queue drain posts' };
const GATE = `[[ $HOLDFAST_KEY == good* ]] || exit 65`;

test('a gate that refuses everything alerts until rows are sent again', async () => {
  const { world } = await freshQueue(numbered(5), { queue: { gate: GATE } });

  await world.run(DRAIN);
  await world.run(DRAIN);
  expect(world.api.issues).toMatchObject([{ state: 'open', title: expect.stringContaining('rejected 5 rows') }]);

  world.remote.commit({ 'posts.jsonl': jsonl([...numbered(5), ...numbered(4, 'good'), ...numbered(5, 'later')]) });
  await world.run(DRAIN);
  expect(issueStates(world)).toEqual(['closed']);
});

test('or until a person has settled each of its rejections', async () => {
  const { world, job } = await freshQueue(numbered(5), { queue: { gate: GATE } });
  await world.run(DRAIN);
  const level = async () => (await check(job)).levels['rejected:posts'];

  await queue(job, 'resolve', 'r1', '--as', 'pending');
  world.remote.commit({ 'posts.jsonl': jsonl(['r1', 'r2']) });
  expect(await level()).toBe('alert');
  await queue(job, 'resolve', 'r2', '--as', 'rejected');
  expect(await level()).toBe('ok');
});

test('a queue without times that has never sent alerts after three days', async () => {
  const { world } = await freshQueue(['a', 'b'], { queue: { send: 'exit 75' } });
  await world.run(DRAIN);
  passHours(world, 71);
  await world.run(DRAIN);
  expect(world.api.issues).toEqual([]);

  passHours(world, 2);
  await world.run(DRAIN);

  expect(world.api.issues).toMatchObject([{ title: expect.stringContaining('2 due rows, and has sent none') }]);
});

test('a watchdog finds a queue that nothing has ever drained', async () => {
  const { world } = await freshQueue([]);
  world.remote.commit({ 'posts.jsonl': jsonl(['a']) }, { date: hoursAgo(80) });
  world.remote.commit({ other: '1' });

  expect((await check(await world.job())).levels['queue-stalled:posts']).toBe('alert');
});

test.each([
  ['drain posts', 'ok'],
  ['drain "posts"', 'ok'],
  ['drain posts-digest', 'alert'],
])('beside a weekly `%s`, a row of posts that has waited 80 hours is %s', async (command, level) => {
  const { world } = await freshQueue([]);
  const jobs = { post: { 'runs-on': 'ubuntu-latest', steps: [{ run: `holdfast queue ${command}` }] } };
  const weekly = JSON.stringify({ on: { schedule: [{ cron: '7 8 * * 1' }] }, jobs });
  world.remote.commit({ 'posts.jsonl': jsonl(['a']) }, { date: hoursAgo(80) });
  world.remote.commit({ '.github/workflows/weekly.yml': weekly });

  expect((await check(await world.job())).levels['queue-stalled:posts']).toBe(level);
});

test('a job that has only ever reported zero alerts', async () => {
  const world = await freshWorld();
  const inputs = { run: 'holdfast report articles=0' };

  await world.run(inputs);
  await world.run(inputs, hoursLater(73));

  expect(world.api.issues).toMatchObject([{ title: expect.stringContaining('has produced nothing') }]);
});

test('a malformed row is an annotation and a line in the summary', async () => {
  const { world } = await freshQueue(['a'], { files: { 'posts.jsonl': `${jsonl(['a'])}{"id":\n` } });

  const { code, warnings, summary } = await world.run(DRAIN);

  expect([code, warnings.join(), summary]).toEqual([
    0,
    ...Array(2).fill(expect.stringContaining('posts.jsonl, line 2')),
  ]);
});

test("a leg of a matrix does not end its sibling's incident, and a later run does", async () => {
  const world = await freshWorld();

  for (const runId of [7, 8]) for (const run of ['exit 1', 'true']) await world.run({ run }, { runId });
  expect(issueStates(world)).toEqual(['open']);

  await world.run({ run: 'true' }, { runId: 8, attempt: 2 });
  expect(issueStates(world)).toEqual(['closed']);
});

test('nor when another job has written over what the failing leg told, and only the ledger knows', async () => {
  const world = await freshWorld();
  await world.run({ run: 'exit 1' }, { runId: 7 });
  const earlier = structuredClone(world.api.issues);
  await archivedRun(world, { run: 'exit 1' }, { runId: 8 });
  Object.assign(world.api.issues[0], earlier[0]);

  await world.run({ run: 'true' }, { runId: 8 });

  expect(world.api.issues[0]).toMatchObject({ state: 'open', title: expect.stringContaining('watch failed') });
});

test('a failure is told again although the lagging list still shows the issue that has just been closed', async () => {
  const world = await freshWorld();
  const { inputs, events } = await webhookIn(world);
  await world.run({ ...inputs, run: 'exit 1' });
  const frozenAt = Date.now();
  world.api.onCall = () => void Object.assign(world.api, { listLagMs: Date.now() - frozenAt });

  for (const run of ['true', 'exit 1']) await world.run({ ...inputs, run });

  expect(events()).toEqual(['opened', 'resolved', 'opened']);
});

test('a failure is told again, and stays open, although no run could record that the last one ended', async () => {
  const world = await freshWorld();
  const { inputs, events } = await webhookIn(world);
  await world.run({ ...inputs, run: 'exit 1' });
  world.git.onPush = ({ refs }) => (refs.includes('refs/holdfast/notes/incidents') ? 'error-500' : undefined);

  for (const run of ['true', 'true', 'exit 1']) await world.run({ ...inputs, run });
  await world.run({ ...inputs, run: 'true' }, { workflow: 'other.yml' });

  expect(events()).toEqual(['opened', 'resolved', 'opened']);
  expect(issueStates(world)).toEqual(['open']);
});

test('an issue that nothing else remembers is closed by the very next run, although the list lags', async () => {
  const world = await freshWorld();
  const next = await world.job();
  world.api.listLagMs = 9000;

  await archivedRun(world, { run: append('a') });
  await next.step({ run: 'true' });

  expect(issueStates(world)).toEqual(['closed']);
});

test('the status of a job that writes another branch says that its records were not read', async () => {
  const scrape = { uses: 'acme/holdfast/.github/workflows/run.yml@v1', with: { run: 'true', branch: 'data' } };
  const world = await freshWorld({ '.github/workflows/scrape.yml': stringify({ on: 'push', jobs: { scrape } }) });
  world.remote.git('branch', 'data', 'main');
  world.remote.commit(ledger(failed('scrape', 1)), { branch: 'data' });
  const laptop = await world.laptop();

  expect((await laptop.cli(['status'])).stdout).toMatch(/scrape .* not read: recorded on branch data/);
  expect((await laptop.cli(['status', '--branch', 'data'])).stdout).toMatch(/scrape .* failed at run/);
});

test("`ledger` and `check` read the remote's tip, in a clone that is behind and has a commit of its own", async () => {
  const world = await freshWorld();
  const laptop = await world.laptop();
  await laptop.git('commit', '--allow-empty', '-m', 'Mine');
  world.remote.commit(ledger(failed('scrape', 3), failed('scrape', 2), failed('scrape', 1)));

  expect((await laptop.cli(['ledger'])).stdout).toMatch(/^3 failures/);
  expect((await check(laptop)).levels['failures:scrape']).toBe('alert');
});
