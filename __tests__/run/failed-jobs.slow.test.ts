// A job that fails gets round no rule, and a green retry ends no alert while something is still owed.
import { expect, test } from '@jest/globals';
import { MINUTE } from '../../src/system/time/duration.js';
import { choose, issueStates } from '../alerts/listeners.js';
import { freshTerminal } from '../cli/terminal.js';
import { append, rows } from '../destinations/delivery/rows.js';
import { filesInArtifact } from '../destinations/delivery/scenarios.js';
import { CONFIG, events, freshQueue } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

const NO_BAD_ROW = '! grep -q bad rows.jsonl';

test.each([
  ['bad', rows('first')],
  ['good', rows('first', 'good')],
])("`validate` judges a failed job's %s row, without the files that will not land", async (id, landed) => {
  const world = await freshWorld({ 'rows.jsonl': rows('first'), 'notes.txt': 'old\n' });
  const run = `${append(id)}; echo half > notes.txt; echo half > new.txt; exit 3`;

  const { outputs, job } = await world.run({
    run,
    validate: `grep -qx old notes.txt && [ ! -e new.txt ] && ${NO_BAD_ROW}`,
  });

  expect({ rows: world.remote.read('rows.jsonl'), stage: outputs.stage, code: outputs['exit-code'] }).toEqual({
    rows: landed,
    stage: 'run',
    code: '3',
  });
  expect(filesInArtifact(world, outputs['artifact-id']).includes('tree/rows.jsonl')).toBe(id === 'bad');
  expect(job.read('new.txt')).toBe('half\n');
});

test('the post step has `validate` judge the rows of a job that was cancelled', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('first') });
  const step = (await world.job()).start({ run: `${append('bad')}; echo Ready$?; sleep 60`, validate: NO_BAD_ROW });
  await step.waitFor('Ready0');

  await step.cancel();
  await step.post();

  expect(world.remote.read('rows.jsonl')).toBe(rows('first'));
});

test('`validate` sees tracked files outside `paths` as the branch has them, and the job keeps its own', async () => {
  const world = await freshWorld({ 'src/value': '1\n', 'test/expected': '1\n' });

  const { outputs, job } = await world.run({
    paths: 'src/',
    run: 'echo 2 | tee src/value > test/expected',
    validate: 'cmp src/value test/expected',
  });

  expect({ stage: outputs.stage, landed: world.remote.read('src/value'), onDisk: job.read('test/expected') }).toEqual({
    stage: 'validate',
    landed: '1\n',
    onDisk: '2\n',
  });
});

test('a run that is killed during `validate` still sets aside what that was not shown', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('first') });

  const { outputs } = await world.run({
    run: `${append('a')}; echo half > new.txt; exit 1`,
    validate: 'kill -9 $PPID',
  });

  expect(filesInArtifact(world, outputs['artifact-id'])).toEqual(
    expect.arrayContaining(['tree/new.txt', 'tree/rows.jsonl']),
  );
});

test.each([
  ['', []],
  ['.', []],
  [CONFIG, ['a', 'b']],
])('with `paths: %s`, a job that lifts the limits in holdfast.yml has %j sent', async (paths, posts) => {
  const { world, platform, job } = await freshQueue(['a', 'b'], { queue: { ready: { approved: true } } });

  const { code } = await job.step({
    paths,
    run: `sed -i '/ready:/d; /approved:/d' ${CONFIG}; holdfast queue drain posts`,
  });
  await world.run({ run: 'holdfast queue drain posts' });

  expect({ code, posts: platform.posts }).toEqual({ code: posts.length > 0 ? 0 : 1, posts });
});

test.each([
  [/To land/, 'paid for\n'],
  [/To discard/, undefined],
])('what `once` wrote in a failed run keeps the alert open until a person chooses %s', async (label, notes) => {
  const world = await freshWorld();
  const write = `holdfast once notes -- 'echo paid for > notes.md'`;
  await world.run({ run: `${write}; exit 1` });

  expect(await world.run({ run: write })).toMatchObject({ code: 0 });
  expect(issueStates(world)).toEqual(['open']);
  await choose(world, label);

  expect({ notes: world.remote.read('notes.md'), issues: issueStates(world) }).toEqual({ notes, issues: ['closed'] });
});

test('to land such a file does not end the alert of a job that has yet to succeed', async () => {
  const world = await freshWorld();
  await world.run({ run: `holdfast once notes -- 'echo paid for > notes.md'; exit 1` });

  await choose(world, /To land/);

  expect({ notes: world.remote.read('notes.md'), issues: issueStates(world) }).toEqual({
    notes: 'paid for\n',
    issues: ['open'],
  });
});

