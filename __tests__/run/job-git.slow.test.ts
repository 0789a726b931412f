import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import {
  asRival,
  commit,
  everythingPublished,
  filesInArtifact,
  rescuedRun,
} from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import { startPlatform } from '../rig/platform.js';

const CLEAR = 'find . -mindepth 1 -maxdepth 1 ! -name .git -exec rm -rf {} +; mkdir site; date +%N > site/index.html';

test.each([
  ['clears its folder', CLEAR],
  ['clears its folder and commits', `${CLEAR}; ${commit('Rebuild')}`],
  ['clears its folder and pushes', `${CLEAR}; ${commit('Rebuild')}; git push -q origin main`],
  ['clears its folder, amends and forces', `${CLEAR}; ${commit('Rebuild')} --amend; git push -qf origin main`],
  [
    'forces a new history',
    `git checkout -q --orphan new; ${CLEAR}; ${commit('Rebuild')}; git branch -M main; git push -qf origin main`,
  ],
])('a job that %s does not erase the record of what was sent', async (_name, run) => {
  const world = await freshWorld();
  const platform = await startPlatform(world);
  const once = { run: `holdfast once k -- '${platform.send}'` };
  await world.run(once);

  const { code, warnings } = await world.run({ run, paths: 'site' });
  await world.run(once);

  expect(platform.posts).toEqual(['k']);
  expect([code, warnings.join()]).toEqual([0, expect.stringContaining('.holdfast/')]);
  expect(world.remote.files()).toContain('site/index.html');
});

test('nor does a job that forces its own claim off the branch', async () => {
  const world = await freshWorld();
  const platform = await startPlatform(world);
  const inputs = { run: `holdfast once k -- '${platform.send}'; git push -qf origin main` };

  await world.run(inputs);
  await world.run(inputs);

  expect(platform.posts).toEqual(['k']);
});

test('the commits of a job whose `pull --rebase` stopped are saved, and no marker ever lands', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('first') });
  const run = `${append('a')}; ${commit('Row')}; echo done > report.txt; ${commit('Report')}
    ${asRival(world, append('rival'))}; git pull -q --rebase origin main`;

  const { code, errors, job } = await world.run({ run });
  const applied = [...errors.join('\n').matchAll(/^ +holdfast (recover --apply \S+)/gm)].map(([, call = '']) =>
    call.split(' '),
  );
  const env = { GH_TOKEN: world.token };
  for (const call of applied) expect((await job.cli(call, { env })).code).toBe(0);
  const [marked] = JSON.parse((await job.cli(['recover', '--json'], { env })).stdout);
  const forced = await job.cli(['recover', '--apply', marked.id, '--prefer', 'rescue'], { env });

  expect([code, world.remote.read('report.txt')]).toEqual([1, 'done\n']);
  expect(world.remote.read('rows.jsonl')).toBe(rows('first', 'rival', 'a'));
  expect(forced).toMatchObject({ code: 1, stderr: expect.stringContaining('conflict markers') });
  expect(await job.git('status', '--untracked-files=no')).toMatch(/^On branch main.*nothing to commit/s);
});

test('markers that the job committed are withheld, while a page that only shows some lands', async () => {
  const world = await freshWorld({ 'note.txt': 'old\n' });
  const run = `echo job > note.txt; ${commit('Mine')}; ${asRival(world, 'echo rival > note.txt')}
    git pull -q --no-rebase origin main || ${`(${commit('Merge')})`}`;

  const merged = await world.run({ run });
  const scraped = await world.run({ run: "printf '<<<<<<< HEAD\\n=======\\n>>>>>>> theirs\\n' > tutorial.md" });

  expect([merged.code, world.remote.read('note.txt')]).toEqual([1, 'rival\n']);
  expect([scraped.code, world.remote.read('tutorial.md')]).toEqual([0, expect.stringContaining('<<<<<<< HEAD')]);
});

