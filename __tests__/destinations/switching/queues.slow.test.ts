import { expect, test } from '@jest/globals';
import { submit } from '../../cli/scenarios.js';
import { CONFIG, drain, freshQueue, statuses } from '../../effects/scenarios.js';
import { append, rows } from '../delivery/rows.js';
import { adding, declare, idle, openIssues, paste, runDeclared } from './scenarios.js';

const QUEUE = 'posts.jsonl';
const ON_DATA = { paths: QUEUE, 'data-branch': 'data' };
const OTHER = { workflow: 'other.yml' };
const DRAIN = { run: 'holdfast queue drain posts' };

/** The job has added the row `c` to main's `a` and `b`, on its data branch. */
async function queueOnData() {
  const scene = await freshQueue(['a', 'b']);
  await runDeclared(scene.world, adding('c', ON_DATA, QUEUE));
  return scene;
}

test('`queue add` in the admin form adds to the data branch, and the row is sent', async () => {
  const { world, platform } = await queueOnData();

  const { code, log } = await submit(world, `holdfast queue add posts '{"id":"d"}'`);
  await runDeclared(world, { ...ON_DATA, ...DRAIN });

  expect([code, world.remote.read(QUEUE), platform.posts]).toEqual([0, rows('a', 'b'), ['a', 'b', 'c', 'd']]);
  expect([log, openIssues(world)]).toEqual([expect.stringContaining('pushed 1 file to data'), []]);
});

test('`queue status` in a terminal shows the rows of the data branch', async () => {
  const { world } = await queueOnData();

  expect(Object.keys(await statuses(await world.laptop()))).toEqual(['a', 'b', 'c']);
});

test("another workflow's drain sends the rows of the data branch, once", async () => {
  const { world, platform } = await queueOnData();

  const { code } = await drain(await world.job(OTHER));
  expect([code, platform.attempts]).toEqual([0, ['a', 'b', 'c']]);

  await runDeclared(world, { ...ON_DATA, ...DRAIN });
  expect(platform.attempts).toEqual(['a', 'b', 'c']);
});

test("a job that shares the queue's data branch, with other `paths`, drains the rows of that branch", async () => {
  const { world, platform } = await queueOnData();
  world.remote.commit({ [QUEUE]: rows('b', 'c') }, { branch: 'data' });

  const { code } = await runDeclared(world, { ...ON_DATA, ...DRAIN, paths: 'out' }, OTHER);

  expect([code, platform.attempts]).toEqual([0, ['b', 'c']]);
});

test("`queue add` writes main while the queue's job has yet to join another job's data branch", async () => {
  const { world } = await freshQueue(['a']);
  await runDeclared(world, adding('x', { ...ON_DATA, paths: 'log.jsonl' }, 'log.jsonl'), OTHER);
  declare(world, idle(ON_DATA));

  await submit(world, `holdfast queue add posts '{"id":"b"}'`);

  expect(world.remote.read(QUEUE)).toBe(rows('a', 'b'));
});

test('checks do not read the copy of a queue that was left on a branch which another job still writes', async () => {
  const { world } = await queueOnData();
  await runDeclared(world, adding('x', { ...ON_DATA, paths: 'log.jsonl' }, 'log.jsonl'), OTHER);
  world.remote.commit({ [QUEUE]: 'No row\n' }, { branch: 'data' });
  await runDeclared(world, idle({ paths: QUEUE }));
  await paste(world, /--discard files-of-data/);

  const { warnings } = await runDeclared(world, idle({ paths: QUEUE }));

  expect([warnings, openIssues(world)]).toEqual([[], []]);
});

test('a row that a person takes out on main is not sent, where the data branch has left the file alone', async () => {
  const { world, platform } = await freshQueue(['a', 'b']);
  const place = { ...ON_DATA, paths: `${QUEUE}\nlog.jsonl` };
  await runDeclared(world, adding('x', place, 'log.jsonl'));
  world.remote.commit({ [QUEUE]: rows('a') });

  const { code } = await runDeclared(world, { ...place, ...DRAIN });

  expect([code, platform.attempts, openIssues(world)]).toEqual([0, ['a'], []]);
});

test.each([
  ['--apply', ['a', 'c']],
  ['--discard', ['a', 'b', 'c']],
])('where both have changed the file, a drain stops at the removed row until %s is run', async (flag, sent) => {
  const { world, platform } = await queueOnData();
  world.remote.commit({ [QUEUE]: rows('a') });

  await runDeclared(world, { ...ON_DATA, ...DRAIN });
  expect(platform.attempts).toEqual(['a']);

  await paste(world, RegExp(`recover ${flag} `));
  const { code } = await runDeclared(world, { ...ON_DATA, ...DRAIN });

  expect([code, platform.attempts, openIssues(world)]).toEqual([0, sent, []]);
});

test('with the state branch, the line that settles a doubt works before the data branch has begun', async () => {
  const { world, platform } = await freshQueue(['a'], { settings: { 'state-branch': true } });
  const place = { ...ON_DATA, paths: 'out' };
  platform.treat = () => 'accept-and-drop';
  await runDeclared(world, { ...place, ...DRAIN });
  expect(world.remote.branches()).not.toContain('data');

  await paste(world, /queue resolve .*--as sent/);
  await runDeclared(world, { ...place, ...DRAIN });

  expect([platform.attempts, openIssues(world)]).toEqual([['a'], []]);
});

test('an error in the admin form is not masked where it repeats words of the pasted line', async () => {
  const { world } = await freshQueue(['a']);
  await runDeclared(world, idle({}));

  const { code, errors, summary } = await submit(world, 'holdfast queue status no-such-queue-anywhere');

  expect(code).not.toBe(0);
  expect([...errors, summary].join('\n')).not.toContain('***');
});

test.each([
  ['first', ['site', 'main']],
  ['second', ['main', 'site']],
])(
  'a job whose `branch` was cut before the state branch was turned on goes %s, and one key is sent',
  async (_name, order) => {
    const { world, platform } = await freshQueue([]);
    world.remote.git('branch', 'site', 'main');
    world.remote.commit({ [CONFIG]: `${world.remote.read(CONFIG)}state-branch: true\n` });
    const run = `holdfast once digest -- ${platform.send}; ${append('a')}`;

    for (const branch of order) {
      const inputs = branch === 'main' ? { run } : { run, branch };
      expect((await runDeclared(world, inputs, { workflow: `${branch}.yml` })).code).toBe(0);
    }

    expect(platform.attempts).toEqual(['digest']);
    expect(world.remote.files('site').filter((path) => path.startsWith('.holdfast/effects/'))).toEqual([]);
  },
);
