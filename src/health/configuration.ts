import { DEFAULT_SETTINGS, loadConfig } from '../config/config.js';
import { readWorkflowSources } from '../config/workflow-sources.js';
import { findRoot } from '../git/layout.js';
import type { Repository } from '../git/repository.js';
import type { Finding } from '../system/messages/index.js';
import type { CheckInputs } from './check-context.js';
import { errorFinding } from './run-checks.js';

type Configured = Pick<CheckInputs, 'config' | 'isConfigBroken' | 'workflows'> & { configuration: Finding };

/** A broken configuration becomes a finding, so that the checks which do not depend on it still run. */
export async function readConfiguration(repo: Repository, folder = repo.root): Promise<Configured> {
  const roots = [folder, findRoot('.')];
  const sources = roots.map((root) => (root ? readWorkflowSources(root) : [])).find((found) => found.length > 0) ?? [];
  const workflows = sources.length > 0 ? sources.map((await import('../config/workflow.js')).parseWorkflow) : [];
  const check = 'configuration';
  try {
    const configuration: Finding = { check, level: 'ok', summary: 'The configuration is valid.', evidence: [] };
    return { config: await loadConfig(...roots), workflows, configuration };
  } catch (error) {
    const { summary, evidence } = errorFinding(check, error);
    const configuration: Finding = {
      check,
      level: 'alert',
      summary: 'The configuration has a mistake.',
      evidence: [summary, ...evidence],
      remedy: 'Correct the mistake. Until then no queue drains, and most checks are off.',
    };
    return { config: { ...DEFAULT_SETTINGS, root: repo.root }, isConfigBroken: true, workflows, configuration };
  }
}
