import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, exportEntries, SUBMODULE } from '../git/trees.js';
import { readStatus, stage } from '../git/workspace.js';
import { listed, log } from '../messages/index.js';
import { inBash } from '../process/shell.js';
import { failedAt } from './failures.js';
import { runCommand, shareSession } from './job.js';
import type { Progress, Run, Save } from './step.js';

/** Runs the input `validate` on a job's changes. They have been read already, so it can pass them and not add to them. */
export async function validate(start: Run, save: Save, changes: Change[]): Promise<Run> {
  const { failure, isSkipped, isValid } = start.checkpoint;
  if (!start.inputs.validate || failure || isSkipped || isValid) return start;
  const run = save({ isValid: false });
  const ended = await runValidator(run, save, start.inputs.validate, changes).catch(
    (error): Progress => ({ failure: failedAt('validate', error) }),
  );
  return save({ pending: undefined, failure: ended.failure, isValid: !ended.failure });
}

async function runValidator(run: Run, save: Save, script: string, changes: Change[]): Promise<Progress> {
  const { target, folder, command } = run;
  const before = join(folder, 'before');
  const previous = changes.flatMap(({ path, before: entry }) =>
    entry && entry.mode !== SUBMODULE ? [[path, entry] as const] : [],
  );
  mkdirSync(before, { recursive: true });
  await exportEntries(target.repo, new Map(previous), before);
  shareSession(run);

  const unread = new Set((await readStatus(target.repo)).unstaged);
  const ended = await runCommand(run, save, {
    argv: inBash(script),
    stdout: command?.stdout ?? 1,
    subject: '`validate`',
    stage: 'validate',
    env: { HOLDFAST_BEFORE: before },
  });
  const written = (await readStatus(target.repo)).unstaged.filter((path) => !unread.has(path));
  if (written.length > 0)
    log.warn(`What \`validate\` wrote is not committed: ${listed(written)}. Write it in the job, or ignore it.`);
  // Staged, they go when the workspace moves. Left, a later step would commit them, or a later run refuse to start.
  await stage(target.repo, written);
  return ended;
}
