import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../config/environment.js';
import { inheritedEnv } from '../config/environment.js';
import { secretVariables } from '../config/secret-variables.js';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';
import { findRoot } from '../git/layout.js';
import { suspectSecret } from '../messages/index.js';
import { shareSecret, shareSecretsIn } from '../process/shared-secrets.js';

/** Learns the secrets among this process's variables, and those that the other processes of its run have found. */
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
