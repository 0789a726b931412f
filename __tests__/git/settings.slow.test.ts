// Whatever a job or an earlier step does to git's settings and refs, Holdfast's own push goes where it should.
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { commit, rivalWinsNextPush } from '../destinations/delivery/scenarios.js';
import { freshPlatform, story } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

async function withDecoy() {
  const { world, platform } = await freshPlatform();
  const decoy = join(world.dir, 'decoy.git');
  world.remote.git('clone', '--quiet', '--bare', world.remote.dir, decoy);
  const dropping = await world.serve(() => 'drop');
  const env = { DECOY: decoy, ORIGIN: `${world.serverUrl}/acme/data`, PROXY: dropping.url };
  return {
    world,
    platform,
    job: await world.job({ env }),
    decoyTip: () => world.remote.git(`--git-dir=${decoy}`, 'rev-parse', 'main'),
  };
}

const BY_ANY_STEP = [
  'git config url.$DECOY.insteadOf $ORIGIN',
  'git config --global url.$DECOY.pushInsteadOf $ORIGIN',
  'git config --global url.ssh://git@127.0.0.1:1/.insteadOf $GITHUB_SERVER_URL/',
  'git remote set-url --push origin $DECOY',
  'git remote set-url --add origin $DECOY',
  'git config remote.origin.mirror true',
  'git config push.gpgSign true; git config push.pushOption ci.skip',
];
const BY_THE_JOB = [
  'git remote set-url origin $DECOY',
  'git remote remove origin',
  'git config http.proxy $PROXY',
  'git config http.$GITHUB_SERVER_URL/.extraheader ""; git config --add http.$GITHUB_SERVER_URL/.extraheader "Authorization: basic eDp5"',
  'git config protocol.allow never',
];

test.each([
  ...BY_ANY_STEP.map((change) => ['an earlier step', change]),
  ...[...BY_ANY_STEP, ...BY_THE_JOB].map((change) => ['the job', change]),
])('the result and a claim reach the branch after %s runs %s', async (who, change) => {
  const { world, platform, job, decoyTip } = await withDecoy();
  const before = decoyTip();
  if (who !== 'the job') await job.sh(change);

  const { code } = await job.step({
    run: `${who === 'the job' ? change : ''}\nholdfast once digest -- ${platform.send}; ${append('a')}`,
  });

  expect({ code, rows: world.remote.read('rows.jsonl'), events: story(world, 'once'), decoy: decoyTip() }).toEqual({
    code: 0,
    rows: rows('a'),
    events: ['claimed digest', 'sent digest'],
    decoy: before,
  });
});

test('what a job has pushed elsewhere still lands, also from the post step of `wrap`', async () => {
  const { world, job } = await withDecoy();
  const step = job.start({ wrap: 'true' });
  await step.main;

  await job.sh(`git remote set-url --push origin $DECOY; ${append('a')}; ${commit('Deploy')}; git push -q origin main`);
  await step.post();

  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
});

test('a job that turns signing on without a key does not keep its result off the branch', async () => {
  const world = await freshWorld();

  const { code, warnings } = await world.run({
    run: `git config commit.gpgsign true; git config gpg.program false; ${append('a')}`,
  });

  expect({ code, warnings, rows: world.remote.read('rows.jsonl') }).toEqual({
    code: 0,
    warnings: [expect.stringContaining('cannot sign')],
    rows: rows('a'),
  });
});

test('a tag named refs/heads/main is not the branch, also in a race', async () => {
  const world = await freshWorld();
  const tagged = world.remote.tip('refs/heads/main^');
  world.remote.git('update-ref', 'refs/tags/refs/heads/main', tagged);
  rivalWinsNextPush(world, { 'rival.txt': 'Rival' });

  const { code } = await world.run({ run: `git fetch -q --tags; ${append('a')}` });

  expect(world.remote.read('rival.txt')).toBe('Rival');
  expect({ code, rows: world.remote.read('rows.jsonl'), tag: world.remote.tip('refs/tags/refs/heads/main') }).toEqual({
    code: 0,
    rows: rows('a'),
    tag: tagged,
  });
});
