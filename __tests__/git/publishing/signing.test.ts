import { expect, test } from '@jest/globals';
import { append } from '../../destinations/delivery/rows.js';
import { commit } from '../../destinations/delivery/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import type { World } from '../../rig/world.js';
import { signatures } from './scenarios.js';

function apiWrites({ api }: World): string[] {
  return api.calls.filter(({ method }) => method !== 'GET').map(({ path }) => path.split('/').at(-1) as string);
}

test.each(['signatures', 'classicSignatures'] as const)(
  'once the remote has asked (%s), each commit is signed, for one API write',
  async (rule) => {
    const world = await freshWorld();
    world.git.rules[rule] = ['main'];

    const run = `${append('a')}; ${commit('Own commit')}; ${append('b')}`;
    const { code, outputs, warnings, job } = await world.run({ run, 'push-retries': '0' });

    expect({ code, warnings, outcome: outputs.outcome, sha: outputs.sha }).toEqual({
      code: 0,
      warnings: [],
      outcome: 'pushed',
      sha: world.remote.tip(),
    });
    expect(signatures(world)).toEqual(['signed Own commit', 'signed Update from watch']);
    expect(apiWrites(world)).toEqual(['commits', 'commits']);
    expect(Object.keys(world.api.calls.find(({ method }) => method === 'POST')?.body ?? {}).sort()).toEqual([
      'message',
      'parents',
      'tree',
    ]);
    expect(world.remote.refs('refs/holdfast/tmp')).toEqual([]);
    expect({ head: await job.git('rev-parse', 'HEAD'), status: await job.git('status', '--short') }).toEqual({
      head: outputs.sha,
      status: '',
    });
  },
);
