import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { commit, everythingPublished, ledgerOf, rivalWinsNextPush } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test("the job's commits keep their messages and authors through a rebase", async () => {
  const world = await freshWorld();
  rivalWinsNextPush(world, { 'rows.jsonl': rows('rival') });
  const run = `${append('a')}; ${commit('First')} --author 'Agent <agent@example.com>'; ${append('b')}`;

  await world.run({ run, message: 'The rest', author: 'Bot <bot@example.com>' });

  expect(world.remote.git('log', '-3', '--format=%an: %s')).toBe('Bot: The rest\nAgent: First\nRival: Rival commit');
  expect(world.remote.read('rows.jsonl')).toBe(rows('rival', 'a', 'b'));
});

test("the ledger row lands beside the job's commits when nobody else has pushed", async () => {
  const world = await freshWorld();

  await world.run({ run: `${append('a')}; ${commit('Mine')}; holdfast report sent=1` });

  expect(world.remote.subjects()).toContain('Mine');
  expect(ledgerOf(world)).toMatchObject([{ ok: true, report: { sent: 1 } }]);
});

test.each([
  ['a secret', 'echo "$KEY" > x', { 'secret-env': 'KEY=unwanted' }],
  ['a file outside `paths`', 'echo unwanted > x', { paths: 'rows.jsonl' }],
  ['a file that is too large', '(echo unwanted; seq 9999) > x', {}],
])('%s that was committed and deleted again is in no history', async (_name, write, inputs) => {
  const world = await freshWorld();
  world.git.rules.maxFileBytes = 20_000;

  const { code } = await world.run({
    run: `${write}; ${commit('Add')}; rm x; ${append('a')}; ${commit('Tidy')}`,
    ...inputs,
  });

  expect([code, world.remote.read('rows.jsonl')]).toEqual([0, rows('a')]);
  expect(everythingPublished(world)).not.toContain('unwanted');
});

test('a job that leaves the branch fails, and its tree does not replace the branch', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a') });

  const { code, summary } = await world.run({
    run: `git switch -q --orphan pages; echo hi > index.html; ${commit('Publish')}`,
  });

  expect(code).toBe(1);
  expect(summary).toMatch(/left main for pages.*Set aside/s);
  expect(world.remote.files().filter((path) => !path.startsWith('.holdfast/'))).toEqual(['README.md', 'rows.jsonl']);
  expect(ledgerOf(world)).toMatchObject([{ reason: 'left-branch' }]);
});

test('what it committed before it left is set aside once', async () => {
  const world = await freshWorld();

  const { log } = await world.run({ run: `${append('a')}; ${commit('Mine')}; git switch -qc next; echo b > b.txt` });

  expect(log.match(/(?<=Set aside.*: )\S.*?(?=\.\nTo land)/g)).toEqual(['rows.jsonl, b.txt']);
});

test('rows that the job pushed by itself are not replayed once they are consumed', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const gate = `${job.env.RUNNER_TEMP}/consumed`;
  const step = job.start({
    run: `${append('a')}; ${commit('Mine')}; git push -q origin main; echo sent-it
      until [ -e ${gate} ]; do sleep 0.05; done; ${append('b')}`,
  });
  await step.waitFor('sent-it');
  world.remote.commit({ 'rows.jsonl': '' });
  job.write({ [gate]: '' });

  expect((await step.post()).code).toBe(0);
  expect(world.remote.read('rows.jsonl')).toBe(rows('b'));
});

test('conflict markers that the job left never land', async () => {
  const world = await freshWorld({ 'note.txt': 'old\n' });
  const run = `echo one > note.txt; git stash -q; echo two > note.txt; ${commit('Two')}; git stash pop || true`;

  const { code, summary } = await world.run({ run });

  expect([code, world.remote.read('note.txt')]).toEqual([1, 'old\n']);
  expect(summary).toContain('conflict in note.txt');
});
