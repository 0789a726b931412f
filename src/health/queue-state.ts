import { type QueueProgress, readProgress } from '../effects/queue/progress.js';
import { findQueue, holdsRows, placeOfRows, type Queue } from '../effects/queue/queue.js';
import { assertExists, parseQueueFile, type QueueFile } from '../effects/queue/queue-file.js';
import { type QueueRow, withStates } from '../effects/queue/rows.js';
import type { Files } from '../git/trees.js';
import { readEvents } from '../records/events.js';
import type { Item } from '../tables/items.js';
import type { CheckContext } from './check-context.js';
import { jobsThatDrain, workflowOf } from './jobs.js';

export interface QueueState {
  queue: Queue;
  file: QueueFile;
  progress: QueueProgress;
  rows: QueueRow[];
}

/** Cached, because several checks read each queue. */
const readings = new WeakMap<CheckContext, Map<string, Promise<QueueState>>>();

export function queueState(context: CheckContext, name: string): Promise<QueueState> {
  const read = readings.get(context) ?? new Map<string, Promise<QueueState>>();
  const state = read.get(name) ?? readQueueState(context, findQueue(context.config, name));
  readings.set(context, read.set(name, state));
  return state;
}

/** Returns the queue's rows at an earlier time, or no rows if the history is not available. */
export async function itemsAt(context: CheckContext, name: string, time: number): Promise<Item[]> {
  const earlier = await context.earlier(time).catch(() => undefined);
  const then = await (earlier && queueState(earlier, name).catch(() => undefined));
  return then?.file.items ?? [];
}

export async function hasFiles(context: CheckContext, name: string): Promise<boolean> {
  return (await filesOf(context, findQueue(context.config, name))).size > 0;
}

/** The jobs that the workflows show to drain a queue, then its last claimer, since a script may hide the drain. */
export async function drainingJobs(context: CheckContext, name: string): Promise<string[]> {
  const claim = (await readEvents(await context.records(), name)).findLast(({ event }) => event === 'claimed');
  return [...jobsThatDrain(context.inputs.workflows, name), ...(claim ? [claim.job] : [])];
}

export async function drainingWorkflow(context: CheckContext, name: string): Promise<string | undefined> {
  const [job] = await drainingJobs(context, name);
  return job && workflowOf(context.inputs.workflows, job)?.file;
}

async function readQueueState(context: CheckContext, queue: Queue): Promise<QueueState> {
  const entries = await filesOf(context, queue);
  assertExists(entries, queue);
  const file = await parseQueueFile(context.inputs.repo, entries, queue);
  const progress = await readProgress(context.events, queue, context.now);
  return { queue, file, progress, rows: withStates(file.items, progress, context.now) };
}

export function filesOf(context: CheckContext, queue: Queue): Promise<Files> {
  return context.filesAt(placeOfRows(queue), (path) => holdsRows(queue, path));
}
