import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { doctor } from '../../src/setup/doctor.js';
import { expression } from '../rig/act/caller.js';

const HEAD = `on: { workflow_dispatch: {} }\npermissions: { contents: write, issues: write, actions: read }\n`;
const CALLED = `${HEAD}jobs:
  agent:
    uses: acme/holdfast/.github/workflows/isolated.yml@v1
    with:
      run: ./agent.sh
      paths: drafts/
      validate: ./lint.sh
      budget: model
      then: holdfast queue drain posts
    secrets:
      then-secret-env: A=${expression('secrets.A')}
`;
const TWO_STEPS = `${HEAD}concurrency: { group: holdfast, queue: max }
jobs:
  work:
    runs-on: ubuntu-24.04
    permissions: { contents: read, actions: read }
    cache-mode: read
    outputs: { id: "${expression('steps.agent.outputs.artifact-id')}" }
    steps:
      - uses: actions/checkout@v7
      - { id: agent, uses: acme/holdfast@v1, with: { land: false, paths: drafts/, run: ./agent.sh } }
  land:
    needs: work
    if: ${expression('!cancelled()')}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - { uses: acme/holdfast@v1, with: { result: "${expression('needs.work.outputs.id')}", paths: drafts/ } }
`;

async function diagnose(workflow: string): Promise<string[]> {
  const root = mkdtempSync(join(tmpdir(), 'holdfast-doctor-'));
  mkdirSync(join(root, '.github/workflows'), { recursive: true });
  writeFileSync(join(root, '.github/workflows/agent.yml'), workflow);
  writeFileSync(join(root, '.github/holdfast.yml'), 'budgets: { model: { count: cost, per-day: 5 } }\n');
  const found = await doctor(root, undefined, Date.now()).finally(() => rmSync(root, { recursive: true }));
  return found.map(({ level, what }) => `${level}: ${what}`);
}

test.each([CALLED, TWO_STEPS])('a sound untrusted job has no error, although it only reads (%#)', async (workflow) => {
  expect(await diagnose(workflow)).toEqual([]);
});

test.each([
  [CALLED, '      paths: drafts/\n', '', 'error: isolated.yml is given no `paths`'],
  [CALLED, ', actions: read', '', 'error: Job agent is not granted `actions: read`, without which no run starts'],
  [
    CALLED,
    './agent.sh',
    'holdfast once a -- ./post.sh',
    'error: Job agent is not trusted, so `holdfast once` is refused',
  ],
  [CALLED, './lint.sh', 'node drafts/lint.js', 'error: The `paths` of job agent cover drafts/lint.js'],
  [CALLED, 'drafts/', '.', 'error: The `paths` of job agent cover all of the code'],
  [CALLED, 'budget: model', 'budget: modle', 'error: Input `budget` is "modle"'],
  [CALLED, 'budget: model', 'runs-on: self-hosted', 'warning: Job agent is not trusted, and can leave things'],
  [CALLED, 'isolated.yml', 'run.yml', 'error: run.yml has no input `then`'],
  [CALLED, 'jobs:', 'concurrency: holdfast\njobs:', 'error: The group holdfast is also taken inside isolated.yml'],
  [
    TWO_STEPS,
    '    permissions: { contents: read, actions: read }\n',
    '',
    'error: Job work is not trusted, and its token can',
  ],
  [TWO_STEPS, '    cache-mode: read\n', '', 'warning: Job work is not trusted, and can write a cache'],
  [
    TWO_STEPS,
    'land: false',
    'land: false, alert-webhook: "https://example.com"',
    'cannot be used with `alert-webhook`',
  ],
  [TWO_STEPS, /^ {4}if: .*\n/m, '', 'error: Job land is skipped when work fails'],
  [TWO_STEPS, 'paths: drafts/ }', 'paths: notes/ }', 'error: Jobs work and land differ in `paths`'],
  [TWO_STEPS, /^ {2}land:.*/ms, '', 'error: Nothing lands the result of job work'],
  [TWO_STEPS, '      - { uses', '      - uses: actions/cache@v6\n      - { uses', 'error: Job land restores a cache'],
])('mistake %# is found', async (workflow, from, to, says) => {
  expect((await diagnose(workflow.replace(from, to))).join('\n')).toContain(says);
});
