// Some files inside `paths` decide what the second job does with its secrets: the scripts that it runs, and the rows
// that a person has approved.
import { relative, resolve } from 'node:path';
import { type Config, loadConfig } from '../../config/config.js';
import { programsIn } from '../../config/programs.js';
import { type Admitted, sift } from '../../destinations/results/admit.js';
import { findRoot } from '../../git/layout.js';
import { type Change, pathsOf } from '../../git/trees.js';
import type { Run } from '../request.js';

/** `reviewed` are files in which the job has edited a row that a person may be approving at this moment. */
export async function guardTrustedFiles(run: Run, proposed: Change[]): Promise<Admitted & { reviewed: string[] }> {
  if (proposed.length === 0) return { changes: [], refusals: [], reviewed: [] };
  const { target } = run;
  const { repo, destination } = target;
  const config = await loadConfig(repo.root, findRoot('.'));
  const scripts = scriptsOf(run, config);
  // Where a person has to merge the change, no row counts as approved before then.
  const awaitingReview = await destination.awaitingReview(pathsOf(proposed));
  const direct = proposed.filter(({ path }) => !awaitingReview.has(path));
  const { objections, reviewed } = Object.values(config.queues).some(({ ready }) => ready)
    ? await (await import('../../effects/queue/approvals.js')).checkApprovals(repo, config, direct)
    : { objections: new Map<string, string>(), reviewed: [] };
  const objection = ({ path }: Change) =>
    scripts.has(path) ? 'it is a script that the second job runs' : objections.get(path);
  return { ...sift(proposed, objection), reviewed };
}

function scriptsOf({ inputs, target }: Run, { root, queues }: Config): Set<string> {
  const inFolder = (folder: string, commands: (string | undefined)[]) =>
    commands.flatMap((command) => programsIn(command ?? '')).map((file) => resolve(folder, file));
  const ofQueues = Object.values(queues).flatMap(({ gate, send, verify }) => [gate, send, verify]);
  const files = [...inFolder(inputs['working-directory'], [inputs.validate, inputs.run]), ...inFolder(root, ofQueues)];
  return new Set(files.map((file) => relative(target.repo.root, file)));
}
