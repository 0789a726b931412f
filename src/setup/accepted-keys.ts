// The command is installed without action.yml and run.yml, so their keys are repeated here. A test holds them equal.

/** What run.yml and the action both take under `with`. */
const SHARED_INPUTS = {
  run: 'string',
  job: 'string',
  paths: 'string',
  generated: 'string',
  'keep-on-failure': 'string',
  branch: 'string',
  'working-directory': 'string',
  message: 'string',
  author: 'string',
  timeout: 'string',
  'push-retries': 'number',
  env: 'string',
  'max-shrink': 'string',
  recover: 'boolean',
  'alert-issue': 'boolean',
  'dry-run': 'string',
};

/** With the type of each. */
export const WORKFLOW_INPUTS: Record<string, string> = {
  ...SHARED_INPUTS,
  group: 'string',
  'runs-on': 'string',
  'timeout-minutes': 'number',
  environment: 'string',
  'fetch-depth': 'number',
  lfs: 'boolean',
  submodules: 'string',
  'node-version': 'string',
  'python-version': 'string',
  cache: 'string',
  setup: 'string',
};

export const WORKFLOW_SECRETS = ['secret-env', 'alert-webhook', 'heartbeat-url', 'token'];

export const ACTION_INPUTS = [
  ...Object.keys(SHARED_INPUTS),
  ...WORKFLOW_SECRETS,
  'repository-path',
  'job-status',
  'wrap',
];

export const CACHES = ['npm', 'pnpm', 'yarn', 'pip', 'uv'];
