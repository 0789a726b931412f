import { expect, test } from '@jest/globals';
import { check } from '../health/seeds.js';
import { draft, drain, duringNextSend, freshDrafts, freshQueue, hoursFromNow, queue, statuses } from './scenarios.js';

test('a file that cannot be read is named, the rest go on, and it goes once it is corrected', async () => {
  const { world, platform, job } = await freshDrafts({
    'drafts/a.md': draft('title: Tides: a guide'),
    'drafts/b.md': Buffer.from('caf\xe9', 'latin1'),
    'drafts/c.md': 'x'.repeat(5 * 2 ** 20),
    'drafts/d.md': draft('id: e'),
    'drafts/e.md': draft('title: Fine'),
  });

  const { code, stderr } = await drain(job);

  expect([code, platform.posts]).toEqual([0, ['e']]);
  for (const words of [
    'a.md: line 2 is not valid YAML',
    'b.md: it is not UTF-8',
    'c.md: it is larger than 4 MB',
    'e.md: e repeats drafts/d.md',
  ])
    expect(stderr).toContain(`drafts/${words}`);
  expect((await drain(job)).stdout).toContain('4 files passed over');
  expect((await check(job)).said['queue-stalled:posts']).toContain('drafts/a.md: line 2');
  expect((await check(job)).levels['queue-stalled:posts']).toBe('alert');
  world.remote.commit({ 'drafts/a.md': draft('title: "Tides: a guide"') });
  await drain(job);
  expect(platform.posts).toEqual(['e', 'a']);
});

test("the job's own drafts count, committed or not, and a person's removal wins even during the drain", async () => {
  const files = Object.fromEntries(['a', 'b', 'c', 'd'].map((id) => [`drafts/${id}.md`, id]));
  const { world, platform } = await freshDrafts(files);
  duringNextSend(platform, async () => world.remote.commit({ 'drafts/d.md': null }));
  const run = `echo e > drafts/e.md; git add drafts; git commit -qm Draft
    echo f > drafts/f.md; echo edited > drafts/b.md; rm drafts/c.md
    echo private.md >> .git/info/exclude; echo private > drafts/private.md; holdfast queue drain posts`;

  expect((await world.run({ run })).code).toBe(0);

  expect(platform.bodies.map((row) => JSON.parse(row).body)).toEqual(['a', 'edited', 'e', 'f']);
});

test('drafts that a sparse checkout leaves out are still rows', async () => {
  const { platform, job } = await freshDrafts({ 'drafts/a.md': 'A' });
  await job.git('sparse-checkout', 'set', '.github');

  await drain(job);

  expect([job.read('drafts/a.md'), platform.posts]).toEqual([undefined, ['a']]);
});

test('drafts that a job proposes count only once they are merged', async () => {
  const { world, platform } = await freshQueue([], {
    queue: { file: 'drafts/*.md' },
    files: { 'drafts/old.md': 'Old' },
    settings: { 'state-branch': true },
  });
  const run = `echo New > drafts/written.md; holdfast queue add posts '{"id":"added"}'; holdfast queue drain posts`;

  await world.run({ run, paths: 'drafts/', 'pull-request': 'true' });

  expect(platform.posts).toEqual(['old']);
  expect(world.remote.files('holdfast/pr/watch')).toEqual(
    expect.arrayContaining(['drafts/added.md', 'drafts/written.md']),
  );
  expect(world.remote.files()).not.toContain('drafts/added.md');
});

test('drafts live on a data branch that main ignores', async () => {
  const { world, platform } = await freshDrafts({ '.gitignore': 'drafts/\n' });
  const inputs = { paths: 'drafts/', 'data-branch': 'data' };

  await world.run({ ...inputs, run: 'mkdir drafts; echo A > drafts/a.md; holdfast queue drain posts' });
  expect(platform.attempts).toEqual(['a']);
  await world.run({ ...inputs, run: `holdfast queue add posts '{"id":"b"}'; holdfast queue drain posts` });

  expect(platform.attempts).toEqual(['a', 'b']);
  expect(world.remote.files('data')).toEqual(expect.arrayContaining(['drafts/a.md', 'drafts/b.md']));
});

test('a pattern that has never matched warns, and is an empty queue', async () => {
  const { job } = await freshDrafts({ 'draft/a.md': 'A' });

  expect(await drain(job)).toMatchObject({ code: 0, stderr: expect.stringContaining('No file matches drafts/*.md') });
});

test('the checks see drafts', async () => {
  const { world } = await freshDrafts({ 'drafts/a.md': draft(`date: ${hoursFromNow(-21)}`) }, { 'not-before': 'date' });
  const laptop = await world.laptop();
  expect((await check(laptop)).levels['queue-lag:posts']).toBe('warn');

  world.remote.commit({ 'drafts/b.md': draft('date: 2026-01-01') });

  expect((await check(laptop)).levels['queue-lag:posts']).toBe('alert');
});

