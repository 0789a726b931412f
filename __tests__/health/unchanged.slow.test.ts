import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import type { World } from '../rig/world.js';
import { checksOf } from './scenarios.js';
import { check, hoursAgo } from './seeds.js';

const workflow = (inputs: string) => ({
  '.github/workflows/scrape.yml': `on: push\njobs:\n  scrape:\n    uses: acme/holdfast/.github/workflows/run.yml@v1\n    with: { ${inputs} }\n`,
});

/** The commits of a scraper that writes only its run's id, one an hour up to now. */
function idleRuns(world: World, hours: number, branch = 'main'): void {
  for (let hour = hours - 1; hour >= 0; hour--)
    world.remote.commit({ 'run-id.txt': String(hour) }, { date: hoursAgo(hour), branch });
}

test('a shallow clone says what a full one does, and each check is proved', async () => {
  const world = await freshWorld({
    ...checksOf({
      stopped: { file: 'data/a.json', alert: '30h' },
      slow: { file: './data/b.json', warn: '10h' },
      any: { file: 'data/*.json', warn: '30h' },
      folder: { file: ':(glob)**/a.json', alert: '45h' },
    }),
  });
  const last = world.remote.commit({ 'data/a.json': '1' }, { date: hoursAgo(40) });
  world.remote.commit({ 'data/b.json': '1' }, { date: hoursAgo(25) });
  idleRuns(world, 24);
  const laptop = await world.laptop();
  await laptop.git('config', 'log.follow', 'true');

  const [shallow, full] = [await check(await world.job()), await check(laptop)];

  for (const { levels } of [shallow, full])
    expect(levels).toMatchObject({ stopped: 'alert', slow: 'warn', any: 'ok', folder: 'ok' });
  expect(full.said.stopped).toMatch(new RegExp(`data/a.json has not changed for 40h.*${last.slice(0, 12)}`, 's'));
  expect(shallow.said).toEqual(full.said);
  expect((await (await world.job()).cli(['check', '--prove'])).code).toBe(0);
  expect((await check(laptop, ['--at', 'HEAD~20'])).levels.stopped).toBe('ok');
});

test('history that is older than `alert` is not fetched', async () => {
  const world = await freshWorld({ ...checksOf({ data: { file: 'a.json', alert: '90m' } }), 'a.json': '1' });
  idleRuns(world, 12);
  const job = await world.job();

  expect((await check(job)).said.data).toContain('has not changed for at least 2h');
  expect(await job.git('rev-list', '--count', 'HEAD')).toBe('3');
});

test('a file on a data branch is judged there, whatever becomes of its copy on main', async () => {
  const inputs = { paths: 'a.json', 'data-branch': 'data' };
  const world = await freshWorld({
    ...checksOf({ data: { file: 'a.json', alert: '1d' } }),
    ...workflow('paths: a.json, data-branch: data'),
    'a.json': '0',
  });
  world.remote.commit({ 'a.json': '1\n' }, { branch: 'data', date: hoursAgo(30) });
  idleRuns(world, 5, 'data');

  expect((await check(await world.job())).said.data).toContain('has not changed for 30h');
  const { summary } = await world.run({ ...inputs, run: 'echo 2 > a.json' });

  expect(summary).toMatch(/\| scrape \|.*a.json last changed/);
  expect((await check(await world.job())).levels.data).toBe('ok');
});

test('a file that is missing is an error, unless a job names it and has had no time to write it', async () => {
  const world = await freshWorld(workflow('run: curl -o a.json'));
  const checks = { named: { file: 'a.json' }, overdue: { file: 'a.json', alert: '1h' }, misspelt: { file: 'a.jsno' } };
  world.remote.commit(checksOf(checks), { date: hoursAgo(2) });
  idleRuns(world, 1);

  expect((await check(await world.job())).levels).toMatchObject({ named: 'warn', overdue: 'alert', misspelt: 'error' });
});

test("a file on the job's own `branch` is judged there, by when it was committed", async () => {
  const world = await freshWorld({
    ...checksOf({ data: { file: 'a.json' } }),
    ...workflow('paths: a.json, branch: out'),
  });
  const run = 'echo 1 > a.json; git add a.json; git commit --date 2020-01-01T00:00:00Z -m Picked';

  await world.run({ run, branch: 'out' });

  expect([(await check(await world.job())).levels.data, world.api.issues]).toEqual(['ok', []]);
});
