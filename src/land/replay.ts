import type { Repository } from '../git/repository.js';
import { applyEdits, type Edits } from '../git/trees.js';
import type { Draft } from './draft.js';
import { type MergeOptions, mergeChanges } from './merge-changes.js';
import type { Step } from './parcel.js';

/** Repeats a job's own commits on a draft and leaves the last step applied; or, if any conflicts, does nothing. */
export async function replay(repo: Repository, draft: Draft, steps: Step[], options?: MergeOptions): Promise<boolean> {
  const trial = new Map(draft.files);
  const results: Edits[] = [];
  for (const { changes } of steps) {
    const { edits, conflicts } = await mergeChanges(repo, trial, changes, options);
    if (conflicts.length > 0) return false;
    applyEdits(trial, edits);
    results.push(edits);
  }
  for (const [index, step] of steps.entries()) {
    draft.apply(results[index] as Edits);
    if (index < steps.length - 1) await draft.commit(step, step.original);
  }
  return true;
}
