import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SettingsOf } from '../../config/check-schema.js';
import { isSafeRelativePath } from '../../config/relative-path.js';
import { CLAIM_GRACE_MS, History } from '../../effects/history.js';
import { exportFiles } from '../../git/trees.js';
import { eventRecords, newEvent } from '../../records/events.js';
import { inheritedEnv } from '../../system/environment.js';
import { count, maskReason, Problem, shortened, UsageError } from '../../system/messages/index.js';
import { execute } from '../../system/process/execute.js';
import { interruption } from '../../system/process/interruption.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { obeyMasks } from '../../system/process/shared-secrets.js';
import { inBash } from '../../system/process/shell.js';
import { formatDuration } from '../../system/time/duration.js';
import type { CheckContext, CheckInputs } from '../check-context.js';
import { type Checker, proofIdentity } from './check.js';

type Command = { run: string; timeout: number };

const MOST_OUTPUT_BYTES = 64 * 1024;

export const platform: Checker<SettingsOf<'platform'>> = {
  async judge(settings, context) {
    const { queue, window } = settings;
    // A fork or a copy inherits its parent's records, but does not share the parent's account on the platform.
    const events = (await context.events(queue)).filter((event) => context.isOwn(event));
    // The newest sends are left out, because the platform may take a while to show them.
    const recorded = new History(events)
      .sendTimes()
      .filter((time) => time >= context.now - window && time <= context.now - CLAIM_GRACE_MS).length;
    const held = await platformCount(settings, context);
    return {
      level: held < recorded ? 'alert' : 'ok',
      summary: `In the last ${formatDuration(window)}, ${queue} recorded ${recorded} as sent and the platform holds ${held}.`,
      brief: `platform has ${held} of ${recorded} sent`,
      remedy: `Sends report success but do not arrive. Look at the account on the platform, and give the queue a \`verify\`. To resend a row that never arrived, run \`${context.queueCommand('resolve', queue, ' ID --as pending --resend')}\`.`,
      job: events.findLast(({ event }) => event === 'claimed')?.job,
      signal: 'produced',
    };
  },

  async sabotage(settings, context) {
    const identity = proofIdentity(context);
    const at = new Date(context.now - CLAIM_GRACE_MS).toISOString();
    const length = (await platformCount(settings, context)) + 1;
    const events = Array.from({ length }, (_none, index) => newEvent(identity, `proof-${index}`, 'sent', { at }));
    const how = `${count(length, 'send')} that never happened were recorded`;
    return { context: await context.withRecords(eventRecords(settings.queue, events)), how };
  },
};

async function platformCount(settings: SettingsOf<'platform'>, context: CheckContext): Promise<number> {
  const since = { HOLDFAST_SINCE: new Date(context.now - settings.window).toISOString() };
  const { code, stdout, lines } = await runCheckCommand(settings, context, context.config.root, since);
  if (code === 0 && /^\d{1,6}$/.test(stdout.trim())) return Number(stdout);
  throw new Problem(
    `The command gave no count (exit ${code}: ${lines.at(-1) ?? 'no output'}).`,
    'The command must print one whole number below a million.',
  );
}

export const command: Checker<SettingsOf<'command'>> = {
  async judge(settings, context) {
    const inPast = (folder: string) =>
      exportCommit(context.inputs, settings.run, folder).then(() => runCheckCommand(settings, context, folder));
    const { code, lines } = await (context.inputs.isPast
      ? withScratchFolder(inPast)
      : runCheckCommand(settings, context, context.config.root));
    return {
      level: code === 0 ? 'ok' : code === 1 ? 'alert' : 'error',
      summary:
        code > 1 ? `The command could not tell (exit ${code}).` : (lines[0] ?? `The command exited with ${code}.`),
      isQuote: true,
      evidence: lines.slice(code > 1 ? 0 : 1),
      remedy: /[`\n]/.test(settings.run.trim())
        ? "To see the problem, run the check's command from .github/holdfast.yml."
        : `Run it yourself: \`${settings.run.trim()}\`.`,
    };
  },

  async sabotage(settings, context) {
    const revision = settings['fires-at'];
    if (!revision)
      throw new UsageError(
        'Holdfast cannot know what would make this command alert.',
        'Set `fires-at` to a commit at which the command alerts.',
      );
    // A script also exits 1 if a scratch copy lacks its dependencies. That failure must not count as a proof.
    const here = await this.judge(settings, context);
    const copied = await this.judge(settings, context.with({ isPast: true }));
    if (here.level === 'ok' && copied.level !== 'ok') {
      throw new UsageError(
        'The command also fails in a plain copy of the current commit, so failing in an old commit proves nothing.',
        'Use $HOLDFAST_ROOT in the command to reach files that are not committed.',
      );
    }
    return { context: await context.at(revision), how: `it was run at ${revision}` };
  },
};

/** A check is often newer than the commit, so scripts that the command names are copied in if the commit lacks them. */
async function exportCommit({ repo, commit, config }: CheckInputs, script: string, folder: string): Promise<void> {
  await exportFiles(repo, commit, folder);
  for (const word of script.match(/[\w./-]+\.(sh|bash|[cm]?[jt]s|py|rb|pl|jq)\b/g) ?? []) {
    const path = word.replace(/^\.\//, '');
    if (isSafeRelativePath(path) && existsSync(join(config.root, path)))
      cpSync(join(config.root, path), join(folder, path), { force: false });
  }
}

async function runCheckCommand({ run, timeout }: Command, context: CheckContext, cwd: string, variables = {}) {
  const [program, ...args] = inBash(run);
  const printed = { stdout: '', stderr: '' };
  const keep = (stream: keyof typeof printed) => (chunk: Buffer) => {
    if (printed[stream].length < MOST_OUTPUT_BYTES) printed[stream] += chunk;
  };
  const own = { HOLDFAST_NOW: new Date(context.now).toISOString(), HOLDFAST_ROOT: context.config.root };
  const env = { ...inheritedEnv(), ...own, ...variables };
  const limits = { timeoutMs: timeout, signal: interruption };
  const launch = { cwd, env, limits, stdout: keep('stdout'), stderr: keep('stderr') };
  const { code, stopped } = await execute(program, args, launch);
  if (stopped)
    throw new Problem(`The command was stopped after ${formatDuration(timeout)}.`, "Raise the check's `timeout`.");
  const lines = maskReason(obeyMasks(`${printed.stdout}\n${printed.stderr}`))
    .split('\n')
    .filter((line) => line.trim());
  return { code, stdout: printed.stdout, lines: lines.slice(0, 10).map((line) => shortened(line.trim(), 300)) };
}
