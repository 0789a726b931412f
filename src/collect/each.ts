import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { parse as parseLossless } from 'lossless-json';
import pMap from 'p-map';
import { type Context, loadCurrentConfig } from '../config/context.js';
import { tellRun } from '../config/session.js';
import { lackOfLedger } from '../destinations/destination.js';
import { openTarget } from '../destinations/open-target.js';
import { type Handler, MAX_OUTPUT_BYTES } from '../effects/handler.js';
import { isDue } from '../effects/queue/plan.js';
import { coverageRecord } from '../records/coverage.js';
import {
  currentMask,
  detailsOf,
  idsOf,
  listed,
  log,
  megabytes,
  outputMask,
  secretValues,
  UsageError,
} from '../system/messages/index.js';
import { interruption } from '../system/process/interruption.js';
import { rowJson } from '../tables/edit-table.js';
import { type Item, readItems } from '../tables/items.js';
import { isJsonPath, rowFormatOf } from '../tables/row-format.js';
import { fieldText, readTable, readTableFile } from '../tables/table.js';

export interface EachRequest {
  file: string;
  out: string;
  id: string;
  notBefore?: string;
  concurrency: number;
  timeoutMs: number;
  /** The index counts from one. */
  shard: [index: number, of: number];
  handler: Handler;
  onProgress?: (done: number, total: number) => void;
}

export interface Coverage {
  /** False if every due row failed, or the command was interrupted. The previous results then stay. */
  ok: boolean;
  due: number;
  collected: number;
  notDue: number;
  missing: { id: string; reason: string }[];
  summary: string;
}

/** Runs the command once for each row, so that no row can stop the others, and reports the rows that failed. */
export async function each(context: Context, request: EachRequest): Promise<Coverage> {
  const { file, out, shard, timeoutMs } = request;
  assertOutput(request);
  const { timezone } = await loadCurrentConfig(context);
  const layout = { id: request.id, notBefore: request.notBefore, timezone };
  const { items, malformed, repeated } = readItems(readTableFile(file, request.id), layout);
  for (const { reason } of repeated) log.warn(`${reason}, and is skipped.`);
  // Rows are sharded by id and not by position, so the shards agree even if the file changes between their starts.
  const isMine = (id: string) => createHash('sha256').update(id).digest().readUInt32BE() % shard[1] === shard[0] - 1;
  const mine = items.filter(({ id }) => isMine(id));
  const now = Date.now();
  const due = mine.filter((item) => isDue(item, now));

  let done = 0;
  const maskResult = resultMask(out);
  const collect = async ({ id, fields }: Item) => {
    const result = interruption.aborted
      ? undefined
      : await request.handler({ key: id, row: rowJson(fields), timeoutMs });
    const reason = result?.overflowed
      ? `it printed more than ${megabytes(MAX_OUTPUT_BYTES)}`
      : (result?.reason ?? 'cancelled');
    const line =
      result?.says === 'yes' && !result.overflowed
        ? rowJson({ id, result: valueIn(maskResult(id, result.output)) })
        : undefined;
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
  if (ok && lines.size > 0) writeSnapshot(out, items, lines, new Set(idsOf(due)));
  tellRun(context, { report: { collected: lines.size } });
  if (!interruption.aborted) await recordCoverage(context, request, missing);

  const ids = idsOf(missing);
  const names = ids.length > 0 ? `; missing: ${listed(ids, 50)}` : '; none missing';
  const summary = `${out}: ${lines.size} of ${total} collected, ${mine.length - due.length} not yet due${names}`;
  return { ok, due: total, collected: lines.size, notDue: mine.length - due.length, missing, summary };
}

function assertOutput({ file, out }: EachRequest): void {
  if (resolve(file) === resolve(out))
    throw new UsageError(`${out} is also the input.`, 'Write the results to another file.');
  if (!isJsonPath(out) && rowFormatOf(out) !== 'jsonl')
    throw new UsageError(
      `The results cannot be written as ${out}.`,
      'Give the output file the extension .jsonl or .json.',
    );
}

/** A secret that the previous results already hold, such as the bot's handle, is public and is not masked. */
function resultMask(out: string): (id: string, output: string) => string {
  const published = existsSync(out) ? readFileSync(out, 'utf8') : '';
  const maskNew = currentMask(secretValues, (values) =>
    outputMask(values.filter((value) => !published.includes(value))),
  );
  return (id, output) => {
    const masked = maskNew(output);
    if (masked !== output) log.warn(`The result of ${id} holds a secret, which is masked in ${out}.`);
    return masked;
  };
}

function valueIn(output: string): unknown {
  try {
    return parseLossless(output);
  } catch {
    return output.trimEnd();
  }
}

/** A row that belongs to another shard, or is not yet due, keeps its previous result. */
function writeSnapshot(out: string, items: Item[], collected: Map<string, string>, tried: Set<string>): void {
  const earlier = tried.size < items.length && existsSync(out) ? readTable(readFileSync(out), out).rows : [];
  const kept = new Map(earlier.flatMap(({ fields }) => (fields ? [[fieldText(fields, 'id'), rowJson(fields)]] : [])));
  const lines = items.flatMap(({ id }) => (tried.has(id) ? collected.get(id) : kept.get(id)) ?? []);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(`${out}.part`, isJsonPath(out) ? `[\n  ${lines.join(',\n  ')}\n]\n` : `${lines.join('\n')}\n`);
  renameSync(`${out}.part`, out);
}

/** Puts the missing rows in the outbox. The surrounding run pushes that record, and its checks raise the alert. */
async function recordCoverage(context: Context, request: EachRequest, missing: Coverage['missing']): Promise<void> {
  const { out, shard } = request;
  if (context.dryRun || !(context.inActions || context.session)) return;
  try {
    const target = await openTarget(context);
    const { repo, records } = target;
    const lack = await lackOfLedger(target);
    if (lack && missing.length > 0) throw lack;
    if (lack) return;
    await records.refreshUnlessCheckedOut();
    const subject = { out: relative(repo.root, resolve(out)), shard };
    const lines = await coverageRecord(await records.read(), target, subject, missing);
    if (lines) records.outbox.put(lines);
  } catch (error) {
    log.warn(`The missing rows could not be recorded, so they will raise no alert. ${detailsOf(error).what}`);
  }
}
