import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Inputs } from '../../rig/runner/manifest.js';
import type { World } from '../../rig/world.js';

/** Pages whose first and last lines are far enough apart for git to merge an edit of each. */
export function pages(count: number, top: string, bottom: string): Record<string, string> {
  const page = (index: number) => [`out/${index}.txt`, `${top}\npage ${index}\n2\n3\n4\n${bottom}\n`];
  return Object.fromEntries(Array.from({ length: count }, (_, index) => page(index)));
}

/** A shell command that gives every page this first line. */
export const retitle = (top: string) =>
  `node -e 'for (const name of fs.readdirSync("out")) fs.writeFileSync("out/" + name, fs.readFileSync("out/" + name, "utf8").replace(/.*/, "${top}"))'`;

/** Checks out a job and gives its step, to be run or timed. `processes` counts git's own helpers too. */
export async function countedStep(world: World, inputs: Inputs) {
  const job = await world.job();
  const trace = join(mkdtempSync(join(world.dir, 'trace-')), 'git.trace');
  return async () => {
    const result = await job.step(inputs, { env: { GIT_TRACE2: trace } });
    return { ...result, processes: readFileSync(trace, 'utf8').match(/ start \S*git/g)?.length ?? Number.NaN };
  };
}
