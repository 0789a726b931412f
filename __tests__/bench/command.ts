import assert from 'node:assert/strict';
import type { Env } from '../rig/environment.js';
import type { Job } from '../rig/world.js';
import { timed } from './figures.js';
import { type Cost, usageMeter } from './usage.js';

interface Measurement<Printed> {
  rounds: number;
  args: string[];
  env?: Env;
  exitCode?: number;
  verify(printed: Printed, round: number): void;
}

/** Times the built command from start to exit, and has what it printed verified each time. */
export async function measureCommand<Printed>(job: Job, measurement: Measurement<Printed>): Promise<Cost[]> {
  const { rounds, args, env, exitCode = 0, verify } = measurement;
  const costs: Cost[] = [];
  for (let round = 0; round < rounds; round++) {
    const meter = usageMeter(job.env.RUNNER_TEMP as string);
    const { ms, result } = await timed(() => job.cli([...args, '--json'], { env: { ...env, ...meter.env } }));
    assert.equal(result.code, exitCode, result.stdout + result.stderr);
    verify(JSON.parse(result.stdout), round);
    costs.push({ ms, ...meter.read() });
  }
  return costs;
}
