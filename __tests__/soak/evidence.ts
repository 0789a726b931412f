import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Project } from './project.js';

/** A seed fixes each run's plan but not how the runs interleave, so a failure may not come again. Returns the folder. */
export function keepEvidence({ world, runs, calmRuns, channels, platform, racer }: Project): string {
  const folder = mkdtempSync(join(tmpdir(), 'holdfast-soak-'));
  const write = (name: string, lines: string[]) => writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
  cpSync(world.remote.dir, join(folder, 'remote.git'), { recursive: true });
  for (const { id, runId, file } of world.artifacts.all) cpSync(file, join(folder, `${runId}-artifact-${id}.tar.gz`));
  for (const { id, job, plan, ending, witness, bodyLog, result } of runs) {
    const facts = Object.entries({ job, ...plan, stopped: ending, ...witness, outputs: result?.outputs });
    write(`${id}.log`, [...facts.map(([name, value]) => `${name}: ${JSON.stringify(value)}`), bodyLog, result?.log]);
  }
  for (const { runId, log } of racer.races) write(`${runId}.log`, [log]);
  write(
    'platform.log',
    [...platform.calls, ...platform.deliveries].map((call) => JSON.stringify(call)),
  );
  write(
    'pulls.log',
    world.pulls.all.map((pull) => JSON.stringify(pull)),
  );
  write(
    'calm.log',
    calmRuns.map(({ log }) => log),
  );
  write(
    'issues.log',
    channels.history.map(({ isOpen, text }) => `${isOpen ? 'OPEN' : 'CLOSED'} ${text}\n`),
  );
  write(
    'webhook.log',
    channels.webhook.map(({ body }) => body),
  );
  return folder;
}
