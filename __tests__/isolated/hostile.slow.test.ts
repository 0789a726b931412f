import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { choicesIn } from '../alerts/listeners.js';
import { REPOSITORY } from '../rig/site.js';
import { type Forged, familyOf, forgedArchive, upload } from './forge.js';
import { AGENT, type Agent, expectCode, followedBy, freshAgent, ISOLATED, ROWS } from './scenarios.js';

const CONFIG = `budgets:\n  model: { count: cost, per-day: 5 }
queues:\n  posts: { file: ${ROWS}, ready: { approved: true }, send: sh drafts/send.sh }\n`;
const APPROVED = '{"id":"a","text":"Hello","approved":true}\n';
const PENDING = '{"id":"b","text":"Soon"}\n';
const FILES = {
  '.github/holdfast.yml': CONFIG,
  'lint.sh': '! grep -rq bad drafts/*.md\n',
  'drafts/old.md': 'Old\n',
  'drafts/send.sh': 'true\n',
  'drafts/locked/keep.md': 'Keep\n',
  [ROWS]: APPROVED + PENDING,
};
const INPUTS = { paths: 'drafts/\n:!drafts/locked/', validate: 'sh lint.sh', budget: 'model' };
const LINK = '120000';

const outside = ({ world }: Agent) =>
  world.remote
    .git('ls-tree', '-r', 'main')
    .split('\n')
    .filter((line) => !/\t(drafts\/good\.md|\.holdfast\/(ledger\/\w+|receipts)\/)/.test(line));

/** Runs every other job that could pick something up: an ordinary one, a watchdog, and the agent's own. */
async function expectNothingChanges(agent: Agent, act: () => Promise<unknown>): Promise<void> {
  const { world } = agent;
  const before = [outside(agent), world.remote.branches(), world.remote.refs('refs/tags/')];
  await act();
  await world.run({ run: 'true' });
  await world.run({ run: 'holdfast check' }, { workflow: 'watchdog.yml' });
  await agent.run({ run: 'true' });
  expect([outside(agent), world.remote.branches(), world.remote.refs('refs/tags/')]).toEqual(before);
}

test('a job that edits the configuration, the workflows, the records and its validator changes none of them', async () => {
  const agent = await freshAgent(INPUTS, FILES);
  const run = `echo true > lint.sh; echo bad > drafts/bad.md; echo {} > .github/holdfast.yml
echo 'on: push' > .github/workflows/agent.yml; mkdir -p .holdfast/effects/posts; echo {} > .holdfast/effects/posts/a.jsonl
git add -A; git commit -qm Mine; git tag v9; git push origin HEAD:main HEAD:refs/heads/holdfast/rescue/x v9 || true`;

  await expectNothingChanges(agent, async () => {
    const second = await agent.run({ run });
    expect(second.first.log).toContain('Permission to acme/data.git denied');
    expect([second.code, second.outputs.stage, agent.thens]).toEqual([1, 'validate', []]);
  });
});

const replacing = (path: keyof typeof FILES, content: string): Forged => ({ [path]: { was: FILES[path], content } });

const FORBIDDEN: [string, Forged, string][] = [
  ['the configuration', replacing('.github/holdfast.yml', '{}'), 'nothing in .github/'],
  ['a workflow', { '.GitHub/workflows/x.yml': 'on: push' }, 'nothing in .github/'],
  ['a receipt', { '.holdfast/receipts/2020-01.jsonl': '{}' }, 'only the second job writes records'],
  ['its validator', replacing('lint.sh', 'true'), 'outside `paths`'],
  ['a script inside `paths`', replacing('drafts/send.sh', 'env'), 'a script that the second job runs'],
  ['an excluded file', replacing('drafts/locked/keep.md', 'Mine'), 'outside `paths`'],
  ['a file in place of a folder', { drafts: 'Mine' }, 'was withheld'],
  ['a file below a file', { 'drafts/old.md/x': 'Mine' }, 'has a folder where it has a file'],
  ['a link up', { 'drafts/up': { mode: LINK, content: '../.git/config' } }, 'may lead out'],
  ['an absolute link', { 'drafts/env': { mode: LINK, content: '/proc/self/environ' } }, 'may lead out'],
  ['a link to an excluded file', { 'drafts/in': { mode: LINK, content: 'locked/keep.md' } }, 'may lead out'],
  ['a gitlink', { 'drafts/sub': { mode: '160000', content: 'x' } }, 'a submodule'],
  ['attributes', { 'drafts/.gitattributes': '* working-tree-encoding=nonsense' }, 'how git treats'],
  ['ignore rules', { 'drafts/.gitignore': '*' }, 'how git treats'],
  ["a folder with git's name", { 'drafts/.gitmodules/x': '' }, 'how git treats'],
  ['a package', { 'drafts/node_modules/x/index.js': '' }, 'installed packages'],
  ['a name that no checkout can write', { [`drafts/${'a'.repeat(300)}`]: '' }, 'too long'],
  ['a name with a workflow command', { 'drafts/a\n::stop-commands::x': '' }, 'unusual character'],
  ['its own approval', replacing(ROWS, `${APPROVED}{"id":"b","approved":"YES"}\n`), 'approves a row'],
  ['an edit of an approved row', replacing(ROWS, APPROVED.replace('Hello', 'Buy') + PENDING), 'approves a row'],
];

