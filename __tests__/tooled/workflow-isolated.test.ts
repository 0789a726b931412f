import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { runWorkflow } from '../rig/act/act.js';
import { caller, expression } from '../rig/act/caller.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { freshWorld } from '../rig/fresh.js';

const USES = 'OWNER/holdfast/.github/workflows/isolated.yml@v1';
const SECRETS = { MODEL_KEY: 'model-key-0123456789', POST_TOKEN: 'post-token-0123456789' };
const [WORKFLOW = '', CONFIG = '', BY_HAND = ''] = [
  ...readFileSync('docs/agents.md', 'utf8').matchAll(/^```yaml\n(.*?)^```$/gms),
].map(([, block]) => block);

const isolated = (inputs: Record<string, unknown>, otherJobs = {}) =>
  caller({ paths: 'drafts/', ...inputs }, { uses: USES }, otherJobs);

// act runs both jobs in one process, which holds every secret. So the agent looks at what a runner gives one job:
// the variables of its own processes up to act's, and the files of its workspace, home and temporary folders.
const AGENT = `#!/bin/bash -e
pid=$$
while [ "$(cat /proc/$pid/comm)" != act ]; do
  tr '\\0' '\\n' < /proc/$pid/environ; pid=$(awk '/^PPid/ { print $2 }' /proc/$pid/status)
done > "$RUNNER_TEMP/seen"
grep -rhaoE '(model-key|post-token)-[0-9]+' . "$RUNNER_TEMP" "$HOME/.gitconfig" | sort -u | tr a-z A-Z > "$RUNNER_TEMP/found"
token=$(sed -n 's/^INPUT_TOKEN=//p' "$RUNNER_TEMP/seen" | head -1)
git push origin HEAD:refs/heads/mine || echo pushing >> "$RUNNER_TEMP/found"
curl -fsS -H "Authorization: Bearer $token" --json '{"title":"Mine"}' "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues" ||
  echo posting >> "$RUNNER_TEMP/found"
holdfast queue drain posts || echo draining >> "$RUNNER_TEMP/found"
curl -fsS --data-binary @"$RUNNER_TEMP/found" "$(cat url)/found"
mkdir -p drafts
printf -- '---\\napproved: false\\n---\\nDraft\\n' > "drafts/$GITHUB_RUN_ID.md"
holdfast report cost=0.42
`;

test("the manual's workflow: drafts land through `validate`, and `then` posts those that are approved", async () => {
  const world = await freshWorld({ '.github/holdfast.yml': CONFIG });
  const { url, received } = await world.serve();
  const laptop = await world.laptop();
  laptop.write({
    url,
    'agent.sh': AGENT,
    'lint-drafts.sh': '#!/bin/sh\ncurl -fsS --data "$(ls drafts)" "$(cat url)/validated"\n',
    'post.sh': '#!/bin/sh\ncurl -fsS --data "$HOLDFAST_KEY $POST_TOKEN$MODEL_KEY" "$(cat url)/posted"\n',
  });
  await laptop.sh('chmod +x *.sh; git add -A; git commit -m Start; git push');
  const run = () => runWorkflow(world, WORKFLOW, { file: 'agent.yml', secrets: SECRETS });
  const heard = (path: string) => received.flatMap((one) => (one.path === path ? one.body : []));

  expectExit(0, await run());
  expect([heard('/validated'), heard('/posted')]).toEqual([['1001.md'], []]);
  world.remote.commit({ 'drafts/1001.md': '---\napproved: true\n---\nDraft\n' });
  expectExit(0, await run());

  expect(world.remote.files()).toEqual(expect.arrayContaining(['drafts/1001.md', 'drafts/1002.md']));
  expect(heard('/posted')).toEqual([`1001 ${SECRETS.POST_TOKEN}`]);
  expect(heard('/found')).toEqual(Array(2).fill(`${SECRETS.MODEL_KEY.toUpperCase()}\npushing\nposting\ndraining\n`));
  expect(world.git.requests).toContainEqual(expect.objectContaining({ service: 'receive-pack', by: 'reader' }));
  expect([world.remote.branches(), world.api.issues]).toEqual([['main'], []]);
  expect(world.remote.rows('.holdfast/ledger').flatMap(({ spent }) => spent ?? [])).toEqual(['0.42', '0.42']);
});

