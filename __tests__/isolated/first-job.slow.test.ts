import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { webhookIn } from '../alerts/listeners.js';
import { freshWorld } from '../rig/fresh.js';
import { AGENT, expectCode, followedBy, freshAgent, ROWS } from './scenarios.js';

const QUEUE = `queues:\n  posts: { file: ${ROWS}, send: "true" }\n`;

test.each([
  'holdfast once key -- touch "$STARTS"',
  'holdfast queue drain posts',
  'holdfast guard',
  `echo '{"id":"b"}' | holdfast queue add posts`,
  'holdfast queue resolve posts a --as sent',
])('`%s` is refused, with a pointer to `then`', async (run) => {
  const agent = await freshAgent({ run }, { '.github/holdfast.yml': QUEUE, [ROWS]: '{"id":"a"}\n' });

  const first = await agent.first();

  expect(first.outputs).toMatchObject({ outcome: 'uploaded', 'exit-code': '2' });
  expect(first.log).toContain('move this command to `then`');
  expect(agent.starts).toEqual([]);
  expect(agent.world.git.requests.filter(({ service }) => service === 'receive-pack')).toEqual([]);
});

test('a failure is uploaded and alerts nobody, until the second job records it, keeps its rows and alerts', async () => {
  const run = `${AGENT}\necho half > drafts/half.md\nholdfast stage write\necho "no luck" >&2\nexit 7`;
  const agent = await freshAgent({ run }, { '.github/holdfast.yml': 'alerts: { log-lines: 5 }\n' });
  const first = await agent.first();
  expectCode(1, first);
  expect([first.outputs.outcome, agent.world.api.issues]).toEqual(['uploaded', []]);

  const second = await agent.second(first);

  expectCode(1, second);
  expect(second.outputs).toMatchObject({ stage: 'write', 'exit-code': '7' });
  expect(agent.ledger()).toMatchObject([{ job: 'agent', stage: 'write', exitCode: 7, ok: false }]);
  expect([agent.rows(), agent.thens]).toEqual([['1001'], []]);
  expect(agent.openIssues).toMatchObject([{ body: expect.stringContaining('no luck') }]);
  expect(agent.world.remote.read('drafts/half.md')).toBeUndefined();

  const [, line = ''] = /(holdfast recover --apply \S+)/.exec(second.log) ?? [];
  expectCode(0, await agent.world.run({ run: line, recover: 'false' }, { workflow: 'admin.yml' }));
  expect(agent.world.remote.read('drafts/half.md')).toBe('half\n');

  agent.change({ run: AGENT });
  expectCode(0, await agent.run());
  expect(agent.openIssues).toEqual([]);
});

test('a first job that dies without a result is recorded and alerts', async () => {
  const agent = await freshAgent();
  const { runId } = await agent.runner({ readOnly: true });

  const second = await agent.second({ job: { runId }, outputs: {} });

  expectCode(1, second);
  expect(agent.ledger()).toMatchObject([{ stage: 'result', reason: 'no-result' }]);
  expect(agent.openIssues[0]?.body).toContain('The first job ended without a result');
  expect(agent.thens).toEqual([]);
});

test('a first job that is cancelled uploads in its post step, and the second job finds that result', async () => {
  const agent = await freshAgent({ run: `${AGENT}\necho working; sleep 60` });
  const job = await agent.runner({ readOnly: true });
  const step = job.start(agent.firstInputs);
  await step.waitFor('working');
  await step.cancel();
  await step.post();

  expectCode(1, await agent.second({ job, outputs: {} }));

  expect([agent.rows(), agent.ledger()]).toMatchObject([['1001'], [{ reason: 'cancelled' }]]);
});

test.each(['wrap', 'last step'])('an agent that is a step of its own works with a %s', async (form) => {
  const agent = await freshAgent();
  const { run: _, ...inputs } = agent.firstInputs;
  const job = await agent.runner({ readOnly: true });
  const wrapping = form === 'wrap' ? job.start({ ...inputs, wrap: 'true' }) : undefined;
  const { outputs: early = {} } = (await wrapping?.main) ?? {};
  await job.sh(AGENT);
  const first = await (wrapping?.post() ?? job.step(inputs));
  expectCode(0, first);

  expectCode(0, await agent.second({ job, outputs: wrapping ? early : first.outputs }));

  expect([agent.rows(), agent.thens.length]).toEqual([['1001'], 1]);
});

test("a file with the first job's secret is in no artifact, and the second job says why it is missing", async () => {
  const run = `${AGENT}\necho "$MODEL_KEY" > drafts/leak.md\nholdfast report "note=$MODEL_KEY"`;
  const agent = await freshAgent({ run, 'secret-env': 'MODEL_KEY=sk-very-secret-key' });
  const first = await agent.first();
  const unpacked = execFileSync('gzip', ['-dc', agent.world.artifacts.all[0]?.file as string]).toString();
  expect(unpacked).toContain('1001');
  expect(unpacked).not.toContain('sk-very-secret-key');

  const second = await agent.second(first);

  expectCode(1, second);
  expect(second.errors.join()).toMatch(/drafts\/leak\.md was withheld\. .*newly hold a secret, from MODEL_KEY/);
  expect([agent.rows(), agent.thens]).toEqual([['1001'], []]);
});

