import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { doctor } from '../../src/setup/doctor.js';
import { expression } from '../rig/act/caller.js';
import { freshWorld } from '../rig/fresh.js';
import { blocksOf } from '../rig/manual.js';

const WINTER = Date.parse('2026-01-15T00:00:00Z');
const FILE = '.github/workflows/post.yml';
const SOUND = `on:
  schedule: [{ cron: '7 8,12 * * *' }]
permissions: { contents: write, issues: write, actions: read }
jobs:
  post:
    uses: acme/holdfast/.github/workflows/run.yml@v1
    with:
      run: holdfast queue drain posts
    secrets:
      heartbeat-url: ${expression('secrets.PING')}
`;
const config = (more = '') => `queues:\n  posts: { file: posts.jsonl, slots: ['08:00', '12:00'] }\n${more}`;
const edited = (from: string | RegExp, to: string) => ({ [FILE]: SOUND.replace(from, () => to) });
const withInput = (line: string) => edited('    secrets:', `      ${line}\n    secrets:`);
const dispatchable = (line: string) => ({
  [FILE]: withInput(line)[FILE].replace('permissions:', '  workflow_dispatch:\n$&'),
});
const proposing = (settings: string) => ({
  [FILE]: withInput(`pull-request: ${settings}\n      paths: data`)[FILE].replace(
    'issues:',
    'pull-requests: write, $&',
  ),
});
const CHECKS = 'on: pull_request\njobs: { test: { runs-on: ubuntu-24.04, steps: [{ run: npm test }] } }\n';
const withGroup = (group: string) => edited('jobs:', `concurrency: ${group}\njobs:`);
const rival = (step: string, concurrency = '') => ({
  '.github/workflows/rival.yml': `on: { schedule: [{ cron: '0 * * * *' }] }\njobs:\n  rival:\n    steps:\n      - uses: actions/checkout@v7\n      - ${step}\n    runs-on: ubuntu-24.04\n${concurrency}`,
});
const withJobKey = (line: string, inputs = '') =>
  edited('    with:\n', `    ${line}\n    with:\n${inputs && `      ${inputs}\n`}`);
const BARE = `on: workflow_dispatch
permissions: write-all
concurrency: { group: holdfast, queue: max }
jobs:
  bare:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: acme/holdfast@v1
        with: { paths: data }
`;
const bare = (from: string | RegExp, to: string) => ({ '.github/workflows/bare.yml': BARE.replace(from, () => to) });
const onPullRequest = (on: string, group = '') =>
  bare(/^.*jobs:/s, `on: ${on}\npermissions: { contents: write }\n${group}\njobs:`);

