import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Clone } from '../rig/world.js';

/** Runs a Node job that has the package installed, and returns the value of `expression`. */
export async function runJob(clone: Clone, expression: string): Promise<unknown> {
  mkdirSync(join(clone.workspace, 'node_modules'));
  symlinkSync(process.cwd(), join(clone.workspace, 'node_modules', 'holdfast'));
  clone.write({
    'job.mjs': `import { drain, each, guard, once, Rejected, TryLater } from 'holdfast';
      const fail = (error) => { throw error; };
      console.log(JSON.stringify(await (${expression})));`,
  });
  const { code, stdout, stderr } = await clone.sh('node job.mjs');
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
