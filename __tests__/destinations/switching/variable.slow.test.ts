// The workflow says `data-branch: ${{ vars.DATA }}`, so only a run of the job is told the branch's name.
import { expect, test } from '@jest/globals';
import { drain, freshQueue } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { adding, declare, FILE, idle, ON_DATA, openIssues, PLAIN, paste } from './scenarios.js';

const VARIABLE = { 'data-branch': `\${{ vars.DATA }}` };

test.each([
  ['another branch', { ...PLAIN, 'data-branch': 'store' }, 'store'],
  ['nothing', PLAIN, 'main'],
])(
  'a job is offered its work once the variable names %s, though a second job has yet to run',
  async (_, place, branch) => {
    const world = await freshWorld({ [FILE]: rows('first') });
    for (const workflow of ['watch.yml', 'other.yml']) declare(world, idle({ ...PLAIN, ...VARIABLE }), { workflow });
    await world.run(adding('a', ON_DATA));

    expect((await world.run(adding('b', place))).errors.join()).toContain('data has newer versions');
    await paste(world, /--apply/);
    const { code } = await world.run(adding('b', place));

    expect([code, world.remote.read(FILE, branch), openIssues(world)]).toEqual([0, rows('first', 'a', 'b'), []]);
  },
);

test("another workflow's drain reads the queue on the branch that the variable names", async () => {
  const { world, platform } = await freshQueue(['a', 'b']);
  declare(world, idle({ paths: 'posts.jsonl', ...VARIABLE }));
  await world.run({ paths: 'posts.jsonl', 'data-branch': 'data', run: `sed -i 's/"b"/"c"/' posts.jsonl` });

  const { code } = await drain(await world.job({ workflow: 'other.yml' }));

  expect([code, platform.posts]).toEqual([0, ['a', 'c']]);
});

test('a job in another environment does not pass its value of the variable off as that of the first job', async () => {
  const { world, platform } = await freshQueue(['a', 'b']);
  declare(world, idle({ paths: 'posts.jsonl', ...VARIABLE }));
  const steps = [{ uses: 'acme/holdfast@v1', with: idle({ ...PLAIN, ...VARIABLE }) }];
  const staging = { on: 'push', jobs: { job: { environment: { name: 'staging' }, steps } } };
  world.remote.commit({ '.github/workflows/staging.yml': JSON.stringify(staging) });
  await world.run({ paths: 'posts.jsonl', 'data-branch': 'data', run: `sed -i 's/"b"/"c"/' posts.jsonl` });
  await world.run(adding('x', { ...PLAIN, 'data-branch': 'staged' }), { workflow: 'staging.yml' });

  const { code } = await drain(await world.job({ workflow: 'other.yml' }));

  expect([code, platform.posts]).toEqual([0, ['a', 'c']]);
});

test("a run warns if the variable's new value cannot be noted", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  declare(world, idle({ ...PLAIN, ...VARIABLE }));
  await world.run({ ...ON_DATA, run: 'exit 1' });
  world.git.onPush = ({ refs }) => (refs.includes('refs/holdfast/notes/places') ? 'error-500' : undefined);

  const { warnings } = await world.run(idle(PLAIN));

  expect(warnings).toEqual([expect.stringContaining("read this job's files on the wrong branch")]);
});
