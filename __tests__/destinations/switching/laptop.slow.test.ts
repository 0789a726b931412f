import { expect, test } from '@jest/globals';
import { webhookIn } from '../../alerts/listeners.js';
import { freshTerminal } from '../../cli/terminal.js';
import { append } from '../delivery/rows.js';

test.each(['before', 'during'])(
  'a laptop that loses the remote %s one run ends each incident that it told its webhook of',
  async (when) => {
    const { world, laptop } = await freshTerminal();
    const hook = await webhookIn(world);
    const loseRemote = () => {
      world.git.onRequest = () => 'error-500';
      return undefined;
    };
    const unplug = await world.serve(() => loseRemote() ?? { status: 200 });
    const env = { HOLDFAST_ALERT_WEBHOOK: hook.inputs['alert-webhook'] };
    const run = (script: string) => laptop.cli(['run', '--push-retries', '0', '--', script], { env });
    const told = (wanted: string) =>
      hook.received
        .map(({ body }) => JSON.parse(body))
        .flatMap(({ incident, event }) => (event === wanted ? incident : []))
        .sort();

    if (when === 'before') loseRemote();
    const failed = await run(`request POST ${unplug.url}/ < /dev/null; ${append('a')}`);
    world.git.onRequest = undefined;
    const opened = told('opened');
    expect({ code: failed.code, anyOpened: opened.length > 0 }).toEqual({ code: 1, anyOpened: true });

    expect((await run(append('b'))).code).toBe(0);
    expect(told('resolved')).toEqual(opened);

    await run('true');
    expect([told('opened'), told('resolved')]).toEqual([opened, opened]);
  },
);
