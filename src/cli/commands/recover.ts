import type { Context } from '../../config/context.js';
import { openTarget } from '../../destinations/open-target.js';
import {
  applyRescue,
  discardRescue,
  type ListedRescue,
  listRescues,
  loadAllRescues,
} from '../../destinations/recovery/resolve.js';
import { printable } from '../../destinations/rescues/outstanding.js';
import { guardOfTrustedFiles } from '../../effects/trusted-files.js';
import { isRecordPath } from '../../records/files.js';
import { recordsByHand } from '../../run/isolated/records-by-hand.js';
import { count, listed, log, UsageError } from '../../system/messages/index.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';

interface Options extends JsonOption {
  apply?: string;
  discard?: string;
  prefer?: 'rescue' | 'branch';
  from?: string;
}

export async function recover(context: Context, options: Options): Promise<void> {
  const { apply, discard, prefer } = options;
  if (prefer && !apply) throw new UsageError('--prefer has nothing to decide.', 'Add --apply ID.');
  const target = await openTarget(context);
  if (context.dryRun && (apply || discard)) return log.info('Dry run: nothing is applied or discarded.');
  if (!target.workflowApi) log.warn('Artifacts were not looked at. Set GH_TOKEN to include them.');

  const { name } = target.destination.branch;
  const byHand = { guard: guardOfTrustedFiles(target.repo), recordsOf: recordsByHand };
  const all = await loadAllRescues(target, byHand, {
    id: apply ?? discard,
    from: options.from,
  });
  if (apply) {
    const paths = await applyRescue(target, all, apply, prefer && (prefer === 'rescue' ? 'theirs' : 'ours'));
    const changed = count(paths.filter((path) => !isRecordPath(path)).length, 'file');
    printData(options, { applied: apply, paths }, () => `Applied ${apply} to ${name}: ${changed} changed.`);
  } else if (discard) {
    if (!(await discardRescue(target, all, discard)))
      log.warn(`${discard} was not found. It is recorded as discarded all the same.`);
    printData(options, { discarded: discard }, () => `Discarded ${discard}.`);
  } else {
    const rescues = (await listRescues(target, all)).map(printable);
    printData(options, rescues, () => rescues.map(describe).join('\n') || `Nothing is waiting to land on ${name}.`);
  }
}

function describe({ id, job, createdAt, where, paths, obstacle }: ReturnType<typeof printable<ListedRescue>>): string {
  const details = [`in ${where}`, paths.length > 0 && `changes ${listed(paths)}`, obstacle];
  return [[id, job, createdAt].filter(Boolean).join('  '), ...details.filter(Boolean)].join('\n    ');
}
