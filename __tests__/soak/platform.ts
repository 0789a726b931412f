import type { Handler, Received } from '../rig/serve.js';
import type { Clock } from './clock.js';
import type { Dice } from './dice.js';
import { accountOf, SERIES } from './queues.js';
import type { Run } from './run.js';
import type { Tally } from './tally.js';

const ANSWERS = { accepted: 14, 'accepted with no reply': 2, 'dropped unread': 1, busy: 2, refused: 1 };
/** Worse, so that its head is often stuck. */
const SERIES_ANSWERS = { ...ANSWERS, 'dropped unread': 4, busy: 6 };
const LIMITED_PERCENT = 20;
/** A day of the soak lasts a minute or two, so the last of these ends only with it. */
const RESTS_IN_SECONDS = [10, 30, 3600];

export type Answer = keyof typeof ANSWERS | 'rate-limited';

export interface Call {
  path: string;
  queue: string;
  key: string;
  runId: number;
  /** By the runners' clock. */
  at: number;
  /** The end of the rest, if it was answered with a 429. */
  until?: number;
}

export interface Delivery extends Call {
  day: string;
  answer: Answer;
}

type Reply = Awaited<ReturnType<Handler>>;

/** Where queues and `once` send. It drops no repeats, enforces no rest, and remembers every request. */
export class Platform {
  readonly calls: Call[] = [];
  readonly deliveries: Delivery[] = [];
  /** Runs that meet no fault but the rate limit. */
  readonly limited = new Map<number, Dice>();
  onBegin?: (call: Call) => void;
  onLogIn?: (call: Call, run: Run) => Promise<void>;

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

  /** The earlier calls whose rests this one falls into. */
  restsAround(call: Call): Call[] {
    const earlier = this.calls.includes(call) ? this.calls.slice(0, this.calls.indexOf(call)) : this.calls;
    return earlier.filter(({ queue, until = 0 }) => accountOf(queue) === accountOf(call.queue) && call.at < until);
  }

  async handle({ path, query }: Received): Promise<Reply> {
    const { queue = '', key = '' } = query;
    const call: Call = { path, queue, key, runId: Number(query.run), at: this.clock.now };
    if (path === '/begin') return void this.onBegin?.(call);
    this.calls.push(call);
    const run = this.faultyRuns.get(call.runId);
    if (path === '/log-in') return this.#logIn(call, run);
    const seconds = this.#drawRest(call, run);
    if (path === '/post') return this.#post(call, run, seconds);
    return seconds ? this.#rest(call, seconds) : { status: this.has(queue, key) ? 200 : 404 };
  }

  /** Logging in does nothing but give the soak a moment between the claim and the send. */
  async #logIn(call: Call, run?: Run): Promise<Reply> {
    if (run?.pass('after a claim')) return 'hang';
    if (run) await this.onLogIn?.(call, run);
    return {};
  }

  #post(call: Call, run?: Run, seconds?: number): Reply {
    const usual = run?.plan.isPlatformFickle
      ? run.dice.weighted(call.queue === SERIES ? SERIES_ANSWERS : ANSWERS)
      : 'accepted';
    const answer = seconds ? 'rate-limited' : usual;
    this.deliveries.push({ ...call, day: this.clock.day, answer });
    this.tally.add('sends', answer);
    if (run) run.hasSent = true;
    if (run?.pass('during a send')) return 'hang';
    if (seconds) return this.#rest(call, seconds);
    if (usual === 'accepted with no reply' || usual === 'dropped unread') return 'drop';
    return { status: { accepted: 200, busy: 503, refused: 422 }[usual] };
  }

  #drawRest({ queue, key, runId }: Call, run?: Run): number | undefined {
    if (run?.plan.limitedKey === key) return RESTS_IN_SECONDS.at(-1);
    const dice = run?.plan.isPlatformFickle ? run.dice : this.limited.get(runId);
    return queue !== 'once' && dice?.percent(LIMITED_PERCENT) ? dice.pick(RESTS_IN_SECONDS) : undefined;
  }

  #rest(call: Call, seconds: number): Reply {
    call.until = call.at + seconds * 1000;
    this.tally.add('rests', `asked of ${call.path === '/post' ? 'a send' : 'a verify'}`);
    return { status: 429, headers: { 'retry-after': String(seconds) }, body: String(seconds) };
  }
}
