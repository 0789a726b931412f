import { INPUT_NAMES } from '../config/inputs.js';

// An installed command has no action.yml or run.yml to read. A test checks these keys against those files.

export const ACTION_INPUTS: string[] = INPUT_NAMES;
export const WORKFLOW_SECRETS = ['secret-env', 'alert-webhook', 'heartbeat-url', 'token', 'app-private-key'];
const ACTION_ONLY = ['repository-path', 'job-status', 'wrap', 'land', 'result', 'write-token'];
const JOB_SETTINGS = ['group', 'runs-on', 'environment', 'app-client-id'];
const SET_UP = ['submodules', 'node-version', 'python-version', 'cache', 'setup'];

const SHARED = ACTION_INPUTS.filter((name) => ![...WORKFLOW_SECRETS, ...ACTION_ONLY].includes(name));

/** The type of each input of run.yml. */
export const WORKFLOW_INPUTS: Record<string, string> = {
  ...Object.fromEntries([...SHARED, ...JOB_SETTINGS, ...SET_UP].map((name) => [name, 'string'])),
  ...{ 'push-retries': 'number', 'alert-after': 'number', 'timeout-minutes': 'number', 'fetch-depth': 'number' },
  ...{ recover: 'boolean', 'alert-issue': 'boolean', lfs: 'boolean' },
};

/** What isolated.yml takes besides. */
export const ISOLATED_INPUTS = ['then'];
export const ISOLATED_SECRETS = ['then-secret-env'];

export const CACHES = ['npm', 'pnpm', 'yarn', 'pip', 'uv'];
