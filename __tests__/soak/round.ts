import { JOBS, type Project } from './project.js';
import { planRun } from './random-plan.js';
import type { Run } from './run.js';
import type { Tally } from './tally.js';
import { verbOf } from './witness.js';

const RUNS_PER_DAY = 20;

/** Plays runs as the dice plan them, with every job going at once. */
export async function playRound(project: Project, seed: number, runCount: number): Promise<void> {
  const { runs, clock, tally } = project;
  while (runs.length < runCount) {
    const until = Math.min(runCount, runs.length + RUNS_PER_DAY);
    const keepRunning = async (job: string) => {
      while (runs.length < until) {
        const run = project.plan(job, seed, planRun);
        await project.perform(run);
        count(run, tally);
      }
    };
    await Promise.all(JOBS.map(keepRunning));
    clock.skipDay();
  }
}

function count({ plan, ending, result, witness, succeeded }: Run, tally: Tally): void {
  tally.add('runs', 'under faults');
  tally.add('forms', plan.form);
  tally.add('outcomes', ending === 'killed' ? 'runner lost' : result.outputs.outcome || 'none');
  tally.add('bodies', succeeded ? 'succeeded' : witness.isAstray ? 'went astray' : 'failed or stopped');
  if (ending && plan.ending) tally.add(ending, plan.ending.moment);
  for (const input of Object.keys(plan.inputs)) tally.add('inputs', input);
  for (const change of witness.changes) tally.add('changes', verbOf(change));
  if (result.warnings.some((warning) => warning.includes('kept once'))) tally.add('changes', 'kept once');
}
