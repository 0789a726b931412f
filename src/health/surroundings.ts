import { type Config, DEFAULT_SETTINGS, loadConfig } from '../config/config.js';
import type { Workflow } from '../config/workflow.js';
import { readWorkflowSources } from '../config/workflow-sources.js';
import { findRoot, type Repository } from '../git/repository.js';
import type { Finding } from '../messages/finding.js';
import { errorFinding } from './examine.js';

export const CONFIGURATION = 'configuration';

/** A broken configuration is a finding of its own, and the checks that need none go on. */
export async function readSurroundings(
  repo: Repository,
): Promise<{ config: Config; workflows: Workflow[]; configuration: Finding }> {
  const roots = [repo.root, findRoot('.')];
  const sources = roots.map((root) => (root ? readWorkflowSources(root) : [])).find((found) => found.length > 0) ?? [];
  const workflows = sources.length > 0 ? sources.map((await import('../config/workflow.js')).parseWorkflow) : [];
  try {
    const configuration: Finding = {
      check: CONFIGURATION,
      level: 'ok',
      summary: 'The configuration is valid.',
      evidence: [],
    };
    return { config: await loadConfig(...roots), workflows, configuration };
  } catch (error) {
    return {
      config: { ...DEFAULT_SETTINGS, root: repo.root },
      workflows,
      configuration: errorFinding(CONFIGURATION, error),
    };
  }
}
