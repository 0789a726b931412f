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

/** Of the key at `path`. */
export function errorAt({ file, lineOf }: Workflow, path: KeyPath, what: string, fix: string): Diagnosis {
  return { file: `${WORKFLOW_FOLDER}/${file}`, line: lineOf(...path), level: 'error', what, fix };
}

export function warningIf(isMild: unknown, diagnosis: Diagnosis): Diagnosis {
  return isMild ? { ...diagnosis, level: 'warning' } : diagnosis;
}

export function warningAt(...where: Parameters<typeof errorAt>): Diagnosis {
  return warningIf(true, errorAt(...where));
}
