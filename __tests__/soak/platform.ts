import type { Handler, Received } from '../rig/serve.js';
import type { Clock } from './clock.js';
import type { Run } from './run.js';
import type { Tally } from './tally.js';

export const QUEUES = ['verified', 'blind'];
export const LIMITS = { perRun: 2, perDay: 3, budget: 5 };

const ANSWERS = { accepted: 14, 'accepted with no reply': 2, 'dropped unread': 1, busy: 2, refused: 1 };

export interface Delivery {
  queue: string;
  key: string;
  runId: number;
  day: string;
  answer: keyof typeof ANSWERS;
}

/** The part of holdfast.yml that sets these queues up. */
export function queueConfig(names: string[], url: string): object {
  const queueNamed = (name: string) => {
    const query = `queue=${name}&key=$HOLDFAST_KEY&run=$GITHUB_RUN_ID`;
    return {
      file: `${name}.jsonl`,
      'per-run': LIMITS.perRun,
      'per-day': LIMITS.perDay,
      budget: 'account',
      'max-attempts': 100,
      send: `request GET "${url}/log-in?${query}" && request POST "${url}/post?${query}"`,
      verify: name === 'verified' ? `request GET "${url}/look?${query}"` : undefined,
    };
  };
  const queues = Object.fromEntries(names.map((name) => [name, queueNamed(name)]));
  return { budgets: { account: { 'per-day': LIMITS.budget } }, queues };
}

/** Where queues and `once` send. It drops no repeats, and remembers every delivery. */
export class Platform {
  readonly deliveries: Delivery[] = [];

  constructor(
    private readonly faultyRuns: Map<number, Run>,
    private readonly clock: Clock,
    private readonly tally: Tally,
  ) {}

  get accepted(): Delivery[] {
    return this.deliveries.filter(({ answer }) => answer.startsWith('accepted'));
  }

  get queuePosts(): Delivery[] {
    return this.accepted.filter(({ queue }) => queue !== 'once');
  }

  has(queue: string, key: string): boolean {
    return this.accepted.some((post) => post.queue === queue && post.key === key);
  }

  async handle({ path, query }: Received): Promise<Awaited<ReturnType<Handler>>> {
    const { queue = '', key = '' } = query;
    const runId = Number(query.run);
    const run = this.faultyRuns.get(runId);
    if (path === '/look') return { status: this.has(queue, key) ? 200 : 404 };
    // Logging in does nothing but give the soak a moment between the claim and the send.
    if (path === '/log-in') return run?.pass('after a claim') ? 'hang' : {};

    const answer = run?.plan.isPlatformFickle ? run.dice.weighted(ANSWERS) : 'accepted';
    this.deliveries.push({ queue, key, runId, day: this.clock.day, answer });
    this.tally.add('sends', answer);
    if (run) run.hasSent = true;
    if (run?.pass('during a send')) return 'hang';
    if (answer === 'accepted with no reply' || answer === 'dropped unread') return 'drop';
    return { status: { accepted: 200, busy: 503, refused: 422 }[answer] };
  }
}
