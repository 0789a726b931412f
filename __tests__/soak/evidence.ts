import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { World } from '../rig/world.js';
import type { Round } from './round.js';

/** A seed fixes each run's plan but not how the runs interleave, so a failure may not come again. Returns the folder. */
export function keepEvidence(world: World, { runs, quietLogs }: Round): string {
  const folder = mkdtempSync(join(tmpdir(), 'holdfast-soak-'));
  cpSync(world.remote.dir, join(folder, 'remote.git'), { recursive: true });
  for (const { id, plan, ending, changes, result } of runs) {
    const facts = JSON.stringify({ plan, ending, changes, outputs: result?.outputs }, null, 1);
    writeFileSync(join(folder, `${id}.log`), `${facts}\n${result?.log}`);
  }
  writeFileSync(join(folder, 'quiet.log'), quietLogs.join('\n'));
  return folder;
}
