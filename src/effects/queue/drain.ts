// A queue's row, from its file to `sent`. drainer.ts has the detail of each step, and ../claim.ts that of the claim.
import type { Context } from '../../config/context.js';
import { send, verifySend } from '../claim.js';
import { type Drained, summarize } from './drain-result.js';
import { Drainer, type DrainRequest } from './drainer.js';
import type { QueueRow } from './rows.js';

export type { Drained };

/** Sends a queue's due rows, each at most once. A drain records events, and never writes the queue's file. */
export async function drain(context: Context, request: DrainRequest): Promise<Drained> {
  const drainer = await Drainer.readRows(context, request);
  await drainer.pushingOutcomes(async () => {
    const progress = await drainer.progress();
    if (await drainer.isQueueHeld(progress)) return;
    const rows = await drainer.rejectLookAlikesAndStaleRows(progress);
    await drainer.verifyDoubts(rows);
    for await (const row of drainer.plannedRows(request.onProgress)) await sendRow(drainer, row);
  });
  return summarize(drainer);
}

async function sendRow(drainer: Drainer, row: QueueRow): Promise<void> {
  if (!(await drainer.passesGate(row))) return;
  if (drainer.isDryRun) return drainer.skip(row);
  if (!(await drainer.pauseBetweenSends())) return;
  const claimed = await drainer.claim(row);
  if (!claimed) return;
  const sent = await send(claimed);
  const outcome = await verifySend(claimed, sent);
  drainer.recordOutcome(outcome);
}