test('`add` writes a file for any id, says which rows wait, and replaces no file', async () => {
  const { world, job } = await freshDrafts({ 'drafts/Taken.md': draft('id: other') }, { ready: { approved: true } });
  const rows = [
    { id: 'launch', approved: true, body: 'Line\n---\nLine' },
    { id: '../../https://example.com/a?b', n: '007' },
    { id: 'taken' },
  ];

  const { code, stdout, stderr } = await queue(job, 'add', JSON.stringify(rows).slice(1, -1));

  expect([code, stderr]).toEqual([1, expect.stringContaining('taken would replace drafts/taken.md')]);
  expect(stdout).toMatch(/launch: added, to go out at .*\n.*a\?b: added, but `approved` is not set/);
  expect(world.remote.read('drafts/launch.md')).toBe(draft('id: launch\napproved: true', 'Line\n---\nLine'));
  expect(world.remote.files().filter((path) => path.startsWith('drafts/example-com-a-b-'))).toHaveLength(1);
  expect(await statuses(job)).toEqual({ launch: 'pending', [rows[1].id]: 'waiting', other: 'waiting' });
});

test('`add` says why not where the pattern asks more of a name', async () => {
  const { job } = await freshDrafts({}, { file: 'drafts/*-[0-9].md' });

  const { code, stderr } = await queue(job, 'add', '{"id":"a"}');

  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('would match drafts/*-[0-9].md; write the file yourself'),
  ]);
});

test('`realign` changes only the times of ready drafts, to slots within the hours, and keeps a strict order', async () => {
  const files = (a: string, b: string, c: string) => ({
    'drafts/a.md': `\uFEFF---\r\nok: true # Mona\r\ndate: '${a}' # soon\r\n---\r\nText\r\n`,
    'drafts/b.md': draft(`date: ${b}\nok: yes`),
    'drafts/c.json': `\n{ "ok": true,\n  "date": "${c}" }\n`,
    'drafts/d.md': draft('date: 2099-01-01'),
  });
  const settings = { file: 'drafts/*.{md,json}', 'not-before': 'date', ready: { ok: true }, order: 'strict' };
  const limits = { slots: ['06:00', '12:00'], hours: '08:00-22:00', 'per-run': 2 };
  const { world, job } = await freshQueue([], {
    queue: { ...settings, ...limits },
    settings: { timezone: 'UTC' },
    files: files('2099-01-01 02:00', '2099-01-01', '2099-01-01 03:00'),
  });

  expect((await queue(job, 'realign')).stdout).toContain('Moved 3 rows.');

  const expected = files('2099-01-01T12:00:00Z', '2099-01-01T11:59:59Z', '2099-01-02T12:00:00Z');
  expect(Object.keys(expected).map((path) => world.remote.read(path))).toEqual(Object.values(expected));
  expect((await queue(job, 'realign')).stdout).toContain('Moved 0 rows.');
});

test('where every file is an index.md, its folder is the id', async () => {
  const files = { 'posts/one/index.md': 'One', 'posts/two/index.md': 'Two' };
  const { world, platform, job } = await freshDrafts(files, { file: 'posts/*/index.md' });

  await queue(job, 'add', '{"id":"zero"}');
  await drain(job);

  expect([platform.posts, world.remote.read('posts/zero/index.md')]).toEqual([
    ['one', 'two', 'zero'],
    '---\nid: zero\n---\n',
  ]);
});

test.each([draft('title: A: b'), draft('aproved: true'), 'Drafts go here.'])(
  'a folder that is down to %j still takes and sends a good draft',
  async (only) => {
    const { platform, job } = await freshDrafts(
      { 'drafts/only.md': only },
      { ready: { approved: true }, 'not-before': 'date' },
    );
    expect((await drain(job)).code).toBe(0);

    await queue(job, 'add', '{"id":"good","approved":true,"date":"2026-01-01"}');
    await drain(job);

    expect(platform.posts).toEqual(['good']);
  },
);

test('`add` refuses a row that could not be read back', async () => {
  const { job } = await freshDrafts({});

  const { code, stderr } = await queue(job, 'add', JSON.stringify({ id: 'big', notes: 'x'.repeat(40_000) }));

  expect([code, stderr]).toEqual([1, expect.stringContaining('big cannot be a file: its front matter is longer')]);
});

test('a proposed draft waits for its merge even where `paths` has only a part of the pattern', async () => {
  const scene = { queue: { file: 'drafts/**/*.md' }, settings: { 'state-branch': true } };
  const { world, platform } = await freshQueue([], scene);
  const run = 'mkdir -p drafts/agent; echo New > drafts/agent/a.md; holdfast queue drain posts';

  const { code } = await world.run({ run, paths: 'drafts/agent/', 'pull-request': 'true' });

  expect([code, platform.attempts]).toEqual([0, []]);
});

test("a data branch with other files in the drafts' folder does not hide them", async () => {
  const { world } = await freshDrafts({ 'drafts/a.md': draft('date: 2026-01-01') }, { 'not-before': 'date' });
  const run = 'echo 1 > drafts/views.csv; holdfast queue status posts > /dev/null';
  await world.run({ run, paths: 'drafts/views.csv', 'data-branch': 'data' });

  const { stdout } = await queue(await world.laptop(), 'status', '--data-branch', 'data');

  expect([stdout, world.api.issues[0]?.title]).toEqual([
    expect.stringContaining('1 sendable'),
    expect.stringContaining('oldest due row'),
  ]);
});
