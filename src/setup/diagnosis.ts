import type { Workflow } from '../config/workflow.js';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';

export const SILENCE =
  'A run that never starts cannot raise an alert. Only `holdfast check` in another job, or an outside monitor, can notice it.';

export type KeyPath = (string | number)[];

export interface Diagnosis {
  /** An error can lose work or alerts, or stop the workflow. A warning makes such a failure more likely. */
  level: 'error' | 'warning';
  file: string;
  line?: number;
  what: string;
  fix: string;
}

/** An error on the line of the key at `path`. */
export function errorAt({ file, lineOf }: Workflow, path: KeyPath, what: string, fix: string): Diagnosis {
  return { file: `${WORKFLOW_FOLDER}/${file}`, line: lineOf(...path), level: 'error', what, fix };
}

export function warningIf(isMild: unknown, diagnosis: Diagnosis): Diagnosis {
  return isMild ? { ...diagnosis, level: 'warning' } : diagnosis;
}

export function warningAt(...where: Parameters<typeof errorAt>): Diagnosis {
  return warningIf(true, errorAt(...where));
}
