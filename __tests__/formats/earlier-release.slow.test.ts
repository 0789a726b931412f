// Each release is unpacked from history. It shares a repository with this one while workflows are upgraded.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { choose, hoursLater, issueStates } from '../alerts/listeners.js';
import { UNCOVERED, WATCHDOG, worldWithCheck } from '../alerts/troubles.js';
import { append, rows } from '../destinations/delivery/rows.js';
import { CONFIG, freshQueue, jsonl } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import { noRules } from '../rig/git/rules.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { JobOptions, World } from '../rig/world.js';
import { plantProtectedRepository } from './frozen.js';
import { TROUBLES } from './open-incidents.js';

const RELEASES = ['2a28371', '78aafd3'];

describe.each(RELEASES)('the earlier release %s', (release) => {
  const actionDir = mkdtempSync(join(tmpdir(), 'holdfast-release-'));
  const holdfast = `"${process.execPath}" ${join(actionDir, 'dist', 'cli.js')}`;
  const runEarlier = async (world: World, inputs: Inputs, options?: JobOptions) =>
    (await world.job(options)).step(inputs, { actionDir });

  // This fails in a shallow clone, since a promise that is never tried is none.
  beforeAll(() => void execSync(`git archive ${release} | tar -x -C '${actionDir}' && test -d '${actionDir}/dist'`));
  afterAll(() => rmSync(actionDir, { recursive: true }));

  test('has sent nothing that this one sends again or holds', async () => {
    const posts = ['12', '2026-07-14', 'Mona@Example.com', 'Fixes #1'].map((id) => ({ id, text: 'The same text' }));
    const { world, platform } = await freshQueue(posts, { others: { old: ['x'] } });
    const run = `holdfast queue drain posts; holdfast once digest -- ${platform.send}`;
    await runEarlier(world, { run: `${run}; holdfast queue drain old` });
    const sent = [...platform.attempts];
    const settings = parse(world.remote.read(CONFIG) ?? '');
    world.remote.commit({
      [CONFIG]: stringify({ ...settings, queues: { posts: settings.queues.posts } }),
      'posts.jsonl': jsonl([...posts.slice(1), { id: 'new', text: 'The same text' }]),
    });

    const { code, warnings } = await world.run({ run });

    expect(sent).toHaveLength(6);
    expect({ code, warnings, attempts: platform.attempts, issues: issueStates(world) }).toEqual({
      code: 0,
      warnings: [],
      attempts: [...sent, 'new'],
      issues: [],
    });
  });

  test('has sent nothing that goes again when its queue is renamed, by this one or by itself', async () => {
    const { world, platform } = await freshQueue(['a']);
    await runEarlier(world, { run: 'holdfast queue drain posts' });
    world.remote.commit({
      [CONFIG]: world.remote.read(CONFIG)?.replace('posts:', 'toots:') ?? '',
      'posts.jsonl': rows('a', 'b'),
    });

    await world.run({ run: 'holdfast queue drain toots' });
    await choose(world, /under a new name/);
    await world.run({ run: 'holdfast queue drain toots' });
    const { code } = await runEarlier(world, { run: 'holdfast queue drain toots' });

    expect({ code, attempts: platform.attempts }).toEqual({ code: 0, attempts: ['a', 'b'] });
  });

  test.each([
    ['a rescue branch', { protect: ['main'] }, undefined],
    ['an artifact', { readOnly: true }, undefined],
    ['a rescue branch', { protect: ['main'] }, 'mona/scraper'],
    ['an artifact', { readOnly: true }, 'mona/scraper'],
  ])('has left %s under %j that lands, and an alert that ends; former name: %s', async (_name, rules, formerName) => {
    const world = await freshWorld();
    Object.assign(world.git.rules, rules);
    await runEarlier(world, { run: append('a') }, { formerName });
    Object.assign(world.git.rules, noRules());

    await world.run({ run: append('b') });

    expect({ rows: world.remote.read('rows.jsonl'), issues: issueStates(world) }).toEqual({
      rows: rows('a', 'b'),
      issues: ['closed'],
    });
  });

  test("has a `check` whose findings fail this release's run, and open an issue", async () => {
    const world = await worldWithCheck();
    world.remote.commit(UNCOVERED);

    const { code } = await world.run({ run: `${holdfast} check` }, WATCHDOG);

    expect({ code, issues: issueStates(world) }).toEqual({ code: 1, issues: ['open'] });
  });

  // 2a28371 cannot read the messages of any later command, and fails its run with an error instead.
  if (release !== '2a28371')
    test("is failed by the findings of this release's `check`", async () => {
      const world = await worldWithCheck();
      world.remote.commit(UNCOVERED);

      const { code } = await runEarlier(
        world,
        { run: `"${process.execPath}" ${resolve('dist/cli.js')} check` },
        WATCHDOG,
      );

      expect({ code, issues: issueStates(world) }).toEqual({ code: 1, issues: ['open'] });
    });

  test('has set aside files that can still be applied', async () => {
    const world = await freshWorld();
    await runEarlier(world, { run: 'echo half > notes.txt; exit 1' });
    const laptop = await world.laptop();
    const recover = (...args: string[]) => laptop.cli(['recover', ...args], { env: { GH_TOKEN: world.token } });

    await recover('--apply', JSON.parse((await recover('--json')).stdout)[0].id);

    expect(world.remote.read('notes.txt')).toBe('half\n');
  });

  test('has sent no row that goes again when its id is corrected', async () => {
    const { world, platform } = await freshQueue([{ id: 'lauch', text: 'We are live' }]);
    await runEarlier(world, { run: 'holdfast queue drain posts' });
    world.remote.commit({ 'posts.jsonl': jsonl([{ id: 'launch', text: 'We are live' }]) });

    await world.run({ run: 'holdfast queue drain posts' });

    expect({ attempts: platform.attempts, issues: issueStates(world) }).toEqual({
      attempts: ['lauch'],
      issues: ['open'],
    });
  });

  // The first release had no queues of files.
  if (release !== RELEASES[0])
    test('has sent no draft that goes again when it is renamed', async () => {
      const text = 'We are live\n';
      const { world, platform } = await freshQueue([], {
        queue: { file: 'drafts/*.md' },
        files: { 'drafts/lauch.md': text },
      });
      await runEarlier(world, { run: 'holdfast queue drain posts' });
      world.remote.commit({ 'drafts/lauch.md': null, 'drafts/opening.md': text });

      await world.run({ run: 'holdfast queue drain posts' });

      expect({ attempts: platform.attempts, issues: issueStates(world) }).toEqual({
        attempts: ['lauch'],
        issues: ['open'],
      });
    });

  test('sends nothing again that the state branch has a record of', async () => {
    const { world, platform } = await freshQueue(['a'], { settings: { 'state-branch': true } });
    const commands = ['queue drain posts', `once digest -- ${platform.send}`];
    for (const command of commands) await world.run({ run: `holdfast ${command}` });

    for (const command of commands) {
      const { code, log } = await runEarlier(world, { run: `${holdfast} ${command}` });
      if (code !== 0) expect(log).toContain('state-branch');
    }

    expect(platform.attempts).toEqual(['a', 'digest']);
  });

  test('has its keys known in a clone that made its index before they were written', async () => {
    const { world, platform, job } = await freshQueue([]);
    const send = (key: string) => job.cli(['once', key, '--', platform.send]);
    await send('first');
    world.remote.commit({ '.holdfast/effects/once/2999-01-01.jsonl': '\n' });
    await send('first');
    expect(job.read('.git/holdfast/index/once.json')).toContain('first');

    await runEarlier(world, { run: `${holdfast} once second -- ${platform.send}` });
    await send('second');

    expect(platform.attempts).toEqual(['first', 'second']);
  });

  test('reads the events of a rest, and sends nothing again', async () => {
    const { world, platform } = await freshQueue(['a', 'b']);
    platform.treat = (key) => (key === 'b' ? 'limit' : 'accept');
    await world.run({ run: 'holdfast queue drain posts' });
    platform.treat = () => 'accept';

    const { code } = await runEarlier(world, { run: `${holdfast} queue drain posts` });

    // The first release knows no rests, and the second keeps them.
    expect([code, platform.posts]).toEqual([0, release === RELEASES[0] ? ['a', 'b'] : ['a']]);
  });

  test('ends an incident that has returned, and reads a ledger with `alertAfter`', async () => {
    const world = await freshWorld();
    for (const run of ['exit 1', 'exit 1', 'true', 'exit 1', 'exit 1']) await world.run({ run, 'alert-after': '2' });
    await runEarlier(world, { run: 'true' });

    const { code, warnings } = await runEarlier(world, { run: 'true' }, hoursLater(25));

    expect([code, ...warnings, ...issueStates(world)]).toEqual([0, 'closed']);
  });

  test('lands its work and a rescue with `tags`, and leaves the other refs alone', async () => {
    const world = await freshWorld();
    const { remote } = world;
    plantProtectedRepository(world);
    remote.commit({ [CONFIG]: null });
    const refs = ['heads/data', 'heads/holdfast/state', 'holdfast/heads', 'holdfast/notes/state'];
    const others = () => remote.git('for-each-ref', ...refs.map((ref) => `refs/${ref}`));
    const before = others();

    const { code } = await runEarlier(world, { run: append('new') });

    expect([code, remote.read('rows.jsonl'), others()]).toEqual([0, rows('tagged', 'new'), before]);
  });

  test.each<Inputs>([{ 'data-branch': 'data' }, { 'pull-request': 'true' }])(
    'does not land on main what was rescued under %j',
    async (inputs) => {
      const world = await freshWorld();
      world.git.rules.protect = ['data', 'holdfast/pr/watch'];
      await world.run({ run: append('a'), paths: 'rows.jsonl', ...inputs });

      await runEarlier(world, { run: 'true' });

      expect([world.remote.read('rows.jsonl'), world.remote.rescues().length]).toEqual([undefined, 1]);
    },
  );

  // The first release had no data branches and no pull requests.
  if (release !== RELEASES[0])
    describe.each(TROUBLES)('has opened an issue about $name', ({ begin, issues = 1 }) => {
      const opened = Array(issues).fill('open');
      const closed = Array(issues).fill('closed');

      test('which gets no duplicate while the trouble lasts, and then closes', async () => {
        const { world, open, seeAgain, end } = await begin();
        await open({ actionDir });
        expect(issueStates(world)).toEqual(opened);

        await seeAgain();
        const states = issueStates(world);
        expect({ issues: states.length, anyOpen: states.includes('open') }).toEqual({ issues, anyOpen: true });

        await end();
        expect(issueStates(world)).toEqual(closed);
      });

      test('which closes if the trouble is over by the upgrade', async () => {
        const { world, open, end } = await begin();
        await open({ actionDir });
        const before = issueStates(world);

        await end();

        expect({ before, after: issueStates(world) }).toEqual({ before: opened, after: closed });
      });
    });
});