test('a file that the retry writes again keeps no alert open', async () => {
  const world = await freshWorld();
  const run = 'date > data.txt; holdfast once post -- echo 42 > id.txt; date > after.txt';
  await world.run({ run: `${run}; exit 1` });

  await world.run({ run });

  expect(issueStates(world)).toEqual(['closed']);
});

test("a failed job's alert names what landed", async () => {
  const world = await freshWorld();

  await world.run({ run: `${append('a', 'seen.jsonl')}; exit 1` });

  expect(world.api.issues[0]?.body).toContain('This landed all the same: seen.jsonl.');
});

test("`once` has what is left of the job's time", async () => {
  const world = await freshWorld();

  await world.run({ timeout: '45m', run: 'holdfast once agent -- true' });

  const [{ timestamp, deadline = '' }] = events(world, 'once');
  expect(Math.round((Date.parse(deadline) - Date.parse(timestamp)) / (5 * MINUTE)) * 5).toBe(45);
});

test('a tag that was refused is tried again, and its alert stays until it is there', async () => {
  const world = await freshWorld();
  const tagged = (id: string) => world.run({ run: append(id), tag: `data-${id}` });
  world.git.rules.protectedTags = ['data-1'];
  await tagged('1');

  expect({ code: (await tagged('2')).code, issues: issueStates(world) }).toEqual({ code: 1, issues: ['open'] });
  world.git.rules.protectedTags = [];
  await tagged('3');

  expect({ tagged: world.remote.read('rows.jsonl', 'data-1'), issues: issueStates(world) }).toEqual({
    tagged: rows('1'),
    issues: ['closed'],
  });
});

test('a refused tag is given up when the job has no `tag` any more', async () => {
  const world = await freshWorld();
  world.git.rules.protectedTags = ['v1'];
  await world.run({ run: append('a'), tag: 'v1' });

  expect({ code: (await world.run({ run: 'true' })).code, issues: issueStates(world) }).toEqual({
    code: 0,
    issues: ['closed'],
  });
});

test.each(['echo 1.0 > VERSION', 'echo $GITHUB_RUN_ATTEMPT > BUILD'])(
  'a release that does `%s` is green when it is re-run after main has moved',
  async (run) => {
    const world = await freshWorld();
    const first = await world.run({ run, tag: 'v1.0' });
    world.remote.commit({ 'later.txt': 'later\n' });

    const again = await world.run({ run, tag: 'v1.0' }, { runId: first.job.runId, attempt: 2 });

    const { sha } = first.outputs;
    expect({ code: again.code, sha: again.outputs.sha, tag: world.remote.tip('v1.0^{}') }).toEqual({
      code: 0,
      sha,
      tag: sha,
    });
  },
);

test("a re-run is still red over somebody else's tag", async () => {
  const world = await freshWorld();
  world.remote.git('tag', '-a', '-m', 'v1.0', 'v1.0', 'main^');

  expect(await world.run({ run: 'true', tag: 'v1.0' }, { attempt: 2 })).toMatchObject({ code: 1 });
});

test('a key is not sent again in a job whose own push has removed its record', async () => {
  const { world, platform } = await freshQueue([]);
  const send = (key: string) => `holdfast once ${key} -- ${platform.send}`;
  await world.run({ run: send('earlier') });
  const purge = 'git pull -q origin main; git rm -qr .holdfast; git commit -qm Clean; git push -q origin main';

  await world.run({ run: [send('now'), purge, send('earlier'), send('now')].join('; ') });

  expect(platform.attempts).toEqual(['earlier', 'now']);
});

test('a green retry does not end the alert about rows that `validate` refused', async () => {
  const world = await freshWorld();
  await world.run({ run: `${append('posted')}; exit 1`, validate: 'test -s summary.json' });
  await world.run({ run: 'true' });
  expect(issueStates(world)).toEqual(['open']);

  await choose(world, /To land/);

  expect([world.remote.read('rows.jsonl'), ...issueStates(world)]).toEqual([rows('posted'), 'closed']);
});

test('a later step does not land a link that `validate` refused', async () => {
  const world = await freshWorld();
  const job = await world.job();
  await job.step({ run: 'ln -s README.md link', validate: 'false' });

  await job.step({ job: 'second', run: append('a') });

  expect(world.remote.files()).not.toContain('link');
});

test('in a terminal, what changes outside `paths` while `validate` runs is kept', async () => {
  const { laptop } = await freshTerminal();
  const run = () =>
    laptop.cli(['run', '--paths', 'rows.jsonl', '--validate', 'echo mine > notes.md', '--', append('a')]);

  expect([(await run()).code, laptop.read('notes.md'), (await run()).code]).toEqual([0, 'mine\n', 0]);
});
