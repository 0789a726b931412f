import { expect, test } from '@jest/globals';
import { CONFIG } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { tagged } from '../delivery/scenarios.js';
import { pullStates } from '../pull-request/scenarios.js';
import { adding, FILE, idle, ON_DATA, PROPOSING, runDeclared } from './scenarios.js';

test.each([
  [false, [expect.stringContaining('state-branch')]],
  [true, []],
])(
  'with `state-branch: %s`, the first `report` of a job that proposes warns only if it is not kept',
  async (on, expected) => {
    const world = await freshWorld({ [CONFIG]: `state-branch: ${on}\n` });

    const { code, warnings } = await runDeclared(world, { ...PROPOSING, run: 'holdfast report articles=0' });

    expect([code, warnings]).toEqual([0, expected]);
  },
);

test.each(['the job undoes its work', 'main gets the same work'])(
  'a run that only closes its pull request, because %s, says so and reports no change',
  async (cause) => {
    const world = await freshWorld({ [FILE]: rows('first') });
    await runDeclared(world, adding('a', PROPOSING));
    const result = cause.startsWith('main') ? rows('first', 'a') : rows('first');
    if (cause.startsWith('main')) world.remote.commit({ [FILE]: result });

    const run = `printf '${result}' > ${FILE}`;
    const { code, outputs, log, summary } = await runDeclared(world, { ...PROPOSING, run });

    expect([code, pullStates(world)]).toEqual([0, ['1 closed']]);
    expect(outputs).toMatchObject({ outcome: 'unchanged', changed: 'false', sha: world.remote.tip() });
    expect(log + summary).toMatch(/closed/i);
  },
);

test('`tag` makes no tag until the data branch has begun', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const place = { ...ON_DATA, tag: 'v1\n+latest' };

  const { code } = await runDeclared(world, idle(place));
  expect([code, world.remote.branches(), world.remote.refs('refs/tags')]).toEqual([0, ['main'], []]);

  await runDeclared(world, adding('a', place));
  expect([tagged(world, 'v1'), tagged(world, 'latest')]).toEqual(Array(2).fill(world.remote.tip('data')));
});
