// Some files inside `paths` decide what the second job does with its secrets: the scripts that it runs, and the rows
// that a person has approved.
import { relative, resolve } from 'node:path';
import { loadConfig } from '../config/config.js';
import type { Inputs } from '../config/inputs.js';
import { programsIn } from '../config/programs.js';
import { sift } from '../destinations/results/admit.js';
import type { Guard } from '../destinations/results/merge.js';
import { findRoot } from '../git/layout.js';
import type { Repository } from '../git/repository.js';

type Commands = Pick<Inputs, 'validate' | 'run' | 'working-directory'>;

/** `inputs` are those of the second job. An operator's command knows only the queues' commands. */
export function guardOfTrustedFiles(repo: Repository, inputs?: Commands): Guard {
  return async (proposed) => {
    if (proposed.length === 0) return { changes: [], refusals: [], reviewed: [] };
    const config = await loadConfig(repo.root, findRoot('.'));
    const queues = Object.values(config.queues);
    const scriptsIn = (folder: string, commands: (string | undefined)[]) =>
      commands
        .flatMap((command) => programsIn(command ?? ''))
        .map((file) => relative(repo.root, resolve(folder, file)));
    const scripts = new Set([
      ...scriptsIn(inputs?.['working-directory'] ?? '.', [inputs?.validate, inputs?.run]),
      ...queues.flatMap(({ gate, send, verify }) => scriptsIn(config.root, [gate, send, verify])),
    ]);
    const { objections, reviewed } =
      queues.length > 0
        ? await (await import('./queue/approvals.js')).checkApprovals(repo, config, proposed)
        : { objections: new Map<string, string>(), reviewed: [] };
    const objection = (path: string) =>
      scripts.has(path) ? 'it is a script that the second job runs' : objections.get(path);
    return { ...sift(proposed, ({ path }) => objection(path)), reviewed };
  };
}
