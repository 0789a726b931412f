import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const WORKFLOW_FOLDER = '.github/workflows';

export interface WorkflowSource {
  /** The file's name, without the folder. */
  file: string;
  text: string;
}

export function readWorkflowSources(root: string): WorkflowSource[] {
  const folder = join(root, WORKFLOW_FOLDER);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /\.ya?ml$/.test(file)) : [];
  return files.sort().map((file) => ({ file, text: readFileSync(join(folder, file), 'utf8') }));
}

export function isAdminForm({ text }: WorkflowSource): boolean {
  return /^[^#\n]*\bholdfast admin\b/m.test(text) && text.includes('workflow_dispatch');
}

export function adminWorkflowIn(root: string): string | undefined {
  return readWorkflowSources(root).find(isAdminForm)?.file;
}