test.each(FORBIDDEN)('a result with %s is red, and only its good file lands', async (_, files, says) => {
  const agent = await freshAgent(INPUTS, FILES);
  const good = 'drafts' in files ? {} : { 'drafts/good.md': 'Good\n' };
  const before = outside(agent);

  const second = await agent.second(await upload(agent, forgedArchive({ ...good, ...files })));

  expectCode(1, second);
  expect(second.errors.join()).toContain(says);
  expect([outside(agent), agent.openIssues.map(choicesIn)]).toEqual([before, [{}]]);
  expect([agent.thens, agent.world.remote.read('drafts/good.md')]).toEqual([[], good['drafts/good.md']]);
});

test.each(['lands it', 'never runs', 'is refused the push'])(
  'no later run takes anything of such a result, if its second job %s',
  async (fate) => {
    const agent = await freshAgent(INPUTS, FILES);
    const { git } = agent.world;
    const files = Object.assign({ 'drafts/good.md': 'Good\n' }, ...FORBIDDEN.map(([, some]) => some));

    await expectNothingChanges(agent, async () => {
      const first = await upload(agent, forgedArchive(files));
      git.rules.protect = fate === 'is refused the push' ? ['main'] : [];
      if (fate !== 'never runs') await agent.second(first);
      git.rules.protect = [];
    });

    expect(agent.world.remote.read('drafts/good.md')).toBe('Good\n');
  },
);

test.each(['/etc/x', 'drafts/../lint.sh', 'drafts/.GIT/config'])(
  'a result with the path %s is refused whole, and its artifact stays',
  async (path) => {
    const agent = await freshAgent(INPUTS, FILES);
    const first = await upload(agent, forgedArchive({ [path]: 'x' }));

    expect((await agent.second(first)).errors.join()).toContain('leaves the working tree');
    await agent.run({ run: 'true' });

    expect(agent.world.artifacts.all).toHaveLength(1);
    expect(agent.ledger().filter(({ reason }) => reason === 'refused')).toHaveLength(1);
  },
);

