// What keeps a job from being started although its time has come: a budget that is used up, or a quota that it has met.

import { parseAmount } from '../budgets/amounts.js';
import { readSpending } from '../budgets/read-spending.js';
import { type Budget, describeUse, findBudget, useOf } from '../budgets/use.js';
import { type Config, loadConfig } from '../config/config.js';
import { lackOfLedger } from '../destinations/destination.js';
import { changeSetsIn } from '../destinations/rescues/rescue.js';
import { findRoot } from '../git/layout.js';
import { isOnTrialBranch } from '../github/checkout.js';
import { type LedgerRow, ledgerRowsIn, putOffRows, RECENT_MONTHS, readLedger } from '../records/ledger.js';
import { currentWorkflows } from '../schedule/declared.js';
import { log, UsageError } from '../system/messages/index.js';
import type { Preparing, Start, Turn } from './phases.js';
import type { Run } from './request.js';

type Stop = Pick<Turn, 'whySkipped' | 'howToRun'>;

export async function applyLimits(run: Run, { start }: Preparing<'timed'>): Promise<Preparing<'timed'>> {
  if (start.turn?.whySkipped) return { name: 'timed', start };
  const { config, budget } = (await readBudget(run)) ?? {};
  const stop =
    (config && budget && (await stopByBudget(run, start, config, budget))) ?? (await stopByQuota(run, start));
  // The turn has no record, so the time stays owed.
  const turn = stop ? { ...stop, left: 0, keepsAlert: start.turn?.keepsAlert ?? false } : start.turn;
  return { name: 'timed', start: { ...start, budget, turn } };
}

/** The configuration is read before the job, which could otherwise raise its own limit. */
export async function readBudget({ inputs, target }: Run): Promise<{ config: Config; budget: Budget } | undefined> {
  if (!inputs.budget) return undefined;
  const config = await loadConfig(target.repo.root, findRoot('.'));
  const budget = findBudget(config, inputs.budget);
  const lack = await lackOfLedger(target);
  if (lack) throw new UsageError(`\`budget\` needs a ledger. ${lack.what}`, 'Add that line to .github/holdfast.yml.');
  if (target.context.dryRun || !target.destination.does.keepsLedger)
    log.warn(`This run keeps no ledger, so what it spends does not count towards the budget ${budget.name}.`);
  else if ((await isOnTrialBranch(target)) && !(await target.records.haveOwnBranch()))
    log.warn(
      `This run's ledger is on ${target.source.name}, so other branches do not count what it spends until that branch is merged. With \`state-branch: true\` they would.`,
    );
  return { config, budget };
}

async function stopByBudget(
  { target }: Run,
  { waiting = [] }: Start,
  config: Config,
  { name, count }: Budget,
): Promise<Stop | undefined> {
  const { rows, drawing } = await readSpending(target, await currentWorkflows(target));
  const unrecorded = waiting.map(({ artifact: { id: artifact, createdAt }, account: { report } }): LedgerRow => {
    const spent = parseAmount(new Map(report).get(count) ?? '');
    const run = { artifact, job: target.identity.job, stage: 'run', exitCode: 0, ok: true };
    return { ...run, timestamp: new Date(createdAt).toISOString(), budget: name, spent };
  });
  const spending = { rows: [...rows, ...unrecorded], drawing: new Map(drawing).set(target.identity.job, name) };
  const reached = useOf(config, name, spending, Date.now()).find(({ isReached }) => isReached);
  return (
    reached && {
      whySkipped: `the budget ${name} is used up, with ${describeUse(reached)}`,
      howToRun: `raise \`budgets.${name}.${reached.key}\``,
    }
  );
}

async function stopByQuota(run: Run, start: Start): Promise<Stop | undefined> {
  // A ledger that cannot be read must not stop the job. The checks report such a ledger.
  const recorded = putOffRows(await ownRows(run, start).catch(() => [])).at(-1)?.until;
  const unrecorded = start.waiting?.findLast(({ account }) => !account.skipped)?.account;
  const until = unrecorded ? unrecorded.failure?.until : recorded;
  const isWaiting = until !== undefined && Date.parse(until) > Date.now() && !run.inputs['scheduled-at'];
  return isWaiting ? { whySkipped: `it has met a quota, and asked not to be started before ${until}` } : undefined;
}

async function ownRows({ target: { records, own, identity } }: Run, { recovery }: Start): Promise<LedgerRow[]> {
  const unlanded = changeSetsIn(recovery?.earlierRescues ?? []).flatMap((one) => ledgerRowsIn(one.records));
  const landed = await readLedger(await records.read(), own, identity.job, RECENT_MONTHS);
  return [...landed, ...unlanded.filter(({ job }) => job === identity.job)];
}
