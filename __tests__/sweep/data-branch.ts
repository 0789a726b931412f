import { cellsOf, readHistory } from '../soak/history.js';
import type { Project } from '../soak/project.js';
import { hasFailedLate } from '../soak/step-rules.js';

const BRANCH = 'data';
export const DATA_FILE = 'data.jsonl';
export const ON_DATA_BRANCH = { 'data-branch': BRANCH, paths: DATA_FILE };
export const TAG = 'v1';

/** After a run that adds one row and tags it. The job's next run brings its rescue home, which the verdict's would not. */
export async function dataBranchViolations(project: Project): Promise<string[]> {
  const { remote } = project.world;
  const [run] = project.runs;
  if (!run) return ['there was no run'];
  const { code } = await project.runCalmly(run.job, ':', { ...ON_DATA_BRANCH, tag: 'v2' });
  const history = remote.branches().includes(BRANCH) ? readHistory(remote, BRANCH) : [];
  const landings = history.flatMap(({ sha, file, added }) => (file === DATA_FILE ? cellsOf(added).map(() => sha) : []));
  const [landing] = landings;
  const tagged = remote.attempt('rev-parse', '--verify', `refs/tags/${TAG}^{}`);
  const faults = {
    'a run failed after the faults had stopped': code !== 0,
    'the row is lost': !landing && !run.wasKilled && run.witness.changes.some(({ isConfirmed }) => isConfirmed),
    'the row landed twice': landings.length > 1,
    'the row is on main': remote.read(DATA_FILE) !== undefined,
    'the tag is missing, and nobody was told': !tagged && run.succeeded && !run.wasKilled && !hasFailedLate(run),
    'the tag is not on the commit that landed': tagged && !(landing && tagged.startsWith(landing)),
  };
  return Object.entries(faults).flatMap(([fault, holds]) => (holds ? fault : []));
}
