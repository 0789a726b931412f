import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findRoot } from '../git/layout.js';
import { type Environment, inheritedEnv } from '../system/environment.js';
import { suspectSecret } from '../system/messages/index.js';
import { shareSecret, shareSecretsIn } from '../system/process/shared-secrets.js';
import { secretVariables } from './secret-variables.js';
import { WORKFLOW_FOLDER } from './workflow-sources.js';

/** Registers the secrets in this process's variables, and the secrets that other processes of the run have found. */
export function learnSecrets(
  { workflowFile }: Environment,
  runFolder?: string,
  declared: Record<string, string> = {},
): void {
  if (runFolder) shareSecretsIn(runFolder);
  const { known, suspected } = secretVariables(inheritedEnv(), declared, workflowText(workflowFile));
  for (const value of known) shareSecret(value);
  for (const value of suspected) suspectSecret(value);
}

function workflowText(file: string | undefined): string | undefined {
  const root = file && findRoot('.');
  const path = root && join(root, WORKFLOW_FOLDER, file);
  return path && statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : undefined;
}
