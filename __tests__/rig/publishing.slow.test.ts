import { expect, test } from '@jest/globals';
import { Octokit } from '@octokit/rest';
import { freshWorld } from './fresh.js';
import type { World } from './world.js';

const REPO = { owner: 'acme', repo: 'data' };
const COMMIT = 'git add -A; git -c user.name=Mona -c user.email=mona@example.com commit -qm Change';
const UNSIGNED = 'Commits must have verified signatures.';
const AUTO_MERGE = `mutation ($id: ID!) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, mergeMethod: SQUASH }) { clientMutationId }
}`;

function client(world: World, auth = world.token) {
  const silent = () => {};
  return new Octokit({
    auth,
    baseUrl: world.apiUrl,
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
}

async function postCommit(world: World, auth?: string) {
  const draft = { message: 'Signé\n\nBody\n', tree: world.remote.tip('main^{tree}'), parents: [world.remote.tip()] };
  return (await client(world, auth).git.createCommit({ ...REPO, ...draft })).data;
}

async function proposal() {
  const world = await freshWorld({ rows: '1\n2\n3\n4\n5\n', '.gitattributes': 'rows merge=union\n' });
  world.remote.git('branch', 'topic', 'main');
  world.remote.commit({ rows: 'one\n2\n3\n4\n5\n' }, { branch: 'topic', message: 'First' });
  world.remote.commit({ more: '1' }, { branch: 'topic', message: 'Second' });
  const { data } = await client(world).pulls.create({ ...REPO, title: 'Topic', head: 'topic', base: 'main' });
  return { world, id: data.node_id };
}

test.each([
  [{ signatures: ['main'] }, 'GH013'],
  [{ classicSignatures: ['main'] }, 'GH006'],
])('under %j a signed commit passes, and one with its signature copied does not', async (rules, code) => {
  const world = await freshWorld();
  const job = await world.job();
  Object.assign(world.git.rules, rules);
  const { sha } = await postCommit(world, world.appToken);
  const copy = `git cat-file commit ${sha} | sed s/Body/Other/ | git hash-object -w -t commit --stdin`;

  const forged = await job.sh(`git fetch -q origin ${sha}; git push origin "$(${copy}):main" 2>&1`);
  await job.sh(`git push origin ${sha}:main`);

  expect(forged.stdout).toMatch(new RegExp(`${code}.*${UNSIGNED}`, 's'));
  expect(world.remote.tip()).toBe(sha);
  expect([world.api.calls.at(-1)?.by, world.git.pushes[0]?.by]).toEqual(['app', 'workflow']);
});

test.each([false, true])('payload and signature rejoin to the commit, unless garbled (%s)', async (garbled) => {
  const world = await freshWorld();
  world.api.signing.garblesPayload = garbled;
  const { sha, verification } = await postCommit(world);

  const header = `gpgsig ${verification.signature?.split('\n').join('\n ')}`;
  const object = verification.payload?.replace('\n\n', `\n${header}\n\n`);

  expect(object).toContain('-----END PGP SIGNATURE-----\n \n\nSigné');
  expect(world.remote.pipe(['hash-object', '-t', 'commit', '--stdin'], object).trim() === sha).toBe(!garbled);
});

test('a commit reads back as it was made, and a pushed one as unsigned', async () => {
  const world = await freshWorld();
  const read = async (sha: string) => (await client(world).git.getCommit({ ...REPO, commit_sha: sha })).data;
  const made = await postCommit(world);

  expect(await read(made.sha)).toEqual({
    ...made,
    verification: { ...made.verification, verified_at: expect.any(String) },
  });
  expect((await read(world.remote.tip())).verification).toMatchObject({ verified: false, reason: 'unsigned' });
  await expect(read(made.tree.sha)).rejects.toMatchObject({ status: 404 });
});

test('a personal token gets no signature, and a limit strikes when the writes run out', async () => {
  const world = await freshWorld();
  world.api.signing.writesLeft = 1;

  const { sha, verification } = await postCommit(world, world.personalToken);

  expect([verification.reason, world.remote.isSigned(sha)]).toEqual(['unsigned', false]);
  await expect(postCommit(world)).rejects.toMatchObject({
    status: 403,
    response: { headers: { 'retry-after': '1800' } },
  });
});

test('a posted tree is its base with the changes', async () => {
  const world = await freshWorld({ 'a/b': '1', c: '2' });
  const before = world.remote.tip('main^{tree}');
  world.remote.commit({ 'a/b': null, c: null, 'c/é': '3' });
  const file = { mode: '100644', type: 'blob' } as const;
  const tree = [
    { ...file, path: 'c/é', sha: world.remote.tip('main:c/é') },
    { ...file, path: 'a/b', sha: null },
    { ...file, path: 'c', sha: null },
  ];

  const { data } = await client(world).git.createTree({ ...REPO, base_tree: before, tree });

  expect(data.sha).toBe(world.remote.tip('main^{tree}'));
});

test.each([
  [{ ruleset: ['main'], signatures: true }, 'main', `GH013.*through a pull request.*${UNSIGNED}`],
  [{ protect: ['main'], signatures: true }, 'main', `GH006.*through a pull request.*${UNSIGNED}`],
  [{ protectedTags: ['v1'] }, 'refs/tags/v1', 'GH013.*creations being restricted'],
  [{}, 'refs/pull/1/head', 'deny updating a hidden ref'],
])('%j refuses a push to %s', async (rules, ref, words) => {
  const world = await freshWorld();
  const job = await world.job();
  Object.assign(world.git.rules, rules);

  const { stdout } = await job.sh(`echo 1 > a; ${COMMIT}; git push origin HEAD:${ref} 2>&1`);

  expect(stdout).toMatch(new RegExp(words, 's'));
});

test('the workflows permission holds for a scratch ref, and spares a ref with a history of its own', async () => {
  const world = await freshWorld({ '.github/workflows/a.yml': 'on: push\n' });
  const job = await world.job();
  world.git.rules.workflows = true;

  await job.sh(`echo >> .github/workflows/a.yml; ${COMMIT}; git push origin HEAD:refs/holdfast/tmp/1`);
  await job.sh(`git switch -q --orphan notes; echo 1 > a; ${COMMIT}; git push origin HEAD:refs/holdfast/notes/a`);

  expect(world.git.pushes).toHaveLength(2);
  expect(world.remote.refs('refs/holdfast')).toEqual(['refs/holdfast/notes/a']);
});

test.each([
  ['merge', ['Merge pull request #1 from acme/topic', 'Second'], true],
  ['squash', ['Topic (#1)', 'Rival commit'], true],
  ['rebase', ['Second', 'First'], false],
] as const)('a %s keeps the lines of both sides', async (method, subjects, signed) => {
  const { world } = await proposal();
  world.remote.commit({ rows: '1\n2\n3\n4\nfive\n' });

  world.pulls.merge(1, method, { deleteHead: true });

  expect(world.remote.read('rows')).toBe('one\n2\n3\n4\nfive\n');
  expect(world.remote.subjects().slice(0, 2)).toEqual(subjects);
  expect([world.remote.isSigned('main'), world.remote.branches()]).toEqual([signed, ['main']]);
  expect(world.pulls.all).toMatchObject([{ state: 'closed', merged: true }]);
});

test('nothing merges with an unsigned commit, or with a conflict that only a driver would settle', async () => {
  const { world } = await proposal();
  world.git.rules.signatures = true;
  expect(() => world.pulls.merge(1, 'squash')).toThrow(UNSIGNED);

  world.git.rules.signatures = false;
  world.remote.commit({ rows: 'uno\n2\n3\n4\n5\n' });

  expect(world.pulls.isMergeable(1)).toBe(false);
  expect(() => world.pulls.merge(1, 'merge')).toThrow('not mergeable');
});

test('a pull request follows its branch until it closes', async () => {
  const { world } = await proposal();
  const last = world.remote.commit({ more: '2' }, { branch: 'topic' });

  world.pulls.close(1);
  world.remote.commit({ more: '3' }, { branch: 'topic' });

  expect([world.pulls.all[0]?.headSha, world.remote.tip('refs/pull/1/head')]).toEqual([last, last]);
  expect(world.remote.refs('refs/pull/')).toEqual(['refs/pull/1/head']);
});

test.each([':topic', '+HEAD:topic'])('pushing %s closes it, though the branch comes back at once', async (refspec) => {
  const { world } = await proposal();
  const job = await world.job();

  await job.sh(`git push origin ${refspec}; echo 1 > a; ${COMMIT}; git push origin HEAD:refs/heads/topic`);

  expect(world.pulls.all).toMatchObject([{ state: 'closed', merged: false }]);
});

test('auto-merge needs a rule that is not met yet', async () => {
  const { world, id } = await proposal();
  const enable = () => client(world).graphql(AUTO_MERGE, { id });
  await expect(enable()).rejects.toThrow('Protected branch rules not configured');

  world.git.rules.ruleset = ['main'];
  await enable();
  expect(world.pulls.open()).toMatchObject([{ autoMerge: 'SQUASH' }]);

  world.pulls.status = 'clean';
  await expect(enable()).rejects.toThrow('Pull request is in clean status');
});

test('only GraphQL shows classic protection', async () => {
  const world = await freshWorld();
  world.git.rules.classicSignatures = ['main'];
  const ask = (field: string) =>
    client(world).graphql(
      `{ repository(owner: "acme", name: "data") { ref(qualifiedName: "main") { refUpdateRule { ${field} } } } }`,
    );

  expect(await ask('requiresSignatures')).toEqual({
    repository: { ref: { refUpdateRule: { requiresSignatures: true } } },
  });
  expect((await client(world).repos.getBranchRules({ ...REPO, branch: 'main' })).data).toEqual([]);
  await expect(ask('requiresSignature')).rejects.toThrow('Cannot query field');
});
