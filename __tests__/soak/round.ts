import { Dice } from './dice.js';
import { JOBS, type Project } from './project.js';
import { PROPOSER } from './proposals.js';
import { planProposal, planRun } from './random-plan.js';
import { planSettings } from './random-settings.js';
import type { Run } from './run.js';
import type { Tally } from './tally.js';
import { verbOf } from './witness.js';

const RUNS_PER_DAY = 20;
const PROPOSING_SHARE = 1 / 5;

/** Plays runs as the dice plan them, with every job going at once. */
export async function playRound(project: Project, seed: number, runCount: number): Promise<void> {
  const { runs, clock, reviewer, tally } = project;
  const changeSettings = planSettings(new Dice(`${seed}/rules`), runCount);
  const play = async (job: string) => {
    changeSettings(project);
    const run = project.plan(job, seed, job === PROPOSER ? planProposal : planRun);
    await project.perform(run);
    count(run, tally);
    if (run.plan.isReviewed && run.dice.percent(35)) reviewer.act(run.dice, 'between runs');
  };
  const share = async (jobs: readonly string[], total: number) => {
    let left = total;
    const keepRunning = async (job: string) => {
      while (left-- > 0) await play(job);
    };
    await Promise.all(jobs.map(keepRunning));
  };
  while (runs.length < runCount) {
    const today = Math.min(runCount - runs.length, RUNS_PER_DAY);
    const proposing = Math.floor(today * PROPOSING_SHARE);
    await Promise.all([share(JOBS, today - proposing), share([PROPOSER], proposing)]);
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
