import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shellWord } from '../messages/phrases.js';
import { Misuse } from '../messages/problem.js';
import { secretValues } from '../messages/secrets.js';
import { execute } from '../process/execute.js';
import { interruption } from '../process/interruption.js';
import { touchWhileAlive } from '../process/touch.js';
import { SECOND } from '../records/duration.js';
import { readNotes, SESSION_VARIABLE, writeSession } from '../state/session.js';
import { cancelled, exited, timedOut } from './failures.js';
import { type Body, journalInClone, type Run, type RunFailure, saveJournal, updateJournal } from './journal.js';

/** What a runner gives an action and not a `run:` step. */
const ACTION_ONLY = /^(INPUT_|STATE_|GITHUB_STATE$|ACTIONS_(RUNTIME_|RESULTS_URL$|CACHE_URL$))/;

/** Short of the 7.5 seconds after which a cancelling runner goes on to SIGTERM. */
const GRACE_MS = 5 * SECOND;

/** Returns how the body failed, if it did. */
export async function runBody(run: Run, { argv: [program, ...args], stdout }: Body): Promise<RunFailure | undefined> {
  const { inputs, journal } = run;
  const cwd = resolve(inputs['working-directory']);
  if (!existsSync(cwd)) {
    throw new Misuse(
      `Input \`working-directory\` is "${inputs['working-directory']}".`,
      'Expected a folder that exists.',
    );
  }
  const inherited = Object.entries(process.env).filter(([name]) => !ACTION_ONLY.test(name));
  const env = { ...Object.fromEntries(inherited), ...bodyEnv(run) };
  journal.pending = { hasStarted: true };
  saveJournal(run);
  const { code, stopped, unfinished } = await execute(program, args, {
    cwd,
    env: { ...env, PATH: commandFolder(run) + delimiter + env.PATH },
    stdout,
    stderr: 2,
    limits: { timeoutMs: inputs.timeout, graceMs: GRACE_MS, signal: interruption },
    onSpawn(pid) {
      journal.pending = { hasStarted: true, pid };
      updateJournal(run);
      if (journal.inputs) touchWhileAlive(pid, journalInClone(journal));
    },
  });
  journal.openFiles = unfinished.map((file) => relative(run.site.repo.root, file));
  const stage = currentStage(run);
  if (stopped) return stopped === 'timeout' ? timedOut(stage, inputs.timeout) : cancelled(stage);
  return code === 0 ? undefined : exited(stage, code);
}

export function currentStage({ folder }: Run): string {
  return readNotes(folder).findLast(({ stage }) => stage)?.stage ?? 'run';
}

export function bodyEnv({ inputs, site, folder }: Run): Record<string, string> {
  const dryRun = inputs['dry-run'] && { HOLDFAST_DRY_RUN: '1' };
  return { ...site.repo.jobEnv, ...inputs.env, ...inputs['secret-env'], ...dryRun, [SESSION_VARIABLE]: folder };
}

/** Goes on the body's PATH. */
export function commandFolder({ folder }: Run): string {
  return join(folder, 'bin');
}

/** Gives the body a `holdfast` command that knows the job, the branch and the token. */
export function shareSession(run: Run): void {
  const { inputs, site, folder } = run;
  writeSession(folder, {
    job: site.origin.job,
    root: site.repo.root,
    branch: inputs.branch,
    token: inputs.token,
    author: inputs.author,
    pushRetries: inputs['push-retries'],
    secrets: secretValues(),
  });
  // Every bundle stands directly in dist/. The Node that runs this one is named, since the job may have none of its own.
  const cli = join(dirname(fileURLToPath(import.meta.url)), 'cli.js');
  const script = `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(cli)} "$@"\n`;
  mkdirSync(commandFolder(run), { recursive: true });
  writeFileSync(join(commandFolder(run), 'holdfast'), script, { mode: 0o755 });
}
