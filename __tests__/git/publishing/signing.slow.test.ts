import { expect, test } from '@jest/globals';
import { append, rows } from '../../destinations/delivery/rows.js';
import { branchesPushedTo, rescuedRun } from '../../destinations/delivery/scenarios.js';
import { drain, freshQueue, numbered, queue, story } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import type { PushFault, World } from '../../rig/world.js';
import { signatures } from './scenarios.js';

const MAIN = 'refs/heads/main';

async function signedWorld(files?: Record<string, string>) {
  const world = await freshWorld(files);
  world.git.rules.signatures = ['main'];
  return world;
}

function duringPushesOfMain(world: World, act: (count: number) => PushFault | undefined): void {
  let count = 0;
  world.git.onPush = ({ refs }) => (refs.includes(MAIN) ? act(++count) : undefined);
}

test.each([
  ['auto', 'unsigned'],
  ['true', 'signed'],
])('where nothing asks for it, `sign: %s` leaves the commit %s', async (sign, expected) => {
  const world = await freshWorld();

  await world.run({ run: append('a'), sign });

  expect([signatures(world), branchesPushedTo(world)]).toEqual([[`${expected} Update from watch`], [MAIN]]);
});

test('modes, links and odd names survive, and an author becomes a trailer', async () => {
  const world = await signedWorld({ 'gone.txt': 'gone\n' });
  const run = `echo x > tool.sh; chmod +x tool.sh; ln -s README.md link; rm gone.txt; echo x > 'é ü'`;

  await world.run({ run, author: 'Mona Lisa <mona@example.com>', message: 'Grüße\n\nBody' });

  expect(world.remote.git('-c', 'core.quotePath=false', 'ls-tree', '--format=%(objectmode) %(path)', 'main')).toBe(
    '100644 README.md\n120000 link\n100755 tool.sh\n100644 é ü',
  );
  expect(world.remote.git('log', '-1', '--format=%G?%n%B')).toBe(
    'G\nGrüße\n\nBody\n\nCo-authored-by: Mona Lisa <mona@example.com>',
  );
});

test.each(['refusesPushedTrees', 'garblesPayload'] as const)('it is signed when GitHub %s', async (habit) => {
  const world = await signedWorld({ 'gone.txt': 'gone\n' });
  world.api.signing[habit] = true;

  const { code } = await world.run({ run: `${append('a')}; rm gone.txt` });

  expect([code, signatures(world)]).toEqual([0, ['signed Update from watch']]);
  expect(world.remote.files()).toEqual(['README.md', 'rows.jsonl']);
});

test('a commit that GitHub made of other files is not pushed', async () => {
  const world = await signedWorld();
  world.api.onCall = ({ body }) => {
    if (body.tree) body.tree = world.remote.tip('main^{tree}');
    return undefined;
  };

  const { outputs, errors } = await world.run({ run: append('a') });

  expect([outputs.outcome, signatures(world)]).toEqual(['rescued', []]);
  expect(errors.join()).toContain('other files or parents');
  expect(world.remote.read('rows.jsonl', outputs['rescue-branch'])).toBe(rows('a'));
});

test('a signed push that loses the race is rebased and signed again', async () => {
  const world = await signedWorld({ 'rows.jsonl': rows('a') });
  duringPushesOfMain(world, (count) => void (count === 2 && world.remote.commit({ 'rows.jsonl': rows('a', 'rival') })));

  const { code } = await world.run({ run: append('b'), 'push-retries': '1' });

  expect([code, world.remote.read('rows.jsonl')]).toEqual([0, rows('a', 'rival', 'b')]);
});

test('a signed push whose reply is lost lands once', async () => {
  const world = await signedWorld({ 'log.txt': 'start\n' });
  duringPushesOfMain(world, (count) => (count === 2 ? 'drop-reply' : undefined));

  const { code } = await world.run({ run: 'echo once >> log.txt' });

  expect([code, signatures(world)]).toEqual([0, ['signed Update from watch']]);
});

