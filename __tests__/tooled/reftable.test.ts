import { delimiter, dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { commit } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

/** Gitea's package brings a git that is new enough. */
async function reftableJob() {
  const world = await freshWorld({ 'rows.jsonl': rows('first'), 'notes.txt': 'one\n' });
  const job = await world.job({ depth: 0 });
  job.env.PATH = [dirname(process.env.GITEA ?? ''), job.env.PATH].join(delimiter);
  expect(await job.sh('git refs migrate --ref-format=reftable')).toMatchObject({ code: 0 });
  return { world, job };
}

test('a result and a claim land', async () => {
  const { world, job } = await reftableJob();

  const { code } = await job.step({ run: `holdfast once digest -- true; ${append('a')}` });

  expect({ code, rows: world.remote.read('rows.jsonl') }).toEqual({ code: 0, rows: rows('first', 'a') });
});

test('conflict markers from a stash do not land', async () => {
  const { world, job } = await reftableJob();
  const run = `echo two > notes.txt; git stash -q; echo three > notes.txt; ${commit('Three')}; git stash pop || git reset -q; git reset -q HEAD^`;

  await job.step({ run });

  expect(world.remote.read('notes.txt')).toBe('one\n');
});

test('what a job pushed before it broke the clone is not brought back', async () => {
  const { world, job } = await reftableJob();
  await job.step({ run: `${append('a')}; ${commit('Add a')}; git push -q origin main; echo '[broken' >> .git/config` });
  world.remote.commit({ 'rows.jsonl': rows('first') });

  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBe(rows('first'));
});
