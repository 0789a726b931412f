import { BOARD_ROWS } from '../soak/cells.js';
import type { Plan } from '../soak/plan.js';
import { append } from '../soak/random-body.js';
import type { Request } from './requests.js';

export interface Scenario {
  name: string;
  /** The runs of one job, in order, each given its id. */
  runs: ((runId: number) => Plan)[];
  /** The number of rows in each queue. */
  queues?: Record<string, number>;
  /** The requests to fail, if other scenarios fail the rest. */
  only?: (request: Request) => boolean;
}

function plan(commands: string[], more?: Partial<Plan>): Plan {
  return { commands, form: 'run', inputs: { generated: 'site' }, weather: 'fair', ...more };
}

const collect = (runId: number) => [append('rows.jsonl', runId), 'edit state.json 0', `snapshot ${BOARD_ROWS}`];

/** It takes the newest row, which a rescue that landed twice would bring back. */
const consume = (runId: number) => plan(['consume rows.jsonl 1', append('rows.csv', runId)]);

export const SCENARIOS: Scenario[] = [
  { name: 'a plain run', runs: [(runId) => plan([...collect(runId), 'rival rows.jsonl'])] },
  { name: 'a rescue and its recovery', runs: [(runId) => plan(collect(runId), { weather: 'protected' }), consume] },
  {
    name: 'an archive and its recovery',
    runs: [(runId) => plan(collect(runId), { weather: 'read-only' }), consume],
    only: ({ kind }) => /artifact|actions\/runs/.test(kind),
  },
  // With no `verify`, nothing but the claim stands between a row and a second send.
  { name: 'a drain of two rows', queues: { blind: 2 }, runs: [() => plan(['holdfast queue drain blind'])] },
  { name: 'an alert', runs: [(runId) => plan([...collect(runId), 'exit 3'])] },
  {
    name: 'the end of an incident',
    // The last run shows whether an ending that went wrong can silence the next failure.
    runs: [() => plan(['exit 3']), () => plan([':']), () => plan(['exit 3'])],
    only: ({ run }) => run === 2,
  },
];
