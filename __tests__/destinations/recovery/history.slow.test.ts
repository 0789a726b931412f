import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { rescuedRun } from '../delivery/scenarios.js';

test('a generated file that a failed job half rewrote is not blended with the old one', async () => {
  const world = await freshWorld({ 'fires.csv': 'id,size\n1,10\n2,20\n' });

  await world.run({ run: "printf 'id,size\\n3,30\\n' > fires.csv; exit 1", generated: 'fires.csv' });

  expect(world.remote.read('fires.csv')).toBe('id,size\n1,10\n2,20\n');
});

test.each([
  ['rows', 'temps.csv', '19\n', '19\n20\n'],
  ['values', 'count.json', '{"n":5}', '{"n":6}'],
])('a run warns when it keeps two equal %s as one', async (_name, path, before, after) => {
  const world = await freshWorld({ [path]: before });
  const job = await world.job();
  world.remote.commit({ [path]: after });
  job.write({ [path]: after });

  const { code, warnings } = await job.step();

  expect([code, world.remote.read(path)]).toEqual([0, after]);
  expect(warnings.join()).toContain(`${path}, and it is kept once`);
});

test.each([
  ['with `run`', (text: string) => ({ run: `echo ${text} > snapshot.json` })],
  ['without `run`', () => ({})],
])('every rescued snapshot gets a commit with its message and date, %s', async (_name, inputsFor) => {
  const world = await freshWorld({ 'snapshot.json': '0\n' });
  for (const text of ['1', '2', '3', '4']) {
    const job = await world.job();
    const inputs = { ...inputsFor(text), generated: 'snapshot.json', message: `Snapshot ${text}` };
    if (!('run' in inputs)) job.write({ 'snapshot.json': `${text}\n` });
    // Git's dates count whole seconds.
    await job.sh('sleep 1');
    world.git.rules.protect = text === '4' ? [] : ['main'];
    await job.step(inputs);
  }

  const log = world.remote.git('log', '--format=%at %H %s', '--grep=Snapshot', 'main').split('\n').sort();
  const commits = log.map((line) => line.split(' '));
  expect(commits.map(([, sha, , number]) => [number, world.remote.read('snapshot.json', sha)])).toEqual(
    ['1', '2', '3', '4'].map((text) => [text, `${text}\n`]),
  );
  expect(new Set(commits.map(([date]) => date)).size).toBe(4);
  expect(world.remote.read('snapshot.json')).toBe('4\n');
});

test('a rescue whose pull request was updated and then merged is settled', async () => {
  const world = await freshWorld();
  const branch = (await rescuedRun(world, { run: append('a') })).outputs['rescue-branch'];
  world.remote.commit({ other: '1' });
  const person = await world.laptop();
  await person.sh(`git switch -q ${branch}; git merge -q --no-edit main; git push -q origin HEAD
    git switch -q main; git merge -q --no-ff --no-edit ${branch}; git push -q origin main`);
  world.remote.commit({ 'rows.jsonl': '' });

  const { warnings } = await world.run({ run: 'true' });

  expect([warnings, world.remote.rescues(), world.remote.read('rows.jsonl')]).toEqual([[], [], '']);
  expect(world.api.issues.map(({ state }) => state)).toEqual(['closed']);
});

test("on a protected branch the job's own `generated` is recovered, and nobody is told to wait for the rest", async () => {
  const world = await freshWorld();
  const options = { env: { GITHUB_REF_PROTECTED: 'true' } };
  const generated = 'incidents.json';

  const covered = await rescuedRun(world, { run: 'echo 1 > incidents.json', generated }, options);
  const uncovered = await rescuedRun(world, { run: 'echo 1 > page.html', generated }, options);
  await world.run({ run: 'true', generated }, options);

  expect([world.remote.read('incidents.json'), world.remote.read('page.html')]).toEqual(['1\n', undefined]);
  expect(covered.errors.join()).toContain('will land it');
  expect(uncovered.errors.at(-1)).toMatch(/not all land by itself: page\.html.*holdfast recover --apply/s);
});

test('protection is looked up on the repository that is written', async () => {
  const world = await freshWorld();
  const options = { env: { GITHUB_REPOSITORY: 'acme/code', GITHUB_REF_PROTECTED: 'false' } };
  const inputs = { 'alert-issue': 'false' };
  await rescuedRun(world, { ...inputs, run: `${append('a')}; echo evil > build.sh` }, options);
  world.api.onCall = ({ path }) =>
    path === '/repos/acme/data/branches/main' ? { body: { protected: true } } : undefined;

  await world.run({ ...inputs, run: 'true' }, options);

  expect([world.remote.read('rows.jsonl'), world.remote.read('build.sh')]).toEqual([rows('a'), undefined]);
});

test('a file that a push ruleset restricts is set aside, and the rest lands', async () => {
  const world = await freshWorld();
  world.git.rules.restrictedPath = 'policy/my rules.yml';

  const { code, errors } = await world.run({ run: `${append('a')}; mkdir policy; echo 1 > 'policy/my rules.yml'` });

  expect([code, world.remote.read('rows.jsonl')]).toEqual([1, rows('a')]);
  expect(errors.join()).toMatch(/my rules\.yml was withheld.*File path is restricted.*Set aside in artifact/);
});

test('an artifact is found although the first upload of its run used up a name', async () => {
  const world = await freshWorld();
  world.git.rules.readOnly = true;
  const taken = { status: 409, body: { code: 'already_exists', msg: 'an artifact with this name already exists' } };
  const replies = [taken];
  world.artifacts.onCall = () => replies.shift();
  await world.run({ run: append('a') });
  world.git.rules.readOnly = false;

  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
});