test('the result has the changed files alone, with their modes and links, whatever the job does with git', async () => {
  const run = `${AGENT}\nchmod +x ${ROWS}; ln -s rows.jsonl drafts/link; git rm -q drafts/old.md
git add drafts; git commit -qm 'Mine' --author 'Mona <mona@example.com>'; holdfast message 'Add a draft'; rm -rf .git`;
  const agent = await freshAgent({ run }, { 'drafts/old.md': 'Old\n', 'big/unchanged.txt': 'Unchanged\n' });
  const first = await agent.first();
  expect(execFileSync('tar', ['-tf', agent.world.artifacts.all[0]?.file as string]).toString()).not.toContain('big/');

  expectCode(0, await agent.second(first));

  const { remote } = agent.world;
  expect(remote.git('ls-tree', '--format=%(objectmode) %(path)', 'main', 'drafts/')).toBe(
    `120000 drafts/link\n100755 ${ROWS}`,
  );
  expect(remote.git('log', '-1', '--format=%an: %s', 'main')).toBe('github-actions[bot]: agent: Add a draft');
});

test('a job with nothing new commits nothing and leaves no artifact, and `then` still follows', async () => {
  const agent = await freshAgent({ run: 'true' });
  const tip = agent.world.remote.tip();

  const second = await agent.run();

  expectCode(0, second);
  expect([second.outputs.outcome, agent.world.remote.tip()]).toEqual(['unchanged', tip]);
  expect([agent.world.artifacts.all, agent.thens.length]).toEqual([[], 1]);
});

test('a dry run shows the result and runs `then` dry, and no later run lands it', async () => {
  const agent = await freshAgent(followedBy(`test "$HOLDFAST_DRY_RUN" = 1 && test -s ${ROWS} && echo >> "$THENS"`));
  const dry = { 'dry-run': 'true' };
  const shown = await agent.second(await agent.first(dry), dry);
  expectCode(0, shown);
  expect([shown.outputs.outcome, agent.thens.length, agent.world.git.pushes]).toEqual(['previewed', 1, []]);

  await agent.runOnlyFirst(dry);
  agent.change(followedBy(''));
  expectCode(0, await agent.run());

  expect(agent.rows()).toEqual(['1003']);
});

test('rows that `each` has missed raise their alert', async () => {
  const run = `holdfast each list.jsonl --out drafts/stats.jsonl -- '[ "$HOLDFAST_KEY" = a ] && echo {}' || true`;
  const agent = await freshAgent({ run }, { 'list.jsonl': '{"id":"a"}\n{"id":"b"}\n' });

  await agent.run();

  expect(agent.world.remote.rows('.holdfast/coverage')).toMatchObject([{ job: 'agent', named: [{ id: 'b' }] }]);
});

test('a failing `then` keeps one alert open, and is counted by `alert-after`', async () => {
  const agent = await freshAgent({ ...followedBy('exit 4'), 'alert-after': '2' });
  const webhook = await webhookIn(agent.world);
  agent.change(webhook.inputs);
  expectCode(1, await agent.run());
  expect(agent.openIssues).toEqual([]);
  await agent.run();
  await agent.run();
  expect([webhook.events('job:agent'), agent.openIssues[0]?.title]).toEqual([
    ['opened'],
    expect.stringContaining('failed at then (exit 4)'),
  ]);

  agent.change(followedBy('true'));
  expectCode(0, await agent.run());
  expect(webhook.events('job:agent')).toEqual(['opened', 'resolved']);
});

test('the heartbeat hears one start and one end, which has the exit code of `then`', async () => {
  const agent = await freshAgent(followedBy('exit 4'));
  const monitor = await agent.world.serve();
  agent.change({ 'heartbeat-url': `${monitor.url}/ping` });

  await agent.run();

  expect(monitor.received.map(({ path }) => path)).toEqual(['/ping/start', '/ping/4']);
});

test.each([
  [{ land: 'false' }, 'Input `land` is false, which needs `paths`.'],
  [{ land: 'no', paths: 'a' }, 'Input `land` is "no".'],
  [{ land: 'false', paths: 'a', 'write-token': 'ghs_0123456789' }, 'cannot be used with `write-token`'],
  [{ result: '1' }, 'Input `result` needs `paths`.'],
  [{ result: '1', paths: 'a', wrap: 'true' }, 'cannot be used with `wrap`'],
])('%j is refused before the job', async (inputs, says) => {
  const world = await freshWorld();

  const result = await world.run({ run: 'echo started', ...inputs });

  expect([result.code, result.errors.join()]).toEqual([1, expect.stringContaining(says)]);
  expect(result.log).not.toContain('started');
});

test('a job whose workflow hides `land: false` is not started', async () => {
  const hidden = 'on: push\njobs: { a: { steps: [{ uses: ./.github/actions/agent }] } }\n';
  const world = await freshWorld({ '.github/workflows/watch.yml': hidden });

  const result = await world.run({ run: 'echo started', land: 'false', paths: 'a' }, { readOnly: true });

  expect(result.errors.join()).toContain('watch.yml does not show that this job has `land: false`');
  expect(result.log).not.toContain('started');
});
