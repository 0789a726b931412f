import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { parseWorkflow } from '../../src/config/workflow.js';
import { cronsOfJob } from '../../src/schedule/declared.js';
import { obstacleToDispatch } from '../../src/schedule/dispatchable.js';
import { expression } from '../rig/act/caller.js';

const [WEEKLY, DAILY] = ['0 6 * * 1', '0 22 * * *'];
const INPUTS = { run: './digest.sh', 'catch-up': '3d' };
const CALL = { uses: 'acme/holdfast/.github/workflows/run.yml@v1', with: INPUTS };
const CHANGED = "needs.digest.outputs.changed == 'true'";

function workflowOf(jobs: object) {
  const on = { schedule: [{ cron: WEEKLY }, { cron: DAILY }], workflow_dispatch: null };
  return parseWorkflow({ file: 'digest.yml', text: stringify({ on, jobs }) });
}

const plain = (keys: object) => ({ steps: [{ run: './announce.sh' }], needs: 'digest', ...keys });
const withSteps = (...later: object[]) => ({
  digest: { steps: [{ run: 'npm ci' }, { uses: 'acme/holdfast@v1', with: INPUTS }, ...later] },
});

test.each<[string, object, string[] | undefined]>([
  ['nothing', { digest: CALL }, [WEEKLY, DAILY]],
  ['its `if`', { digest: { ...CALL, if: expression(`github.event.schedule == '${WEEKLY}'`) } }, [WEEKLY]],
  ['an `if` that leaves a cron out', { digest: { ...CALL, if: `github.event.schedule != '${WEEKLY}'` } }, [DAILY]],
  [
    'the `if` of a job that it needs',
    { first: { if: `github.event.schedule == '${DAILY}'` }, digest: { ...CALL, needs: ['first'] } },
    [DAILY],
  ],
  ['a function', { digest: { ...CALL, if: "contains(github.event.schedule, '22')" } }, undefined],
  ['an input', { digest: { ...CALL, with: { ...INPUTS, env: expression('github.event.schedule') } } }, undefined],
  [
    'two jobs of one name',
    Object.fromEntries([WEEKLY, DAILY].map((cron) => [cron, { ...CALL, if: `github.event.schedule == '${cron}'` }])),
    undefined,
  ],
])("a job's crons, where %s tells them apart", (_name, jobs, crons) => {
  expect(cronsOfJob(workflowOf(jobs), 'digest')?.map(({ cron }) => cron)).toEqual(crons);
});

test.each<[string, object]>([
  ['set-up steps', withSteps()],
  ['a later step for a change', withSteps({ run: './deploy.sh', if: "steps.a.outputs.changed == 'true'" })],
  ['a job for a change, and one that needs it', { digest: CALL, a: plain({ if: CHANGED }), b: plain({ needs: 'a' }) }],
  ['a job for a failure', { digest: CALL, notify: plain({ if: 'failure()' }) }],
])('a workflow with %s may be dispatched', (_name, jobs) => {
  expect(obstacleToDispatch(workflowOf(jobs))).toBeUndefined();
});

test.each<[string, object, RegExp]>([
  ['a later step', withSteps({ run: './announce.sh' }), /in digest, which a late cron would repeat/],
  ['a job for most outcomes', { digest: CALL, a: plain({ if: "needs.digest.outputs.outcome != 'lost'" }) }, /in a,/],
  ['a job for a change or a wish', { digest: CALL, a: plain({ if: `${CHANGED} || vars.ALWAYS` }) }, /in a,/],
  [
    'a job that always runs',
    { digest: CALL, a: plain({ if: CHANGED }), b: plain({ needs: 'a', if: 'always()' }) },
    /in b,/,
  ],
  ['a second call', { digest: CALL, a: { ...CALL, with: { run: './post.sh' } } }, /in a,/],
  ['a job for the cron alone', { digest: { ...CALL, if: "github.event_name == 'schedule'" } }, /would skip job digest/],
])('a workflow with %s may not be dispatched', (_name, jobs, why) => {
  expect(obstacleToDispatch(workflowOf(jobs))?.what).toMatch(why);
});
