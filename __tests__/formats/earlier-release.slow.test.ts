// EARLIER_RELEASE names a checkout of a release, which shares a repository with this one while workflows are upgraded.
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { issueStates } from '../alerts/listeners.js';
import { append, rows } from '../delivery/rows.js';
import { CONFIG, freshQueue } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { World } from '../rig/world.js';
import { plantProtectedRepository } from './frozen.js';

const actionDir = process.env.EARLIER_RELEASE;
const holdfast = `"${process.execPath}" ${join(actionDir ?? '', 'dist', 'cli.js')}`;

const runEarlier = async (world: World, inputs: Inputs) => (await world.job()).step(inputs, { actionDir });

(actionDir ? describe : describe.skip)('an earlier release', () => {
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

  test('reads the events of a rest, and sends only what is left', async () => {
    const { world, platform } = await freshQueue(['a', 'b']);
    platform.treat = (key) => (key === 'b' ? 'limit' : 'accept');
    await world.run({ run: 'holdfast queue drain posts' });
    platform.treat = () => 'accept';

    const { code } = await runEarlier(world, { run: `${holdfast} queue drain posts` });

    expect([code, platform.posts]).toEqual([0, ['a', 'b']]);
  });

  test('ends an incident that has returned, and reads a ledger with `alertAfter`', async () => {
    const world = await freshWorld();
    for (const run of ['exit 1', 'exit 1', 'true', 'exit 1', 'exit 1']) await world.run({ run, 'alert-after': '2' });

    const { code, warnings } = await runEarlier(world, { run: 'true' });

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
});
