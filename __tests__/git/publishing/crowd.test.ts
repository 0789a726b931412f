import { expect, test } from '@jest/globals';
import { append } from '../../destinations/delivery/rows.js';
import { freshWorld } from '../../rig/fresh.js';

test.each([
  ['1', 4, 'pushed'],
  ['1', 5, 'rescued'],
  ['0', 1, 'rescued'],
])(
  'with `push-retries: %s`, a run that is overtaken %i times before it can send is %s',
  async (retries, races, end) => {
    const world = await freshWorld();
    let lost = 0;
    world.git.onRequest = ({ service, method }) => {
      if (service === 'receive-pack' && method === 'GET' && lost++ < races) world.remote.commit({ rival: `${lost}` });
      return undefined;
    };

    const { outputs } = await world.run({ run: append('a'), 'push-retries': retries });

    expect(outputs.outcome).toBe(end);
  },
);
