// Makes isolated.yml out of run.yml, so that the two cannot drift apart. Each of its jobs is run.yml's one job, less
// what that job must not have.
import { isScalar, parseDocument, visit } from 'yaml';

const expression = (source) => `\${{ ${source} }}`;

/** The first job gets only these of the action's inputs, so that a new input stays out of it until it is listed. */
const OF_FIRST_JOB = `run job paths generated keep-on-failure branch data-branch pull-request working-directory author
  timeout catch-up scheduled-at budget push-retries env max-shrink recover dry-run secret-env`.split(/\s+/);

const HEADER = ` Generated from run.yml by \`npm run generate\`. To change it, edit that file or scripts/isolated-workflow.js.
 The job \`work\` runs a command that is not trusted, and can only read. The job \`land\` checks what that job proposes.`;

export function isolatedWorkflow(runWorkflow) {
  const workflow = parseDocument(runWorkflow);
  const job = workflow.getIn(['jobs', 'run']);
  workflow.commentBefore = HEADER;
  workflow.set('name', 'Holdfast, isolated');
  keyOf(workflow.contents, 'on').commentBefore = undefined;
  declareInterface(workflow);

  // A group on each job would let another run in between the two.
  const concurrency = job.items.find(({ key }) => key.value === 'concurrency');
  job.delete('concurrency');
  concurrency.key.spaceBefore = true;
  workflow.contents.items.splice(-1, 0, concurrency);
  workflow.set('jobs', workflow.createNode({ work: firstJob(workflow, job.clone()), land: secondJob(workflow, job) }));
  keyOf(workflow.get('jobs'), 'land').spaceBefore = true;
  return workflow.toString({ lineWidth: 0 });
}

function declareInterface(workflow) {
  const call = workflow.getIn(['on', 'workflow_call']);
  const declare = (section, name, fields) => call.setIn([section, name], workflow.createNode(fields));
  declare('inputs', 'paths', { description: 'All that the job can change.', type: 'string', required: true });
  declare('inputs', 'then', {
    description: 'A command that the second job runs once the result has landed, such as `holdfast queue drain posts`.',
    type: 'string',
  });
  declare('secrets', 'then-secret-env', {
    description: 'Secret variables for `then` and `validate`. The first job never has them.',
  });
  replaceIn(call.get('outputs'), 'jobs.run.', 'jobs.land.');
}

function firstJob(workflow, job) {
  job.delete('environment');
  job.set('outputs', workflow.createNode({ 'artifact-id': job.getIn(['outputs', 'artifact-id']) }));
  insert(workflow, job, 'permissions', { contents: 'read', actions: 'read' });
  insert(
    workflow,
    job,
    'cache-mode',
    'read',
    'What this job could put in the cache, a job that can push would restore.',
  );
  removeSteps(job, (step) => step.get('id') === 'app');
  job.get('steps').commentBefore = undefined;
  replaceIn(job, 'steps.app.outputs.token || secrets.token || ', '');
  replaceIn(job, ` ${expression('inputs.validate')}`, '');
  replaceIn(job, 'Run and land', 'Run and upload');
  replaceIn(job, 'actions/cache@', 'actions/cache/restore@');
  for (const inputs of holdfastInputs(job)) {
    const isKept = ({ key }) => [...OF_FIRST_JOB, 'job-status'].includes(key.value);
    inputs.items = [workflow.createPair('land', false), ...inputs.items.filter(isKept)];
  }
  return job;
}

function secondJob(workflow, job) {
  job.set('name', expression("format('land {0}', inputs.job)"));
  insert(workflow, job, 'needs', 'work');
  const when = expression("!cancelled() || needs.work.result == 'cancelled'");
  insert(workflow, job, 'if', when, 'Unlike `always()`, this lets a person cancel the job while it posts.');
  insert(workflow, job, 'cache-mode', 'none');
  removeSteps(job, (step) => step.get('uses')?.startsWith('actions/cache@'));
  replaceIn(job, 'secrets.secret-env', 'secrets.then-secret-env');
  replaceIn(job, 'Run and land', 'Check and land');
  // `setup` usually installs the agent, which has no business beside the token unless a command here needs it.
  replaceIn(job, "inputs.setup != ''", "inputs.setup != '' && (inputs.validate != '' || inputs.then != '')");
  replaceIn(job, 'inputs.run }}', 'inputs.then }}');
  const [landing, cancelled] = holdfastInputs(job);
  landing.set('run', expression("needs.work.result != 'cancelled' && inputs.then || ''"));
  // The first job sets this output, and `false` is the value that turns the input off.
  const output = 'needs.work.outputs.artifact-id';
  const result = expression(`contains(${output}, 'false') && 'none' || ${output}`);
  for (const inputs of [landing, cancelled]) inputs.items.unshift(workflow.createPair('result', result));
  return job;
}

function holdfastInputs(job) {
  return job.get('steps').items.flatMap((step) => (step.get('uses')?.startsWith('$/') ? step.get('with') : []));
}

function removeSteps(job, isRemoved) {
  const steps = job.get('steps');
  steps.items = steps.items.filter((step) => !isRemoved(step));
  steps.items[0].spaceBefore = false;
}

/** Puts a key just above `runs-on`. */
function insert(workflow, job, name, value, comment) {
  const pair = workflow.createPair(name, value);
  pair.key.commentBefore = comment && ` ${comment}`;
  job.items.splice(
    job.items.findIndex(({ key }) => key.value === 'runs-on'),
    0,
    pair,
  );
}

function keyOf(map, name) {
  return map.items.find(({ key }) => (isScalar(key) ? key.value : key) === name).key;
}

/** Throws if the text is not there, since run.yml has then changed in a way that this file has to follow. */
function replaceIn(node, text, replacement) {
  let isFound = false;
  visit(node, {
    Scalar(_key, scalar) {
      if (typeof scalar.value !== 'string' || !scalar.value.includes(text)) return;
      scalar.value = scalar.value.replaceAll(text, () => replacement);
      isFound = true;
    },
  });
  if (!isFound) throw new Error(`run.yml no longer has "${text}", which scripts/isolated-workflow.js replaces.`);
}