test('a rescue branch is signed where every branch must be, and so is its recovery', async () => {
  const world = await freshWorld();
  world.git.rules.signatures = true;
  const { outputs } = await rescuedRun(world, { run: append('a') });
  expect(signatures(world, outputs['rescue-branch']).join()).toMatch(/^signed(?!.*unsigned)/);

  expect((await world.run({})).code).toBe(0);

  expect([world.remote.read('rows.jsonl'), world.remote.rescues()]).toEqual([rows('a'), []]);
});

test.each<[string, (world: World) => Record<string, string>, RegExp]>([
  ['a personal token', (world) => ({ token: world.personalToken }), /personal token.*workflow's token or an App's/s],
  ['`sign: false`', () => ({ sign: 'false' }), /only signed commits.*`sign`/s],
])('with %s, the result is rescued and the remedy is named', async (_name, inputs, expected) => {
  const world = await signedWorld();

  const { code, outputs, errors } = await world.run({ run: append('a'), ...inputs(world) });

  expect([code, outputs.outcome]).toEqual([1, 'rescued']);
  expect(errors.join()).toMatch(expected);
});

test("a personal `write-token` leaves the signing to the workflow's", async () => {
  const world = await signedWorld();

  await world.run({ run: append('a'), 'write-token': world.personalToken });

  expect(signatures(world)).toEqual(['signed Update from watch']);
});

test('`sign: true` with a personal token fails before the job', async () => {
  const world = await freshWorld();

  const { code, errors, job } = await world.run({ run: append('a'), sign: 'true', token: world.personalToken });

  expect([code, job.read('rows.jsonl')]).toEqual([1, undefined]);
  expect(errors.join()).toContain('personal token');
});

test('a commit to a signed pull request is signed if its base requires that, so that it can be merged', async () => {
  const world = await signedWorld();
  world.remote.git('branch', 'feature', 'main');
  await world.run({ run: 'echo untidy > code.js', sign: 'true' }, { branch: 'feature' });
  const env = { GITHUB_REF: 'refs/pull/1/merge', GITHUB_HEAD_REF: 'feature', GITHUB_BASE_REF: 'main' };

  await world.run({ run: 'echo tidy > code.js' }, { event: 'pull_request', branch: 'feature', env });

  expect(signatures(world, 'feature')).toEqual(Array(2).fill('signed Update from watch'));
});

test('a scratch ref that a dead run left is swept up, and that of a living one is not', async () => {
  const world = await signedWorld();
  const [dead, living] = [1000, Date.now()].map((time) => `refs/holdfast/tmp/7-1-abcd-${time}`) as [string, string];
  for (const ref of [dead, living]) world.remote.git('update-ref', ref, 'main');

  await world.run({ run: append('a') });

  expect(world.remote.refs('refs/holdfast/tmp')).toEqual([living]);
});

test("claims are signed, and so are an operator's commands", async () => {
  const { world, platform } = await freshQueue(['a']);
  world.git.rules.signatures = ['main'];

  const { code } = await world.run({ run: 'holdfast queue drain posts' });
  const job = await world.job({ env: { GH_TOKEN: world.token } });
  const added = await queue(job, 'add', '{"id":"b"}');

  expect([code, added.code, platform.posts]).toEqual([0, 0, ['a']]);
  expect(story(world)).toEqual(['claimed a', 'sent a']);
  expect(world.remote.read('posts.jsonl')).toBe(rows('a', 'b'));
});

test('a drain that meets the rate limit stops, and sends nothing without its claim or twice', async () => {
  const { world, platform } = await freshQueue(numbered(4));
  world.git.rules.signatures = ['main'];
  world.api.signing.writesLeft = 2;
  const env = { GH_TOKEN: world.token };
  const job = await world.job({ env });

  const { code, stderr } = await drain(job);
  expect([code, platform.attempts]).toEqual([1, ['r1', 'r2']]);
  expect(stderr).toMatch(/rate limit/i);

  world.api.signing.writesLeft = undefined;
  expect((await drain(job)).code).toBe(0);
  expect(platform.attempts).toEqual(numbered(4));
  expect(story(world).filter((line) => line.startsWith('sent'))).toHaveLength(4);
});
