import { applyRescue, discardRescue, type Listed, listRescues } from '../../land/settle.js';
import { openCurrentSite } from '../../land/site.js';
import { log } from '../../messages/log.js';
import { count, listed } from '../../messages/phrases.js';
import { Misuse } from '../../messages/problem.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';

interface Options extends JsonOption {
  apply?: string;
  discard?: string;
  prefer?: 'rescue' | 'branch';
  branch?: string;
  from?: string;
}

export async function recover(options: Options): Promise<void> {
  const { apply, discard, prefer } = options;
  if (prefer && !apply) throw new Misuse('--prefer has nothing to decide.', 'Add --apply ID.');
  const site = { ...(await openCurrentSite(options.branch)), rescuedFrom: options.from };
  if (site.context.dryRun && (apply || discard)) return log.info('Dry run: nothing is applied or discarded.');
  if (!site.api) log.warn('Artifacts were not looked at. Set GH_TOKEN to include them.');

  if (apply) {
    const paths = await applyRescue(site, apply, prefer && (prefer === 'rescue' ? 'theirs' : 'ours'));
    printData(
      options,
      { applied: apply, paths },
      () => `Applied ${apply} to ${site.branch.name}: ${count(paths.length, 'file')} changed.`,
    );
  } else if (discard) {
    if (!(await discardRescue(site, discard)))
      log.warn(`${discard} was not found. It is recorded as discarded all the same.`);
    printData(options, { discarded: discard }, () => `Discarded ${discard}.`);
  } else {
    const rescues = await listRescues(site);
    printData(
      options,
      rescues,
      () => rescues.map(describe).join('\n') || `Nothing is waiting to land on ${site.branch.name}.`,
    );
  }
}

function describe({ id, job, createdAt, where, paths, obstacle }: Listed): string {
  const details = [`in ${where}`, paths.length > 0 && `changes ${listed(paths)}`, obstacle];
  return [[id, job, createdAt].filter(Boolean).join('  '), ...details.filter(Boolean)].join('\n    ');
}
