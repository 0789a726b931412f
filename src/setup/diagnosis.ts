import type { Workflow } from '../config/workflow.js';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';

export const SILENCE =
  'A run that never starts executes nothing of Holdfast, so only `holdfast check` in another job, or an outside monitor, can notice.';

export type KeyPath = (string | number)[];

export interface Diagnosis {
  /** An error breaks a promise. A warning leaves one weaker than it could be. */
  level: 'error' | 'warning';
  file: string;
  line?: number;
  what: string;
  fix: string;
}

export function placeOf({ file, lineOf }: Workflow, path: KeyPath): Pick<Diagnosis, 'file' | 'line'> {
  return { file: `${WORKFLOW_FOLDER}/${file}`, line: lineOf(...path) };
}
