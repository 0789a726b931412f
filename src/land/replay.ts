import type { Repository } from '../git/repository.js';
import { applyEdits } from '../git/trees.js';
import type { Draft } from './draft.js';
import { type MergedChanges, type MergeOptions, mergeChanges } from './merge-changes.js';
import type { Step } from './parcel.js';

/**
 * Repeats a job's own commits on a draft, leaves the last step applied, and returns the files in which something was
 * folded. If any step conflicts it does nothing, and returns undefined.
 */
export async function replay(
  repo: Repository,
  draft: Draft,
  steps: Step[],
  options?: MergeOptions,
): Promise<string[] | undefined> {
  const trial = new Map(draft.files);
  const results: MergedChanges[] = [];
  for (const { changes } of steps) {
    const merged = await mergeChanges(repo, trial, changes, options);
    if (merged.conflicts.length > 0) return undefined;
    applyEdits(trial, merged.edits);
    results.push(merged);
  }
  for (const [index, step] of steps.entries()) {
    draft.apply((results[index] as MergedChanges).edits);
    if (index < steps.length - 1) await draft.commit(step, step.original);
  }
  return results.flatMap(({ folded }) => folded);
}
