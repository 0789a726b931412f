import { resolve } from 'node:path';
import { firstRows } from './cells.js';

/** The queues that share a budget and recipients. Only the first has a `verify`. */
export const SIBLINGS = ['verified', 'blind'];
/** A strict queue of Markdown drafts, on an account of its own. */
export const SERIES = 'series';
export const LIMITS = { perRun: 2, perDay: 3, budget: 5 };

export const LOAD_QUEUE_COMMANDS = `source '${resolve('__tests__/soak/queue.sh')}'`;

export function accountOf(queue: string): string {
  return SIBLINGS.includes(queue) ? 'the shared account' : queue;
}

export function siblingOf(queue: string): string | undefined {
  return SIBLINGS.includes(queue) ? SIBLINGS.find((other) => other !== queue) : undefined;
}

/** The series, in the order in which it has to go out. */
export function partsOf(count = 0): string[] {
  return Array.from({ length: count }, (_, index) => `part-${String(index + 1).padStart(2, '0')}`);
}

export function isApproved(part: string): boolean {
  return !part.endsWith('2');
}

/** The part of holdfast.yml that sets these queues up. */
export function queueConfig(names: string[]): object {
  const queueNamed = (name: string) => ({
    ...(name === SERIES
      ? { file: `${SERIES}/*.md`, order: 'strict', ready: { approved: true } }
      : { file: `${name}.jsonl`, budget: 'account', 'dedupe-group': 'people' }),
    'per-run': LIMITS.perRun,
    'per-day': LIMITS.perDay,
    'max-attempts': 100,
    send: `${LOAD_QUEUE_COMMANDS} && send ${name}`,
    verify: name === 'blind' ? undefined : `${LOAD_QUEUE_COMMANDS} && verify ${name}`,
  });
  const queues = Object.fromEntries(names.map((name) => [name, queueNamed(name)]));
  return { budgets: { account: { 'per-day': LIMITS.budget } }, queues };
}

/** The siblings' first rows have the same ids, as far as the shorter goes. */
export function queueFiles(sizes: Record<string, number>): Record<string, string> {
  const draft = (part: string) => [
    `${SERIES}/${part}.md`,
    `---\napproved: ${isApproved(part)}\n---\nThis is ${part}.\n`,
  ];
  const files = Object.entries(sizes).flatMap(([name, size]) =>
    name === SERIES ? partsOf(size).map(draft) : [[`${name}.jsonl`, firstRows(name, size)]],
  );
  return Object.fromEntries(files);
}
