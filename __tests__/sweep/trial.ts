import { startWorld } from '../rig/world.js';
import { keepEvidence } from '../soak/evidence.js';
import { JOBS, Project } from '../soak/project.js';
import type { Run } from '../soak/run.js';
import { Tally } from '../soak/tally.js';
import { judge } from '../soak/verdict.js';
import { intercept, isWrite, type Request, type Treatment } from './requests.js';
import type { Scenario } from './scenarios.js';

const WAYS = {
  refused: () => 'refuse',
  'reply lost': () => () => {},
  'process killed': (run) => () => run.stop('crashed'),
  'runner lost': (run) => () => run.stop('killed'),
  'reply lost, then git down': (run) => () => {
    run.isCutOff = true;
  },
} satisfies Record<string, (run: Run) => Treatment>;

export interface Fault extends Request {
  way: keyof typeof WAYS;
}

export interface Outcome {
  requests: Request[];
  hasStruck: boolean;
  violations: string[];
}

/** After a read, the last two ways would leave the same behind as they do after the write before it. */
export function faultsOf(request: Request): Fault[] {
  const ways = Object.keys(WAYS) as Fault['way'][];
  return ways.slice(0, isWrite(request.kind) ? undefined : 3).map((way) => ({ ...request, way }));
}

export function nameOf({ run, kind, nth, way }: Fault): string {
  return `run ${run}, ${kind} ${nth}: ${way}`;
}

/** Plays a scenario in a world of its own, with one fault or none, and judges it by the soak's rules. */
export async function playTrial(scenario: Scenario, fault?: Fault): Promise<Outcome> {
  const { runs, job = JOBS[0], queues = {}, before, judgeFirst } = scenario;
  const project = new Project(await startWorld(), queues, new Tally());
  const requests: Request[] = [];
  let hasStruck = false;
  let going: Run | undefined;
  try {
    await project.open();
    intercept(project.world, (kind) => {
      if (!going) return undefined;
      const run = project.runs.length;
      const nth = requests.filter((earlier) => earlier.run === run && earlier.kind === kind).length + 1;
      requests.push({ run, kind, nth });
      if (fault?.run !== run || fault.kind !== kind || fault.nth !== nth) return undefined;
      hasStruck = true;
      going.hasMetFault = true;
      return WAYS[fault.way](going);
    });
    for (const planOf of runs) {
      before?.[project.runs.length + 1]?.(project);
      going = project.plan(job, 0, (_dice, runId) => planOf(runId));
      await project.perform(going);
    }
    going = undefined;
    const violations = [...((await judgeFirst?.(project)) ?? []), ...(await judge(project))];
    if (violations.length > 0) violations.push(`see ${keepEvidence(project)}`);
    return { requests, hasStruck, violations };
  } finally {
    await project.world.close();
  }
}