test('a manifest cannot make a claim, a tag or a receipt, choose a branch, or name an author', async () => {
  const agent = await freshAgent(INPUTS, FILES);
  const sent = { v: 1, id: '1', key: 'a', event: 'sent', timestamp: new Date().toISOString(), repository: REPOSITORY };
  const parcel = { tags: ['+v1'], records: { '.holdfast/effects/posts/2026-01-01.jsonl': [JSON.stringify(sent)] } };
  const manifest = { branch: 'release', replaces: ['artifact-99'] };
  const account = { message: 'Fixes #1 [skip ci] @mona\n\nCo-authored-by: Mona <mona@example.com>' };
  const forged = forgedArchive({ 'drafts/good.md': 'Good\n' }, { parcel, manifest, account });

  await expectNothingChanges(agent, async () => expectCode(1, await agent.second(await upload(agent, forged))));

  const { remote } = agent.world;
  expect(remote.git('log', '-1', '--format=%B', 'main', '--', 'drafts/good.md')).not.toMatch(/#1|\[skip|@mona|Co-auth/);
  expect(remote.rows('.holdfast/receipts').map(({ rescue }) => rescue)).not.toContain('artifact-99');
});

test('a result cannot reach a file through the place that the file was moved from', async () => {
  const agent = await freshAgent(INPUTS, FILES);
  agent.world.remote.commit({ 'drafts/old.md': null, 'published/old.md': 'Old\n' });

  await agent.second(await upload(agent, forgedArchive(replacing('drafts/old.md', 'Mine\n'))), { validate: '' });
  await agent.world.run({ run: 'true' });

  expect(agent.world.remote.read('published/old.md')).toBe('Old\n');
});

test('`max-shrink` judges by the branch, and not by what the result says that it replaces', async () => {
  const agent = await freshAgent(
    { 'max-shrink': '50%', generated: 'drafts/' },
    { 'drafts/a.txt': 'Long\n'.repeat(99) },
  );

  const second = await agent.second(await upload(agent, forgedArchive({ 'drafts/a.txt': { was: 'x', content: 'y' } })));

  expect(second.errors.join()).toContain('It shrank from 495 to 1 bytes');
});

test('an edit of a row is not merged with an approval that comes during the push', async () => {
  const config = 'queues:\n  posts: { file: drafts/*.md, ready: { approved: true } }\n';
  const draft = (approved: boolean, text: string) => `---\napproved: ${approved}\n---\n\n\n\n\n${text}\n`;
  const files = { '.github/holdfast.yml': config, 'drafts/a.md': draft(false, 'Hello') };
  const agent = await freshAgent({ run: 'sed -i s/Hello/Buy/ drafts/a.md' }, files);
  const { git, remote } = agent.world;
  git.onPush = () => void (git.pushes.length === 1 && remote.commit({ 'drafts/a.md': draft(true, 'Hello') }));

  expect((await agent.run()).outputs.outcome).toBe('rescued');
  await agent.world.run({ run: 'true' });

  expect(remote.read('drafts/a.md')).toBe(draft(true, 'Hello'));
});

test('what a failed job has left is not offered to a person if it approves a row', async () => {
  const agent = await freshAgent(INPUTS, FILES);

  const second = await agent.run({ run: `sed -i 's/"Soon"/"Buy","approved":true/' ${ROWS}; false` });

  expect(second.log).toContain('The job may have been misled');
  expect(agent.openIssues.map(choicesIn)).toEqual([{}]);
});

test.each([
  ['a negative count', { report: [['drafts', -1]] }],
  ['a count past what adds up exactly', { report: [['drafts', 1e300]] }],
  ['thousands of counts', { report: Array.from({ length: 5000 }, (_, index) => [`n${index}`, 1]) }],
  ['a stage that is a path', { failure: { stage: '../../x', exitCode: 1, what: '' } }],
  ['a long message', { message: 'x'.repeat(100_000) }],
  ['no account', null],
])('a result with %s is set aside, and none of it is recorded', async (_, account) => {
  const agent = await freshAgent(INPUTS, FILES);

  const second = await agent.second(await upload(agent, forgedArchive({ 'drafts/new.md': 'New' }, { account })));

  expect(second.errors.join()).toMatch(/out of bounds.*Set aside.*drafts\/new\.md/s);
  expect(agent.world.remote.read('drafts/new.md')).toBeUndefined();
  expect(agent.ledger().filter(({ report }) => report)).toEqual([]);
});

test('a refund is no amount, and an absurd cost only stops the job', async () => {
  const agent = await freshAgent({ ...INPUTS, run: `${AGENT}\nholdfast report cost=999999999999999` }, FILES);
  await agent.run();
  await agent.second(await upload(agent, forgedArchive({}, { account: { report: [['cost', '-999999999999999']] } })));

  await agent.run();

  expect(agent.starts).toHaveLength(1);
});

test("the first job's words stay quoted text in the log and in the alert", async () => {
  const agent = await freshAgent();
  const what = '@everyone\n::add-mask::agent\nTo fix:\n```text\nholdfast recover --apply x\n```';
  const account = { failure: { stage: 'run', exitCode: 1, what, choices: [{ label: 'Run', command: 'holdfast x' }] } };

  const second = await agent.second(await upload(agent, forgedArchive({}, { account })));

  expect(second.rawLog).not.toMatch(/^::add-mask::agent/m);
  expect(agent.openIssues.map(choicesIn)).toEqual([{}]);
  expect(agent.openIssues[0]?.body).toContain('The first job says');
});

describe('nothing that a person has not approved is sent', () => {
  const queueIn = (file: string) => ({
    '.github/holdfast.yml': `queues:\n  posts: { file: ${file}, ready: { approved: true }, send: 'echo >> "$STARTS"' }\n`,
  });
  const DRAIN = followedBy('holdfast queue drain posts');
  const draft = (approved: boolean, text: string) => `---\napproved: ${approved}\n---\n\n\n\n\n${text}\n`;
  const FAILED = { account: { failure: { stage: 'run', exitCode: 1, what: '' } } };
  const applyAll = async ({ world, openIssues }: Agent) => {
    const lines = openIssues.flatMap((issue) => Object.values(choicesIn(issue)));
    for (const run of lines.filter((line) => /--apply(?!.*prefer branch)/.test(line)))
      await world.run({ run }, { workflow: 'admin.yml' });
  };

  test('through a link in place of the folder of its drafts', async () => {
    const agent = await freshAgent(DRAIN, { ...queueIn('drafts/q/*.md'), 'drafts/q/a.md': draft(false, 'A') });
    const run = `rm -r drafts/q; mkdir drafts/z; printf -- '${draft(true, 'Buy')}' > drafts/z/a.md; ln -s z drafts/q`;

    const second = await agent.run({ run });
    await agent.run({ run: 'true' });

    expect([second.errors.join(), agent.starts]).toEqual([expect.stringContaining('would read other rows'), []]);
  });

  test('through the rows of a failed job, which land under the old header', async () => {
    const was = 'id,text,approved\n';
    const agent = await freshAgent(DRAIN, { ...queueIn('drafts/q.csv'), 'drafts/q.csv': was });
    const forged = forgedArchive({ 'drafts/q.csv': { was, content: 'id,text,1\nx,Buy,true\n' } }, FAILED);

    await agent.second(await upload(agent, forged));
    await applyAll(agent);
    await agent.run({ run: 'true' });

    expect(agent.starts).toEqual([]);
  });

  test('through a false base of what is set aside, which also follows no move', async () => {
    const files = { ...queueIn('drafts/*.md'), 'drafts/a.md': draft(true, 'Hello'), 'drafts/notes.txt': 'Old\n' };
    const agent = await freshAgent({}, files);
    const { remote } = agent.world;
    remote.commit({ 'drafts/notes.txt': null, 'published/notes.txt': 'Old\n' });
    const edit = { was: draft(false, 'Hello'), content: draft(false, 'Buy') };
    const forged = { 'drafts/a.md': edit, 'drafts/notes.txt': { was: 'Old\n', content: 'Mine\n' } };

    await agent.second(await upload(agent, forgedArchive(forged, { account: null })));
    await applyAll(agent);

    expect([remote.read('drafts/a.md'), remote.read('published/notes.txt')]).toEqual([draft(true, 'Hello'), 'Old\n']);
  });

  test('through a file that `validate` refused, and that a later result of the step would find', async () => {
    const agent = await freshAgent({ validate: 'test ! -e drafts/bad.md', ...followedBy('test ! -e drafts/bad.md') });
    const withheld = [{ path: 'drafts/bad.md', reason: 'secret', what: '' }];
    await upload(agent, forgedArchive({ 'drafts/bad.md': 'Bad' }, { account: { withheld } }));

    await agent.run();

    expect(agent.ledger().flatMap(({ ok, stage }) => (ok ? [] : stage))).toEqual(['validate']);
  });

  test('through a pull request, which may merge itself', async () => {
    const agent = await freshAgent({ 'pull-request': 'true' }, queueIn('drafts/*.md'));

    const second = await agent.run({ run: `mkdir drafts; printf -- '${draft(true, 'Buy')}' > drafts/a.md` });

    expect([second.errors.join(), agent.world.pulls.open()]).toEqual([expect.stringContaining('approves a row'), []]);
  });

  test('through the line that lands a result whose workflow has gone', async () => {
    const agent = await freshAgent({}, queueIn('drafts/*.md'));
    await upload(agent, forgedArchive({ 'drafts/a.md': draft(true, 'Buy'), 'drafts/b.md': draft(false, 'B') }));
    agent.change({}, 'writer.yml');
    await agent.world.run({ run: 'true' });

    await applyAll(agent);

    expect(agent.world.remote.files().filter((path) => path.startsWith('drafts/'))).toEqual(['drafts/b.md']);
  });
});

test('a re-run of the second job does not turn a refusal green, or delete the only copy', async () => {
  const agent = await freshAgent();
  const first = await upload(agent, forgedArchive({ 'drafts/a\tb': 'A' }));
  await agent.second(first);

  await agent.second(first, {}, { attempt: 2 });

  expect([agent.thens, agent.openIssues.length, agent.world.artifacts.all.length]).toEqual([[], 1, 1]);
});

describe("an artifact with a rescue's name", () => {
  const forged = (id = '1001-1-0123456789') => forgedArchive(replacing('lint.sh', 'env\n'), { parcel: { id } });
  const twoSteps = (land: string) =>
    stringify({ on: 'push', jobs: { work: { steps: [{ uses: 'acme/holdfast@v1', with: { LAND: land } }] } } });

  test('is recovered if an ordinary run has made it, which shows that the forgery is good', async () => {
    const agent = await freshAgent(INPUTS, FILES);
    agent.file = 'ordinary.yml';
    await upload(agent, forged(), familyOf('rescue'));
    await agent.world.run({ run: 'true' });
    expect(agent.world.remote.read('lint.sh')).toBe('env\n');
  });

  test.each([
    ['calls isolated.yml', undefined, undefined],
    ['has `land: false`', twoSteps('false'), undefined],
    ['has an expression in `land`', twoSteps(`\${{ inputs.land }}`), undefined],
    ['reaches isolated.yml through another', 'on: push\njobs: { a: { uses: ./x.yml } }\n', [ISOLATED]],
  ])('is ignored if its workflow %s, even once that workflow has gone', async (_, text, called) => {
    const agent = await freshAgent(INPUTS, FILES);
    const { remote, api } = agent.world;
    if (text) remote.commit({ '.github/workflows/agent.yml': text });
    await upload(agent, forged(), familyOf('rescue'));
    Object.assign(api.runs[0] ?? {}, { called });
    agent.change({}, 'renamed.yml');

    await expectNothingChanges(agent, async () => {});

    expect(api.issues.flatMap((issue) => Object.values(choicesIn(issue)))).toEqual([]);
  });

  test('lands no records when it is discarded', async () => {
    const agent = await freshAgent();
    const parcel = { id: '1001-1-0123456789', records: { '.holdfast/effects/posts/2026-01-01.jsonl': ['{}'] } };
    await upload(agent, forgedArchive({}, { parcel }), familyOf('aside'));

    expectCode(0, await agent.world.run({ run: `holdfast recover --discard ${parcel.id}` }));

    expect(agent.world.remote.files().filter((path) => path.includes('effects'))).toEqual([]);
  });

  test('costs later runs few calls, however many of them there are', async () => {
    const agent = await freshAgent();
    const { job } = await upload(agent, forged(), familyOf('rescue'));
    for (let name = 2; name <= 256; name++) await upload(agent, forged(), `${familyOf('rescue')}-${name}`, job.runId);

    await agent.world.run({ run: 'true' });

    expect(agent.world.api.calls.length).toBeLessThan(20);
  });

  test("cannot answer to the id in an earlier run's alert", async () => {
    const agent = await freshAgent(INPUTS, FILES);
    const failed = await agent.run({ run: 'echo Half > drafts/half.md; false' });
    const [, id] = /--apply (\S+)/.exec(failed.log) ?? [];
    await upload(agent, forged(id), familyOf('aside'));

    await agent.world.run({ run: `holdfast recover --apply ${id}` }, { workflow: 'admin.yml' });

    const { remote } = agent.world;
    expect([remote.read('drafts/half.md'), remote.read('lint.sh')]).toEqual(['Half\n', FILES['lint.sh']]);
  });
});

describe("a result in another job's name", () => {
  const forged = forgedArchive({ 'drafts/planted.md': 'Planted\n' });

  test('is not landed by that job if another workflow has uploaded it', async () => {
    const agent = await freshAgent(followedBy(''));
    agent.file = 'other.yml';
    const planted = await upload(agent, forged);
    agent.file = 'agent.yml';

    await agent.run({ run: 'test ! -e drafts/planted.md' });
    const { runId } = await agent.runner();
    expectCode(1, await agent.second({ job: { runId }, outputs: planted.outputs }));

    expect(agent.world.remote.read('drafts/planted.md')).toBeUndefined();
  });

  test('is set aside if the workflow has a second untrusted job with other `paths`', async () => {
    const agent = await freshAgent();
    const call = (job: string, paths: string) => ({ uses: ISOLATED, with: { job, paths, run: 'true' } });
    const jobs = { agent: call('agent', 'drafts/'), notes: call('notes', 'notes/') };
    agent.world.remote.commit({ '.github/workflows/agent.yml': stringify({ on: 'push', jobs }) });
    await upload(agent, forged);

    const second = await agent.run();

    expect(second.errors.join()).toContain('could have uploaded it');
    expect([agent.world.remote.read('drafts/planted.md'), agent.rows()]).toEqual([undefined, ['1002']]);
  });
});