async function diagnose(files: Record<string, string>): Promise<string[]> {
  const root = mkdtempSync(join(tmpdir(), 'holdfast-doctor-'));
  for (const [path, text] of Object.entries({ [FILE]: SOUND, '.github/holdfast.yml': config(), ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const found = await doctor(root, undefined, WINTER).finally(() => rmSync(root, { recursive: true }));
  return found.map(({ file, line, level, what, fix }) => `${file.split('/').at(-1)}:${line} ${level} ${what} ${fix}`);
}

test.each<[string, Record<string, string>, RegExp]>([
  ['a read-only token', edited('contents: write', 'contents: read'), /^post.yml:3 error .*Add `contents: write`/],
  ['no right to list artifacts', edited(', actions: read', ''), /^post.yml:3 error .*Add `actions: read`/],
  ['no right to open issues', edited('issues: write, ', ''), /^post.yml:3 error .*Add `issues: write`/],
  ['the same group in caller and callee', withGroup('Holdfast'), /^post.yml:4 error .*deadlock/],
  ['a group that drops waiting runs', withGroup('mine'), /^post.yml:4 error .*queue: max/],
  ['a group that cancels', withGroup('{ group: mine, cancel-in-progress: true }'), /^post.yml:4 error .*cancels a run/],
  ['no alert channel', withInput('alert-issue: false'), /^post.yml:9 error .*no alert channel/],
  ['no heartbeat', edited(/ {4}secrets:.*/s, ''), /^post.yml:5 warning .*no heartbeat.*outside monitor/],
  ['a bad input', withInput('max-shrink: half'), /^post.yml:9 error Input `max-shrink` is "half"/],
  ['a bad `catch-up`', dispatchable('catch-up: 3 days'), /^post.yml:10 error .*Expected `latest`, or a duration/],
  ['a bad time', withInput('scheduled-at: monday'), /^post.yml:9 error `scheduled-at` cannot be read/],
  ['`catch-up` without a cron', bare('paths: data', 'run: x, catch-up: 3d'), /^bare.yml:10 error .*has no cron/],
  ['`catch-up` in a last step', bare('paths: data', 'catch-up: 3d'), /^bare.yml:10 error .*Move the work into `run`/],
  ['`catch-up` that cannot be dispatched', withInput('catch-up: 3d'), /^post.yml:1 warning .*Add `workflow_dispatch:`/],
  ['no right to dispatch', edited('run: ', 'run: holdfast catch-up && '), /^post.yml:3 error .*Add `actions: write`/],
  [
    'a key from the clock',
    edited('run: ', 'run: holdfast once "a-$(date +%F)" -- x; '),
    /^post.yml:8 warning .*HOLDFAST_DATE/,
  ],
  [
    'a key from the clock in a script',
    { ...edited('run: ', 'run: ./a.sh; '), 'a.sh': 'day=`date +%F`\nkey="a-$day"\nholdfast once "$key" -- x\n' },
    /^a.sh:3 warning .*HOLDFAST_DATE/,
  ],
  [
    'a key from the clock on a line of its own',
    {
      ...edited('run: ', 'run: ./a.sh; '),
      'a.sh': '# x\nholdfast once \\\n  "$HOLDFAST_KEY-$(date +%F)" \\\n  -- x\n',
    },
    /^a.sh:2 warning .*HOLDFAST_DATE/,
  ],
  ['a `catch-up` that lateness outlasts', dispatchable('catch-up: 1h'), /^post.yml:10 warning .*12 hours late/],
  ['no time to land', withInput('timeout: 2h'), /^post.yml:9 error .*`timeout-minutes`/],
  ['the placeholder', edited('acme', 'OWNER'), /^post.yml:6 error `OWNER` is a placeholder/],
  ['all secrets at once', edited('secrets.PING', 'toJSON(secrets)'), /^post.yml:10 error .*approves/],
  ['slots that the cron misses', edited('8,12', '8,18'), /^post.yml:2 error .*drained at 08:07, 18:07/],
  ['a cron in UTC for local slots', { '.github/holdfast.yml': config('timezone: Asia/Tokyo') }, /17:07, 21:07/],
  ['a cron that summer time moves', { '.github/holdfast.yml': config('timezone: Europe/London') }, /six months.*09:07/],
  [
    'hours that the cron never meets',
    { '.github/holdfast.yml': 'queues:\n  posts: { file: posts.jsonl, hours: 13:00-08:00 }\n' },
    /^post.yml:2 error Queue posts has the hours 13:00-08:00, but is drained at 08:07, 12:07/,
  ],
  ['a cron that is none', edited('7 8,12', '7 88'), /^post.yml:2 error The schedule/],
  [
    'a mistake in the configuration',
    { '.github/holdfast.yml': config('writter: ci') },
    /^holdfast.yml:3 error .*`writer`/,
  ],
  ['an unknown input', withInput('pathz: data'), /^post.yml:9 error .*no input `pathz`.*Did you mean `paths`/],
  [
    'an unknown secret',
    { [FILE]: `${SOUND}      alert-webhok: a\n` },
    /^post.yml:11 error .*Did you mean `alert-webhook`/,
  ],
  ['a secret passed by its own name', { [FILE]: `${SOUND}      API_KEY: a\n` }, /^post.yml:11 error .*`API_KEY=…`/],
  ['a secret among the inputs', withInput('token: a'), /^post.yml:9 error .*Move it under `secrets`/],
  ["the action's input on run.yml", withInput('wrap: true'), /^post.yml:9 error .*Only the action/],
  ['an unknown input of the action', bare('paths', 'pathz'), /^bare.yml:10 error .*`pathz`.*Did you mean `paths`/],
  ['one in a dry run', bare('paths', 'dry-run: true, pathz'), /^bare.yml:10 error .*`pathz`/],
  ["run.yml's input on the action", bare('paths', 'setup'), /^bare.yml:10 error .*Only run.yml/],
  ['no command', edited(/run: holdfast.*/, 'paths: data'), /^post.yml:7 error .*no `run`/],
  ['a quoted boolean', withInput('recover: "false"'), /^post.yml:9 error .*without quotes/],
  ['a word for a number', withInput('fetch-depth: all'), /^post.yml:9 error .*Write a number/],
  ['an unknown cache', withInput('cache: cargo'), /^post.yml:9 error Input `cache` is "cargo"/],
  ['a list of paths', withInput('paths: [a, b]'), /^post.yml:9 error .*one item a line/],
  ['a secret in an input', withInput(`env: A=${expression('secrets.A')}`), /^post.yml:9 error .*line of `secret-env`/],
  ['a key that a calling job cannot have', withJobKey('timeout-minutes: 90'), /^post.yml:7 error .*under `with`/],
  [
    'a permission that does not exist',
    edited('issues:', 'workflows: write, issues:'),
    /^post.yml:3 error .*'workflows'/,
  ],
  ['no version', edited('@v1', ''), /^post.yml:6 error .*names no version/],
  ['the action as a job', edited('/.github/workflows/run.yml', ''), /^post.yml:6 error A job cannot call the action/],
  ['run.yml as a step', bare('holdfast@', 'holdfast/.github/workflows/run.yml@'), /^bare.yml:9 error A step cannot/],
  ['no checkout', bare('checkout', 'setup-node'), /^bare.yml:9 error .*Add `actions\/checkout`/],
  ['Windows for run.yml', withInput('runs-on: windows-latest'), /^post.yml:9 error .*Windows/],
  ['Windows for the action', bare('ubuntu-24.04', '[self-hosted, Windows]'), /^bare.yml:6 error .*Windows/],
  [
    'Windows in a matrix',
    bare('ubuntu-24.04', `${expression('matrix.os')}\n    strategy: { matrix: { os: [windows-2025] } }`),
    /^bare.yml:6 error .*Windows/,
  ],
  [
    'legs without names',
    withJobKey('strategy: { matrix: { n: [1, 2] } }'),
    /warning The legs .*`job: post-\S+ matrix.n /,
  ],
  [
    'legs that are named by one key of two',
    withJobKey('strategy: { matrix: { n: [1, 2], name: [a, b] } }', `job: a-${expression('matrix.name')}`),
    /warning The legs .*matrix.n /,
  ],
  ['computed legs', withJobKey(`strategy:\n      matrix: ${expression('fromJSON(vars.M)')}`), /warning .*job-index/],
  [
    'two jobs under one name',
    { [FILE]: SOUND + SOUND.replace(/^.* {2}post:/s, '  other:') },
    /warning Jobs post and other .*`job: other`/,
  ],
  [
    'no right to open a pull request',
    withInput('pull-request: true\n      paths: data'),
    /^post.yml:3 error .*Add `pull-requests: write`/,
  ],
  ['a data branch without `paths`', withInput('data-branch: data'), /^post.yml:9 error .*needs `paths`/],
  ['a wrong key of `pull-request`', proposing('"label: a"'), /^post.yml:9 error .*Did you mean `labels`/],
  ['`pull-request` as a mapping', proposing('{ draft: true }'), /^post.yml:9 error .*`pull-request: \|`/],
  [
    'checks that will wait for approval',
    { ...proposing('true'), '.github/workflows/test.yml': CHECKS },
    /^post.yml:9 warning .*test.yml waits for a person's approval.*`app-client-id`/,
  ],
  ['a data branch as a last step', bare('paths', 'data-branch: data, paths'), /^bare.yml:9 warning .*`generated`/],
  ['an App without its key', withInput('app-client-id: Iv1'), /^post.yml:5 error .*only one of/],
  [
    "a job that outlasts an App's token",
    {
      [FILE]: `${withInput('app-client-id: Iv1\n      timeout: 2h\n      timeout-minutes: 150')[FILE]}      app-private-key: a\n`,
    },
    /^post.yml:10 warning An App's token lasts an hour/,
  ],
  ['broken YAML', { '.github/workflows/bad.yml': 'on:\n  a: b: c\n' }, /^bad.yml:2 error .*Correct the YAML/],
  ['a `git push` outside the group', rival('run: git push'), /^rival.yml:6 error .*outside the group holdfast/],
  ['another action outside the group', rival('uses: EndBug/add-and-commit@v11'), /^rival.yml:6 error .*outside/],
  [
    'a writer in the group without a queue',
    rival('run: git push', 'concurrency: holdfast'),
    /^rival.yml:8 error .*queue: max/,
  ],
])('it names %s, and nothing else', async (_name, files, expected) => {
  expect(await diagnose(files)).toEqual([expect.stringMatching(expected)]);
});

test.each<[string, Record<string, string>]>([
  ['a sound workflow', {}],
  ['one saved on Windows', { [FILE]: `\uFEFF${SOUND.replaceAll('\n', '\r\n')}` }],
  ['the bare action', bare('', '')],
  ['a job that proposes', proposing('true')],
  ['an input in capitals', withInput('Paths: data')],
  ['legs with names', withJobKey('strategy: { matrix: { n: [1, 2], m: [1] } }', `job: a-${expression('matrix.n')}`)],
  ["a pull request's job without a group, issues or artifacts", onPullRequest('pull_request')],
  [
    'one that cancels its older runs',
    onPullRequest('[pull_request]', 'concurrency: { group: a, cancel-in-progress: true }'),
  ],
  ['a cron that starts its steps at a minute', { ...edited('7 8,12', '20/15 8-17'), '.github/holdfast.yml': '' }],
  ['write-all', edited(/\{ contents.*/, 'write-all')],
  ['an input that is known only at run time', withInput(`timeout: ${expression('vars.TIMEOUT')}`)],
  ['a rival in the group', rival('run: git push', 'concurrency: { group: holdfast, queue: max }')],
  ['a job that only reads', rival('{ uses: acme/holdfast@v1, with: { dry-run: true } }')],
  [
    'a cron in the zone of the slots',
    {
      ...edited("* *' }", "* *', timezone: Europe/London }"),
      '.github/holdfast.yml': config('timezone: Europe/London'),
    },
  ],
  ['the clock in `verify`', edited('run: ', 'run: t=$(date +%s); holdfast once a --verify "v $t" -- x; ')],
  ['`catch-up`', dispatchable('catch-up: 3d')],
  [
    'a key from the scheduled time',
    edited('run: ', 'run: holdfast once "$(date -d $HOLDFAST_DATE +%V)" -- echo $(date); '),
  ],
])('it is quiet about %s', async (_name, files) => {
  expect(await diagnose(files)).toEqual([]);
});

test('the bare action without permissions or a group is told of each', async () => {
  const found = await diagnose(rival('uses: acme/holdfast@v1'));

  expect(found.join('\n')).toMatch(/contents: write.*issues: write.*actions: read.*outside the group/s);
});

test('a workflow that also runs on a push needs what any other does', async () => {
  expect((await diagnose(onPullRequest('[pull_request, push]'))).join()).toMatch(/issues: write.*outside the group/);
});

test('given a token, it finds what a fork starts with switched off', async () => {
  const world = await freshWorld({ [FILE]: SOUND });
  Object.assign(world.api.repository, { fork: true, has_issues: false });
  world.api.workflows.push({ id: 1, path: FILE, name: 'Post', state: 'disabled_fork' });
  const laptop = await world.laptop();

  expect(await laptop.cli(['doctor'])).toMatchObject({ code: 0, stdout: expect.stringContaining('were not read') });
  const { code, stdout } = await laptop.cli(['doctor'], { env: { GH_TOKEN: world.token } });

  expect(code).toBe(1);
  expect(stdout).toContain(
    `${FILE}:2: error: The schedule is switched off (disabled_fork).\n  Fix: Run \`gh workflow enable post.yml\``,
  );
  expect(stdout).toContain(`${FILE}:5: error: Issues are switched off`);
});

test("it finds no error in the manual's workflows", async () => {
  const blocks = ['recipes', 'migrating'].flatMap((page) => [...blocksOf(`docs/${page}.md`).values()].flat());
  const workflows = blocks.filter((block) => block.startsWith('on:')).map((block) => block.replaceAll('OWNER', 'acme'));

  const found = await diagnose(Object.fromEntries(workflows.map((text, n) => [`.github/workflows/${n}.yml`, text])));

  expect(workflows.length).toBeGreaterThan(8);
  expect(found.filter((line) => / error |same `job`/.test(line))).toEqual([]);
});
