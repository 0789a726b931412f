import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { parse as parseLossless } from 'lossless-json';
import pMap from 'p-map';
import { readContext } from '../github/context.js';
import { openCurrentSite } from '../land/site.js';
import { log } from '../messages/log.js';
import { listed, megabytes } from '../messages/phrases.js';
import { Misuse, troubleOf } from '../messages/problem.js';
import { interruption } from '../process/interruption.js';
import { rowJson } from '../records/edit-table.js';
import { type Item, readItems } from '../records/items.js';
import { isJsonPath, rowFormatOf } from '../records/row-format.js';
import { fieldText, readTable, readTableFile } from '../records/table.js';
import { coverageRecord } from '../state/coverage.js';
import { Outbox } from '../state/outbox.js';
import { joinSession, tellRun } from '../state/session.js';
import { Store } from '../state/store.js';
import { type Ask, MAX_OUTPUT_BYTES } from './answer.js';
import { loadCurrentConfig } from './guard.js';
import { isDue } from './queue/plan.js';

export interface EachRequest {
  file: string;
  out: string;
  id: string;
  notBefore?: string;
  concurrency: number;
  timeoutMs: number;
  /** Counted from one. */
  shard: [index: number, of: number];
  ask: Ask;
  onProgress?: (done: number, total: number) => void;
}

export interface Coverage {
  /** False if rows were due and none was collected, or the work was cut short. The previous snapshot then stays. */
  ok: boolean;
  due: number;
  collected: number;
  notDue: number;
  missing: { id: string; reason: string }[];
  summary: string;
}

/** Runs one command a row, so that no row can stop the others, and names every row that gave nothing. */
export async function each(request: EachRequest): Promise<Coverage> {
  const { file, out, shard, timeoutMs } = request;
  assertOutput(request);
  const { timezone } = await loadCurrentConfig();
  const { items, malformed, repeated } = readItems(readTableFile(file, request.id), {
    id: request.id,
    notBefore: request.notBefore,
    timezone,
  });
  for (const { reason } of repeated) log.warn(`${reason}, and is passed over.`);
  // By id rather than by position, so that shards agree even if the file changes between their starts.
  const isMine = (id: string) => createHash('sha256').update(id).digest().readUInt32BE() % shard[1] === shard[0] - 1;
  const mine = items.filter(({ id }) => isMine(id));
  const now = Date.now();
  const due = mine.filter((item) => isDue(item, now));

  let done = 0;
  const collect = async ({ id, fields }: Item) => {
    const answer = interruption.aborted ? undefined : await request.ask({ key: id, row: rowJson(fields), timeoutMs });
    const reason = answer?.overflowed
      ? `it printed more than ${megabytes(MAX_OUTPUT_BYTES)}`
      : (answer?.reason ?? 'cancelled');
    const line =
      answer?.says === 'yes' && !answer.overflowed ? rowJson({ id, result: valueIn(answer.output) }) : undefined;
    log.info(`[${++done}/${due.length}] ${id}: ${line ? 'ok' : reason}`);
    request.onProgress?.(done, due.length);
    return { id, line, reason };
  };
  const results = await pMap(due, collect, { concurrency: request.concurrency });

  const lines = new Map(results.flatMap(({ id, line }) => (line ? [[id, line]] : [])));
  const unreadable = malformed.flatMap(({ id, key, reason }) => (isMine(id ?? key) ? { id: id ?? key, reason } : []));
  const missing = [...results.flatMap(({ id, line, reason }) => (line ? [] : { id, reason })), ...unreadable];
  const total = due.length + unreadable.length;
  const ok = !interruption.aborted && (lines.size > 0 || due.length === 0);
  if (ok && lines.size > 0) writeSnapshot(out, items, lines, new Set(due.map(({ id }) => id)));
  tellRun({ report: { collected: lines.size } });
  if (!interruption.aborted) await recordCoverage(request, missing);

  const names =
    missing.length > 0
      ? `; missing: ${listed(
          missing.map(({ id }) => id),
          50,
        )}`
      : '; none missing';
  const summary = `${out}: ${lines.size} of ${total} collected, ${mine.length - due.length} not yet due${names}`;
  return { ok, due: total, collected: lines.size, notDue: mine.length - due.length, missing, summary };
}

function assertOutput({ file, out }: EachRequest): void {
  if (resolve(file) === resolve(out))
    throw new Misuse(`${out} is also the input.`, 'Write the results to another file.');
  if (!isJsonPath(out) && rowFormatOf(out) !== 'jsonl')
    throw new Misuse(`The results cannot be written as ${out}.`, 'Name it .jsonl or .json.');
}

function valueIn(output: string): unknown {
  try {
    return parseLossless(output);
  } catch {
    return output.trimEnd();
  }
}

/** Rows that were not this call's to collect, being another shard's or not yet due, keep the result that they had. */
function writeSnapshot(out: string, items: Item[], collected: Map<string, string>, tried: Set<string>): void {
  const earlier = tried.size < items.length && existsSync(out) ? readTable(readFileSync(out), out).rows : [];
  const kept = new Map(earlier.flatMap(({ fields }) => (fields ? [[fieldText(fields, 'id'), rowJson(fields)]] : [])));
  const lines = items.flatMap(({ id }) => (tried.has(id) ? collected.get(id) : kept.get(id)) ?? []);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(`${out}.part`, isJsonPath(out) ? `[\n  ${lines.join(',\n  ')}\n]\n` : `${lines.join('\n')}\n`);
  renameSync(`${out}.part`, out);
}

/** Left for the run to land, whose checks then alert. */
async function recordCoverage({ out, shard }: EachRequest, missing: Coverage['missing']): Promise<void> {
  const { inActions, dryRun } = readContext();
  if (dryRun || !(inActions || joinSession())) return;
  try {
    const { repo, branch, origin } = await openCurrentSite();
    const subject = { out: relative(repo.root, resolve(out)), shard };
    const records = await coverageRecord(await Store.at(repo, branch.tip), origin, subject, missing);
    if (records) new Outbox(repo, branch.name).put(records);
  } catch (error) {
    log.warn(`Coverage is not recorded, so nothing will alert on it. ${troubleOf(error).what}`);
  }
}
