import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import type { World } from '../rig/world.js';

const workflow = (inputs: string) => `on: workflow_dispatch
permissions: write-all
jobs:
  post:
    uses: acme/holdfast/.github/workflows/run.yml@v1
    with: { run: holdfast once digest -- post, ${inputs} }
`;
const PROPOSES = 'paths: data, pull-request: true';
const MERGES = 'paths: data, pull-request: "auto-merge: rebase"';

async function diagnose(inputs: string, config: string, arrange: (world: World) => unknown, isAdmin = true) {
  const world = await freshWorld({ '.github/workflows/post.yml': workflow(inputs), '.github/holdfast.yml': config });
  arrange(world);
  const env = { GH_TOKEN: isAdmin ? world.personalToken : world.token };
  const { stdout } = await (await world.laptop()).cli(['doctor'], { env });
  return stdout.match(/(error|warning): .*\n {2}Fix: .*/g) ?? [];
}

const rules = (changes: object) => (world: World) => Object.assign(world.git.rules, changes);
const pulls = (changes: object) => (world: World) => Object.assign(world.pulls, changes);
const STRICT = rules({ ruleset: ['main'], signatures: ['main'] });

test.each(['ruleset', 'protect'])('on a main under `%s`, it names the lines that a poster needs', async (rule) => {
  expect(await diagnose('', '', rules({ [rule]: ['main'] }))).toEqual([
    expect.stringMatching(/^error: main takes no direct push.*`pull-request: true` and `paths`.*`data-branch: data`/s),
    expect.stringMatching(/^error: main refuses the push that claims.*`state-branch: true`/s),
  ]);
});

test.each([
  [PROPOSES, 'state-branch: true'],
  ['paths: data, data-branch: data', ''],
])('it is quiet once they are there: %s', async (inputs, config) => {
  expect(await diagnose(inputs, config, STRICT)).toEqual([]);
});

test.each<[string, string, (world: World) => unknown, RegExp]>([
  ['`sign: false`', 'sign: false', rules({ classicSignatures: ['main'] }), /^error.*Remove `sign: false`/s],
  ['a rebase that would drop signatures', MERGES, STRICT, /^error.*`auto-merge: squash`/s],
  ['auto-merge that is off', MERGES, pulls({ allowAutoMerge: false }), /^error.*--enable-auto-merge/s],
  [
    'the setting for pull requests',
    PROPOSES,
    pulls({ actionsMayOpen: false }),
    /^error.*Allow GitHub Actions to create/s,
  ],
  ['a rule on the state branch', '', rules({ ruleset: ['holdfast/state'] }), /^error.*Leave holdfast\/state out/s],
])('it names %s', async (_name, inputs, arrange, expected) => {
  expect(await diagnose(inputs, 'state-branch: true', arrange)).toEqual([expect.stringMatching(expected)]);
});

test('it says so when the token may not read that setting', async () => {
  expect(await diagnose(PROPOSES, 'state-branch: true', STRICT, false)).toEqual([
    expect.stringMatching(/^warning: Only an administrator can see/),
  ]);
});
