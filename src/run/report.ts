import { log } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { type RunResult, troublesOf } from './result.js';
import { headline, summaryOf } from './summary.js';

export interface Verdict {
  result: RunResult;
  ok: boolean;
  /** Markdown. */
  summary: string;
}

export async function reportRun(result: RunResult): Promise<Verdict> {
  const troubles = troublesOf(result);
  for (const { what, remedy } of troubles) log.error(`${what} ${remedy}`);
  for (const { id, where, obstacle } of result.outstanding) {
    if (obstacle) log.warn(`Rescue ${id} stays in ${where}: ${obstacle}.`);
  }
  log.info(headline(result) + (result.paths.length > 0 ? ` (${listed(result.paths)})` : ''));
  return { result, ok: troubles.length === 0, summary: summaryOf(result) };
}
