// The end of a run with `land: false`, which hands all that it has to the second job.
import { type ChangeSet, netChanges, newChangeSet } from '../../changes/commits/change-set.js';
import { readJobMessages } from '../../config/session.js';
import { uploadResultArchive } from '../../destinations/rescues/archive.js';
import { newManifest } from '../../destinations/rescues/manifest.js';
import { type Account, LONGEST_TEXT, MOST_LISTED } from '../../destinations/results/account.js';
import { pathsOf } from '../../git/trees.js';
import { coverageIn } from '../../records/coverage.js';
import { listed, log, maskedJson, messageOf, shortened } from '../../system/messages/index.js';
import { currentStage } from '../job.js';
import type { Captured, Delivered } from '../phases.js';
import type { Run } from '../request.js';
import { unlandedWork } from '../set-aside.js';

export async function uploadResult(run: Run, captured: Captured): Promise<Delivered> {
  const { target } = run;
  const { delivery } = captured;
  const { id, job, commits, unread } = delivery.own;
  const { pieces, unsaved } = await unlandedWork(run, captured);
  const changes = netChanges(commits);
  const changeSets: ChangeSet[] = [
    { ...newChangeSet(id, job, [{ message: '', changes }]), unread },
    ...pieces.map((piece) => newChangeSet(piece.id, job, [{ message: '', changes: piece.changes }])),
  ];
  const manifest = newManifest(target, target.destination.branch.name, changeSets);
  const ended = await uploadResultArchive(target, manifest, accountOf(run, captured)).then(
    (artifact) =>
      ({ outcome: 'uploaded', location: { kind: 'artifact', id: artifact }, paths: pathsOf(changes) }) as const,
    (error) => {
      const remedy = 'Free some artifact storage if it is full. Enterprise Server has no artifact service for this.';
      const failure = { kind: 'artifact', what: `The result could not be uploaded (${messageOf(error)}).`, remedy };
      return { outcome: 'lost', failures: [failure] } as const;
    },
  );
  const rest = { aside: { parts: [], unsaved }, tagged: { errors: [], owed: [] } };
  return { ...captured, name: 'delivered', delivery: { ...delivery, ...ended }, ...rest };
}

function accountOf(run: Run, { start, job, found, delivery }: Captured): Account {
  const { budget, turn, time } = start;
  const spent = budget && found.spent ? [[budget.count, found.spent]] : [];
  const report = [...spent, ...Object.entries(found.report)];
  if (report.length > MOST_LISTED) {
    const names = report.slice(MOST_LISTED).map(([name]) => String(name));
    log.warn(
      `A job with \`land: false\` reports at most ${MOST_LISTED} names, so these are left out: ${listed(names)}.`,
    );
  }
  const { stage, exitCode, reason, what, until, log: complained, stdout, isAttended } = job.failure ?? {};
  const account = {
    isDryRun: run.context.dryRun || undefined,
    scheduledAt: time?.at,
    skipped: turn?.whySkipped && { why: turn.whySkipped, howToRun: turn.howToRun, keepsAlert: turn.keepsAlert },
    stage: currentStage(run),
    failure: job.failure && !isAttended ? { stage, exitCode, reason, what, until, log: complained, stdout } : undefined,
    report,
    message: job.failure ? undefined : readJobMessages(run.folder).findLast((one) => one.commitMessage)?.commitMessage,
    withheld: delivery.withheld.map(({ change, reason, what }) => ({ path: change.path, reason, what })),
    coverage: coverageIn(delivery.own.records),
  };
  return JSON.parse(maskedJson(account), withinBounds);
}

function withinBounds(_key: string, value: unknown): unknown {
  if (typeof value === 'number') return Math.min(value, Number.MAX_SAFE_INTEGER);
  if (typeof value === 'string') return shortened(value, LONGEST_TEXT);
  return Array.isArray(value) ? value.slice(0, MOST_LISTED) : value;
}
