import { branchName } from '../config/values.js';
import { callsIn, isExpression, type Workflow } from '../config/workflow.js';
import { declaredDestination } from '../destinations/declared.js';
import type { Target } from '../destinations/destination.js';
import { loadRescues } from '../destinations/recovery/load-rescues.js';
import { isOurs } from '../destinations/recovery/permitted.js';
import { changeSetsIn } from '../destinations/rescues/rescue.js';
import type { OwnRepository } from '../github/own-repository.js';
import { RecordFiles } from '../records/files.js';
import { type LedgerRow, ledgerJobs, ledgerRowsIn, readLedger } from '../records/ledger.js';
import type { Spending } from './use.js';

/** The ledger's files go by UTC, so a month in another zone lies in two of them, and may begin in a third. */
const MONTHS = 3;

/** What every job has spent lately, on whichever branch it keeps its ledger, and in results that have not landed. */
export async function readSpending(target: Target, workflows: Workflow[]): Promise<Spending> {
  const { repo, records, source, own } = target;
  const calls = workflows.flatMap(callsIn).filter(({ budget }) => budget);
  const named = calls.flatMap((call) => [call.branch, declaredDestination(call.job, call).filesBranch]);
  const noted = (await records.uses.lastSeen()).flatMap(({ branch, fork }) => (fork ? [] : branch));
  const tips = [source.tip, (await records.defaultBranch.orCheckedOut()).tip, ...(await records.tipsElsewhere())];
  for (const name of new Set([...named.flatMap((one) => branchName.safeParse(one).data ?? []), ...noted])) {
    const branch = name === source.name ? source : await records.fetchBranch(name);
    if (branch.exists) tips.push(branch.tip);
  }
  const { rows, drawing } = await spendingIn(await RecordFiles.atAll(repo, tips), own, workflows);
  const { rescues } = await loadRescues(target, await target.findRescues());
  const unlanded = changeSetsIn(rescues.filter((rescue) => isOurs(target, rescue)));
  return { rows: [...rows, ...unlanded.flatMap((changeSet) => ledgerRowsIn(changeSet.records))], drawing };
}

export async function spendingIn(stored: RecordFiles, own: OwnRepository, workflows: Workflow[]): Promise<Spending> {
  const ledgers: LedgerRow[][] = [];
  for (const job of ledgerJobs(stored)) ledgers.push(await readLedger(stored, own, job, MONTHS));
  const rows = ledgers.flat().filter(({ budget }) => budget);
  const calls = workflows.flatMap(callsIn);
  const free = new Set(calls.flatMap(({ names = [], budget }) => (budget ? [] : names)));
  const recorded = rows.flatMap(({ job, budget }) => (free.has(job) ? [] : [[job, budget as string] as const]));
  const declared = calls
    .filter(({ budget }) => budget && !isExpression(budget))
    .flatMap(({ names = [], budget }) => names.map((job) => [job, String(budget)] as const));
  return { rows, drawing: new Map([...recorded, ...declared]) };
}
