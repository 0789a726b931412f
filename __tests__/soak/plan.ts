import type { Inputs } from '../rig/runner/manifest.js';

export const HALFWAY = 'The body is halfway.';

/** `one-way`: the first push to land gets no reply, and from then on the remote is down for that run. */
export type Weather = 'fair' | 'flaky' | 'one-way' | 'protected' | 'read-only';

/** Where the job is: in the `run` input, in a step after `wrap: true`, or in a step before an action without `run`. */
export type Form = 'run' | 'wrap' | 'earlier step';

export type Moment = 'at a git request' | 'in the body' | 'after a claim' | 'during a send' | 'before an outcome';

export interface Ending {
  /** `crashed`: the step's processes die, and the post step runs. `killed`: the runner goes with them. */
  how: 'cancelled' | 'crashed' | 'killed';
  moment: Moment;
  /** How many such moments pass first. */
  skip: number;
}

export interface Plan {
  /** Lines of Bash, in the words of body.sh and git.sh. */
  commands: string[];
  form: Form;
  inputs: Inputs;
  weather: Weather;
  ending?: Ending;
  /** Whether the platform may refuse its posts, ask it to rest, or leave them unanswered. */
  isPlatformFickle?: boolean;
  /** A key for which the platform asks this run to rest for an hour. */
  limitedKey?: string;
  /** Whether another runner drains while this one holds a claim. */
  isRaced?: boolean;
  /** Whether a person may merge or close its pull request at any of its requests. */
  isReviewed?: boolean;
  /** Whether a leg of the same matrix, with the same job name, succeeds after it has failed. */
  hasSibling?: boolean;
  /** Whether the job leaves a secret in a file that would otherwise land. */
  leavesSecret?: boolean;
}
