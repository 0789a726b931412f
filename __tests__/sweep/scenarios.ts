import { BOARD_ROWS } from '../soak/cells.js';
import type { Plan } from '../soak/plan.js';
import type { Project } from '../soak/project.js';
import { PROPOSED, PROPOSER, PROPOSING } from '../soak/proposals.js';
import { append } from '../soak/random-body.js';
import { DATA_FILE, dataBranchViolations, ON_DATA_BRANCH, TAG } from './data-branch.js';
import { isWrite, type Request } from './requests.js';

export interface Scenario {
  name: string;
  /** The runs of one job, in order, each given its id. */
  runs: ((runId: number) => Plan)[];
  job?: string;
  /** What people do before a run, by its number. */
  before?: Record<number, (project: Project) => void>;
  /** The number of rows in each queue. */
  queues?: Record<string, number>;
  /** Broken promises that the soak's rules would not see. */
  judgeFirst?: (project: Project) => Promise<string[]>;
  /** The requests to fail, if other scenarios fail the rest. */
  only?: (request: Request) => boolean;
}

function plan(commands: string[], more?: Partial<Plan>): Plan {
  return { commands, form: 'run', inputs: { generated: 'site' }, weather: 'fair', ...more };
}

const collect = (runId: number) => [append('rows.jsonl', runId), 'edit state.json 0', `snapshot ${BOARD_ROWS}`];

/** It takes the newest row, which a rescue that landed twice would bring back. */
const consume = (runId: number) => plan(['consume rows.jsonl 1', append('rows.csv', runId)]);

const propose = (runId: number) => plan([append(PROPOSED, runId)], { inputs: PROPOSING });

const requirePullRequests = ({ world }: Project) => void world.git.rules.ruleset.push('main');

/** Git's reads are most of a run's requests, and the scenarios on an open main fail each kind of them. */
const isPublishing = ({ kind }: Request) => isWrite(kind) || /pulls|rules|branches/.test(kind);

export const SCENARIOS: Scenario[] = [
  { name: 'a plain run', runs: [(runId) => plan([...collect(runId), 'rival rows.jsonl'])] },
  { name: 'a rescue and its recovery', runs: [(runId) => plan(collect(runId), { weather: 'protected' }), consume] },
  {
    name: 'an archive and its recovery',
    runs: [(runId) => plan(collect(runId), { weather: 'read-only' }), consume],
    only: ({ kind }) => /artifact|actions\/runs/.test(kind),
  },
  // With no `verify`, nothing but the claim stands between a row and a second send.
  { name: 'a drain of two rows', queues: { blind: 2 }, runs: [() => plan(['drain blind'])] },
  {
    name: 'a rest, and a second queue with the same recipients',
    queues: { blind: 2, verified: 2 },
    runs: [() => plan(['drain blind'], { limitedKey: 'r0-1' }), () => plan(['drain verified'])],
  },
  { name: 'an alert', runs: [(runId) => plan([...collect(runId), 'exit 3'])] },
  {
    name: 'the end of an incident',
    // The last run shows whether an ending that went wrong can silence the next failure.
    runs: [() => plan(['exit 3']), () => plan([':']), () => plan(['exit 3'])],
    only: ({ run }) => run === 2,
  },
  {
    name: 'a signed push',
    before: { 1: (project) => project.requireSignatures('on main') },
    runs: [(runId) => plan(collect(runId)), consume],
    only: (request) => request.run === 1 && isPublishing(request),
  },
  {
    name: 'a first pull request',
    job: PROPOSER,
    before: { 1: requirePullRequests },
    runs: [propose],
    only: isPublishing,
  },
  {
    name: 'a pull request after a squash',
    job: PROPOSER,
    before: {
      1: requirePullRequests,
      2: ({ reviewer, rival }) => {
        reviewer.merge('squash', false);
        rival.consume(PROPOSED);
      },
    },
    runs: [propose, propose],
    only: (request) => request.run === 2 && isPublishing(request),
  },
  {
    name: 'a drain on the state branch',
    queues: { blind: 1 },
    before: {
      1: (project) => {
        project.turnOnStateBranch();
        project.requireSignatures('on main');
        requirePullRequests(project);
      },
    },
    runs: [() => plan(['drain blind'])],
    only: isPublishing,
  },
  {
    name: 'a new data branch and its tag',
    // The verdict runs the other jobs without `data-branch`, which for this job would be a switch.
    job: 'publish',
    before: { 1: requirePullRequests },
    runs: [(runId) => plan([append(DATA_FILE, runId)], { inputs: { ...ON_DATA_BRANCH, tag: TAG } })],
    judgeFirst: dataBranchViolations,
    only: isPublishing,
  },
];
