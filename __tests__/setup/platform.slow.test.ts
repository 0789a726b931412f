// What `doctor` and the template know of GitHub's limits and policies.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { freshWorld } from '../rig/fresh.js';
import type { Files, World } from '../rig/world.js';

const SHA = '0123456789abcdef0123456789abcdef01234567';

const workflow = ({
  on = 'workflow_dispatch',
  uses = 'acme/holdfast/.github/workflows/run.yml@v1',
  inputs = 'run: ./scrape.sh',
  more = '',
}) => ({
  '.github/workflows/scrape.yml': `on: ${on}\npermissions: write-all\njobs:\n  scrape:\n    uses: ${uses}\n    with: { ${inputs} }\n    secrets: { heartbeat-url: 'https://example.com/ping' }\n${more}`,
});
const otherJob = (lines: string) => workflow({ more: `  other:\n    runs-on: ubuntu-24.04\n${lines}` });
const answers = (route: string, body: object) => (world: World) => {
  world.api.onCall = ({ path }) => (path.endsWith(route) ? { body } : undefined);
};
const isPrivate = (world: World) => Object.assign(world.api.repository, { private: true });
const EVERY_20_MINUTES = workflow({ on: "{ schedule: [{ cron: '7,27,47 * * * *' }] }" });

async function diagnose(files: Files, arrange?: (world: World) => unknown) {
  const world = await freshWorld(files);
  world.api.workflows.push({ id: 1, path: '.github/workflows/scrape.yml', name: 'Scrape', state: 'active' });
  arrange?.(world);
  const { stdout } = await (await world.laptop()).cli(['doctor'], { env: { GH_TOKEN: world.personalToken } });
  return stdout.match(/(error|warning): .*\n {2}Fix: .*/g) ?? [];
}

test.each<[string, Files, RegExp, ((world: World) => unknown)?]>([
  ['vercel.json', { ...workflow({}), 'vercel.json': '{}' }, /^warning: Vercel.*Ignored Build Step/s],
  [
    "Vercel's deployments",
    workflow({}),
    /^warning: Vercel/,
    answers('/deployments', [{ id: 1, creator: { login: 'vercel[bot]' } }]),
  ],
  [
    'crons that cost more than a private repository has',
    EVERY_20_MINUTES,
    /^warning: .*at least 2,160 minutes/,
    isPrivate,
  ],
  [
    "a self-hosted runner under another owner's run.yml",
    workflow({ uses: 'other/holdfast/.github/workflows/run.yml@v1', inputs: 'run: x, runs-on: self-hosted' }),
    /self-hosted.*fork of your own/s,
  ],
  [
    'a policy of pinned actions',
    workflow({}),
    /pinned to a commit.*full commit SHA/s,
    answers('/actions/permissions', { enabled: true, sha_pinning_required: true }),
  ],
  [
    "a watchdog in the jobs' group",
    workflow({ inputs: 'run: holdfast check' }),
    /^warning: .*waits in the group holdfast/,
  ],
  [
    'a ruleset against deletion',
    workflow({ inputs: 'run: x, paths: data, pull-request: true' }),
    /^error: .*cannot be deleted.*holdfast\/\*\*/s,
    (world) => Object.assign(world.git.rules, { noRewrites: true }),
  ],
  [
    'a key that the parser does not know, as a warning',
    otherJob('    future-key: 1\n    steps: [{ run: x }]\n'),
    /^warning: .*`future-key`/,
  ],
])('it finds %s', async (_name, files, says, arrange = undefined) => {
  expect(await diagnose(files, arrange)).toEqual([expect.stringMatching(says)]);
});

test.each<[string, Files]>([
  ['a frequent cron in a public repository', EVERY_20_MINUTES],
  ['a Vercel project that skips builds', { ...workflow({}), 'vercel.json': '{"ignoreCommand":"./skip.sh"}' }],
  ["a self-hosted runner under the owner's own run.yml", workflow({ inputs: 'run: x, runs-on: self-hosted' })],
  ['a watchdog in a group of its own', workflow({ inputs: 'run: holdfast check, group: watchdog' })],
  [
    '`background`, `wait` and `cache-mode`',
    otherJob(
      '    cache-mode: read\n    steps:\n      - { id: server, run: x, background: true }\n      - wait: server\n',
    ),
  ],
])('it is quiet about %s', async (_name, files) => {
  expect(await diagnose(files)).toEqual([]);
});

test('the template fits the free minutes of a private repository, and can be pinned to a commit', async () => {
  const world = await freshWorld();
  const laptop = await world.laptop();
  await laptop.cli(['init', 'scrape', 'post', 'watchdog', '--uses', `acme/holdfast@${SHA}`]);

  expect((await laptop.cli(['doctor'])).stdout).toMatch(/^0 errors, 0 warnings/);
  expect(parse(laptop.read('.github/workflows/scrape.yml') ?? '').on.schedule).toEqual([{ cron: '7 * * * *' }]);
  expect((await laptop.sh("grep -rh 'uses:' .github | grep -cvE '@[0-9a-f]{40}' || true")).stdout).toBe('0\n');
});

test("the template's watchdog and admin form wait behind no job, and its alerts quote no log", () => {
  const read = (file: string) => parse(readFileSync(`template/.github/${file}`, 'utf8'));
  const jobs = ['watchdog', 'admin'].flatMap((name) =>
    Object.values<{ with?: { group?: string }; concurrency?: { group: string } }>(read(`workflows/${name}.yml`).jobs),
  );

  expect(jobs.map((job) => job.with?.group ?? job.concurrency?.group ?? 'holdfast')).toEqual([
    'holdfast-watchdog',
    'holdfast-page',
    'holdfast-admin',
  ]);
  expect(read('holdfast.yml').alerts).toBeUndefined();
});