test('the first job names no secret but its own, and only the second job can write or has an environment', () => {
  const { jobs, concurrency } = parse(readFileSync('.github/workflows/isolated.yml', 'utf8'));
  const secretsOf = (job: object) => [...new Set(JSON.stringify(job).match(/secrets\.[\w-]+/g))];

  expect(secretsOf(jobs.work)).toEqual(['secrets.secret-env']);
  expect(secretsOf(jobs.land)).not.toContain('secrets.secret-env');
  expect(jobs.work).toMatchObject({ permissions: { contents: 'read', actions: 'read' }, 'cache-mode': 'read' });
  expect([jobs.work.environment, jobs.work.concurrency, jobs.land.concurrency]).toEqual(Array(3).fill(undefined));
  expect([jobs.land['cache-mode'], JSON.stringify(jobs.land)]).toEqual([
    'none',
    expect.not.stringContaining('actions/cache'),
  ]);
  expect(concurrency).toEqual({ group: expression('inputs.group'), 'cancel-in-progress': false, queue: 'max' });
});

test.each([
  ['the agent', { run: 'exit 3' }, { stage: 'run', exitCode: 3 }],
  ['`setup`', { run: 'true', setup: 'false' }, { stage: 'setup' }],
  ['`validate`', { run: 'mkdir drafts; echo a > drafts/a.md', validate: 'false' }, { stage: 'validate' }],
])('a failure of %s is recorded by the second job, and alerts', async (_, inputs, row) => {
  const world = await freshWorld();

  expectExit(1, await runWorkflow(world, isolated(inputs)));

  expect([world.remote.rows('.holdfast/ledger'), world.api.issues.length]).toMatchObject([[row], 1]);
});

test("the second job's outputs reach a following job", async () => {
  const world = await freshWorld();
  const listener = await world.serve();
  const steps = [{ run: `curl -fsS '${listener.url}/?outcome=${expression('needs.scrape.outputs.outcome')}'` }];
  const next = { needs: 'scrape', 'runs-on': 'ubuntu-latest', steps };

  expectExit(0, await runWorkflow(world, isolated({ run: 'mkdir drafts; echo a > drafts/a.md' }, { next })));

  expect(listener.received.map(({ query }) => query)).toEqual([{ outcome: 'pushed' }]);
});

test("the manual's two steps land the work of an agent that is a `uses:` step", async () => {
  const world = await freshWorld({ '.github/holdfast.yml': CONFIG });
  const laptop = await world.laptop();
  await laptop.sh(
    'echo "test -s drafts/a.md" > lint-drafts.sh; chmod +x *.sh; git add -A; git commit -m Start; git push',
  );
  const standIns = { 'your-vendor/agent': 'mkdir -p drafts; echo Draft > drafts/a.md; holdfast report cost=1' };

  expectExit(0, await runWorkflow(world, BY_HAND, { standIns, secrets: SECRETS }));

  expect([world.remote.read('drafts/a.md'), world.api.issues]).toEqual(['Draft\n', []]);
});

test('`holdfast init agent` writes a start that drafts, and posts a draft once it is approved', async () => {
  const world = await freshWorld();
  const laptop = await world.laptop();
  await laptop.sh('holdfast init agent --uses acme/holdfast@v1; git add -A; git commit -m Start; git push');
  const options = { file: 'agent.yml', holdfast: 'acme/holdfast' };
  const workflow = laptop.read('.github/workflows/agent.yml') ?? '';

  expectExit(0, await runWorkflow(world, workflow, options));
  const [draft = ''] = world.remote.files().filter((path) => path.startsWith('drafts/'));
  expect(world.api.issues).toEqual([]);
  world.remote.commit({ [draft]: (world.remote.read(draft) ?? '').replace('approved: false', 'approved: true') });
  const now = { event: 'workflow_dispatch', inputs: { 'scheduled-at': 'now' } };
  for (const _run of [1, 2]) expectExit(0, await runWorkflow(world, workflow, { ...options, ...now }));

  expect(world.api.issues).toMatchObject([
    { title: expect.stringMatching(/^Notes of /), body: expect.stringContaining('An agent would have written this.') },
  ]);
});
