import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readBlobs } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { isRegular } from '../git/trees.js';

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

export async function workflowSourcesAt(repo: Repository, commit: string): Promise<WorkflowSource[]> {
  const files = [...(await listFiles(repo, commit, [WORKFLOW_FOLDER]))].filter(
    ([path, entry]) => posix.dirname(path) === WORKFLOW_FOLDER && /\.ya?ml$/.test(path) && isRegular(entry),
  );
  const texts = await readBlobs(
    repo,
    files.map(([, { oid }]) => oid),
  );
  return files.map(([path], index) => ({ file: posix.basename(path), text: String(texts[index]) }));
}

/** Whether a job's `run` is nothing but calls of these `holdfast` commands. */
export function runsOnly(run: unknown, commands: string[]): boolean {
  const calls = String(run)
    .trim()
    .split(/\s*(?:\n|;|&&)\s*/);
  return calls.every((call) => commands.includes(/^holdfast ([\w-]+)[^&|]*$/.exec(call)?.[1] ?? ''));
}

export function isAdminForm({ text }: WorkflowSource): boolean {
  return /^[^#\n]*\bholdfast admin\b/m.test(text) && text.includes('workflow_dispatch');
}

export function adminWorkflowIn(root: string): string | undefined {
  return readWorkflowSources(root).find(isAdminForm)?.file;
}