test.each([
  ['reset --hard', 'git reset -q --hard origin/main'],
  [
    'fetch, reset and gc',
    'git fetch -q origin main; git reset -q --hard origin/main; git reflog expire --expire=now --all; git gc -q --prune=now',
  ],
])('rows that wait in rescues survive a job that begins with %s', async (_name, tidy) => {
  const world = await freshWorld({ 'rows.jsonl': '' });
  const inputs = (id: string) => ({ run: `${tidy}; ${append(id)}` });

  for (const id of ['1', '2', '3']) expect((await rescuedRun(world, inputs(id))).outputs.outcome).toBe('rescued');
  await world.run(inputs('4'));

  expect(world.remote.read('rows.jsonl')).toBe(rows('1', '2', '3', '4'));
});

test("a job that pulls on top of a waiting rescue does not take the rival's rows for its own", async () => {
  const world = await freshWorld({ 'theirs.jsonl': '' });
  await rescuedRun(world, { run: append('a') });
  const run = `${asRival(world, append('rival', 'theirs.jsonl'))}; git pull -q --rebase origin main
    ${asRival(world, ': > theirs.jsonl')}; ${append('b')}`;

  await rescuedRun(world, { run });
  await world.run({ run: 'true' });

  expect([world.remote.read('rows.jsonl'), world.remote.read('theirs.jsonl')]).toEqual([rows('a', 'b'), '']);
});

test('rows that wait in a rescue survive a reset that a rebase follows', async () => {
  const world = await freshWorld({ 'rows.jsonl': '' });
  await rescuedRun(world, { run: append('1') });
  const run = `git reset -q --hard origin/main; ${append('2')}; ${commit('Row')}
    ${asRival(world, 'touch other')}; git pull -q --rebase origin main`;

  await rescuedRun(world, { run });
  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBe(rows('1', '2'));
});

test('what `--no-commit` leaves lands, and a repository that the job only fetched goes nowhere', async () => {
  const world = await freshWorld({ 'mistake.txt': '1\n' });
  const run = `git init -q ../private; (cd ../private; echo unwanted > a; ${commit('Private')})
    git fetch -q ../private main:private; git revert --no-commit HEAD`;

  const { code, warnings } = await world.run({ run }, { depth: 0 });

  expect([code, warnings, world.remote.files(), world.artifacts.all]).toEqual([0, [], ['README.md'], []]);
});

test('going back to the branch spares what it ignores, and what is outside `paths`', async () => {
  const world = await freshWorld({ '.gitignore': '.env\n' });
  const job = await world.job();
  job.write({ '.env': 'unwanted\n' });
  const run = 'git switch -qc pages; git rm -q .gitignore; echo mine > README.md; echo 1 > index.html';

  const { code } = await job.step({ run, paths: ':!README.md' });

  expect([code, job.read('.env'), job.read('README.md')]).toEqual([1, 'unwanted\n', 'mine\n']);
  expect(everythingPublished(world)).toContain('index.html');
  expect(everythingPublished(world)).not.toContain('unwanted');
});

test('an amended tip lands as a new commit', async () => {
  const world = await freshWorld({ 'note.txt': 'one\n' });
  world.remote.commit({ 'note.txt': 'two\n' });

  const { code } = await world.run({ run: 'echo three > note.txt; git commit -qa --amend -m Again' }, { depth: 0 });

  expect([code, world.remote.read('note.txt')]).toEqual([0, 'three\n']);
});

test('what the job left in the stash or in another worktree is saved and named, without its secrets', async () => {
  const world = await freshWorld();
  const run = `echo 1 > stashed.txt; echo "$KEY" > key.txt; git stash -qu
    git worktree add -q -b side ../side; (cd ../side; echo 2 > aside.txt; ${commit('Side')})`;

  const { code, warnings, outputs } = await world.run({ run, 'secret-env': 'KEY=sesame-4711' });

  expect(code).toBe(0);
  expect(warnings.join('\n')).toMatch(
    /from branch side in artifact.*aside\.txt.*from the stash in artifact.*stashed\.txt/s,
  );
  expect(filesInArtifact(world, outputs['artifact-id'])).toEqual(
    expect.arrayContaining(['tree/aside.txt', 'tree/stashed.txt']),
  );
  expect(everythingPublished(world)).not.toContain('sesame');
});
