import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  attempt,
  settleDoubt
} from "./chunk-NXSBDR66.js";
import {
  askCommand
} from "./chunk-U2ZRIUZE.js";
import {
  Book,
  readQueueFile,
  resolveCommand
} from "./chunk-ND5TDSBE.js";
import {
  openGuardedVenue
} from "./chunk-BVHHZOWC.js";
import {
  findQueue
} from "./chunk-TBRNQNON.js";
import {
  dailyAllowance,
  isStale,
  readProgress,
  rowJson,
  sendable,
  withStandings
} from "./chunk-SXRHJX6Q.js";
import {
  fieldsInPlaceOf
} from "./chunk-DUVRFDT4.js";
import {
  inBash
} from "./chunk-CBSFMYKG.js";
import {
  newId
} from "./chunk-NYN3LSRJ.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  tellRun
} from "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/effects/queue/status.ts
async function queueStatus(venue, name) {
  const queue = findQueue(venue.config, name);
  const book = new Book(venue.site, name);
  await book.refresh();
  const now = Date.now();
  return statusOf(
    queue,
    await readQueueFile(venue.site, queue),
    await readProgress(await book.source(), queue, now),
    now
  );
}
function statusOf(queue, file, { history, usage }, now) {
  const rows = withStandings(file.items, history, now);
  const counts = { pending: 0, claimed: 0, "in-doubt": 0, sent: 0, rejected: file.malformed.length, exhausted: 0 };
  for (const { standing } of rows) counts[standing.status]++;
  return {
    queue: queue.name,
    sendable: sendable(rows, queue, now).length,
    counts,
    today: { sent: usage.queue, limit: queue["per-day"] },
    budget: queue.shared && { name: queue.shared.name, sent: usage.shared, limit: queue.shared.perDay },
    rows: rows.map(({ id, notBefore, standing: { status, attempts, event } }) => ({
      id,
      status,
      attempts,
      notBefore: notBefore === void 0 ? void 0 : new Date(notBefore).toISOString(),
      reason: event?.reason
    })),
    flaws: [...file.malformed, ...file.repeated].map(({ reason }) => reason)
  };
}
function statusLine({ queue, sendable: ready, today, budget, counts }, batch) {
  const limits = [
    `sent today ${today.sent}${today.limit ? `/${today.limit}` : ""}`,
    budget && `${budget.name} ${budget.sent}/${budget.limit}`
  ];
  const held = counts["in-doubt"] + counts.exhausted;
  const why = held > 0 ? ` (${counts["in-doubt"]} in doubt, ${counts.exhausted} exhausted)` : "";
  return [`${queue}: ${ready} sendable`, limits.filter(Boolean).join(", "), batch, `${held} held${why}`].filter(Boolean).join("; ");
}

// src/effects/queue/drain.ts
import { setTimeout as sleep } from "node:timers/promises";
async function drain({ name, branch, handlers, onProgress }) {
  const { site, config } = await openGuardedVenue(`drain ${name}`, branch);
  const queue = findQueue(config, name);
  const [gate, send, verify] = ["gate", "send", "verify"].map((role) => {
    const script = queue[role];
    return handlers?.[role] ?? (script ? askCommand(inBash(script), { cwd: config.root }) : void 0);
  });
  if (!send) throw new Misuse(`Queue ${name} has no \`send\` command.`, "Add one in .github/holdfast.yml.");
  const book = new Book(site, name, newId(site.origin));
  await book.refresh();
  const file = await readQueueFile(site, queue);
  const draining = new Drain(book, queue, { send, verify, onDoubt: queue["on-doubt"] }, file, gate);
  const { batch } = draining;
  try {
    await book.recording(() => draining.run(onProgress));
  } finally {
    tellRun({ report: { sent: batch.sent.length } });
  }
  const now = Date.now();
  const status = statusOf(queue, file, await readProgress(await book.source(), queue, now), now);
  const went = site.context.dryRun ? `${batch.skipped.length} would be sent` : `${batch.sent.length} sent`;
  const tally = `this batch ${went}, ${batch.rejected.length} rejected, ${batch.failed.length + batch.inDoubt.length} failed`;
  return { ...batch, status, summary: statusLine(status, tally) };
}
var BATCH_LISTS = { sent: "sent", rejected: "rejected", failed: "failed", doubted: "inDoubt" };
var Drain = class {
  constructor(book, queue, procedure, file, gate) {
    this.book = book;
    this.queue = queue;
    this.procedure = procedure;
    this.file = file;
    this.gate = gate;
  }
  book;
  queue;
  procedure;
  file;
  gate;
  batch = { sent: [], rejected: [], failed: [], inDoubt: [], skipped: [] };
  failuresRunning = 0;
  hasSent = false;
  /** Sends that this run made or may have made. */
  spent = 0;
  async run(onProgress) {
    const { queue, batch, file } = this;
    await this.clearTheWay(file);
    const now = Date.now();
    const { history, usage } = await readProgress(await this.book.source(), queue, now);
    const rows = sendable(withStandings(file.items, history, now), queue, now);
    const size = Math.min(queue["per-run"] ?? rows.length, dailyAllowance(queue, usage), rows.length);
    for (const row of rows) {
      onProgress?.(this.spent, size);
      if (this.spent >= size || interruption.aborted || await this.sendRow(row, history) === "full") break;
      if (this.failuresRunning >= queue["stop-after"]) {
        batch.stopped = "failures";
        break;
      }
    }
    if (interruption.aborted) batch.stopped = "interrupted";
  }
  /** Rejects rows that can never go out, and asks the platform about those in doubt. */
  async clearTheWay({ items, malformed, repeated, table }) {
    const { book, queue } = this;
    const now = Date.now();
    const { history } = await readProgress(await book.source(), queue, now);
    const rows = withStandings(items, history, now);
    for (const { reason } of repeated) log.warn(`${reason}, and is passed over.`);
    if (queue.fresh && fieldsInPlaceOf(table, queue.fresh.field))
      log.warn(`No row of ${table.name} has a field \`${queue.fresh.field}\`, so none goes stale.`);
    const isNews = (key) => history.standing(key, now).status === "pending";
    this.note([
      ...malformed.flatMap(({ key, reason }) => isNews(key) ? book.event(key, "rejected", { reason }) : []),
      ...rows.flatMap((row) => isStale(row, queue, now) && isNews(row.id) ? this.staleness(row) : [])
    ]);
    for (const row of rows) {
      if (row.standing.status !== "in-doubt" || book.site.context.dryRun || interruption.aborted) continue;
      const events = await settleDoubt(book, this.question(row), row.standing, this.procedure);
      book.note(events);
      for (const event of events)
        event.event === "sent" ? this.count(event) : log.info(`${row.id}: pending again, as ${event.reason}`);
    }
  }
  async sendRow(row, known) {
    const { book, queue } = this;
    const respelled = this.respelling(row, known);
    if (respelled) return this.note([respelled]);
    const question = this.question(row);
    const gated = this.gate && await book.pushingIfSlow(this.gate(question));
    if (interruption.aborted) return void 0;
    if (gated && gated.says !== "yes") {
      const reason = `the gate ${gated.says === "no" ? "said no" : "gave no answer yet"} (${gated.reason})`;
      return this.note([book.event(row.id, gated.says === "no" ? "rejected" : "failed", { reason })]);
    }
    if (book.site.context.dryRun) {
      this.spent++;
      this.batch.skipped.push(row.id);
      log.info(`${row.id}: would be sent`);
      return void 0;
    }
    if (this.hasSent && queue.pause)
      await book.pushingIfSlow(
        sleep(queue.pause, void 0, { signal: interruption }).catch(() => {
        }),
        queue.pause
      );
    if (interruption.aborted) return void 0;
    if (isStale(row, queue, Date.now())) return this.note([this.staleness(row)]);
    const end = await attempt(book, question, this.procedure, async (source) => {
      const { history, usage } = await readProgress(source, queue, Date.now());
      if (dailyAllowance(queue, usage) === 0) return "full";
      if (history.standing(row.id, Date.now()).status !== "pending") return "taken";
      return this.respelling(row, history) ?? (await this.isStillQueued(row) ? void 0 : "changed");
    });
    if ("objection" in end) {
      if (typeof end.objection === "object") this.note([end.objection]);
      return end.objection === "full" ? "full" : void 0;
    }
    this.hasSent = true;
    this.count(end.outcome);
    if (end.outcome.event === "sent") this.failuresRunning = 0;
    if (end.outcome.event === "sent" || end.outcome.event === "doubted") this.spent++;
    return void 0;
  }
  /** A person may remove or correct a row while a long drain is on its way to it. A corrected one waits a run. */
  async isStillQueued({ id, fields }) {
    this.file = await readQueueFile(this.book.site, this.queue, this.file);
    const current = this.file.items.find((item) => item.id === id);
    return current !== void 0 && rowJson(current.fields) === rowJson(fields);
  }
  note(events) {
    this.book.note(events);
    for (const event of events) this.count(event);
  }
  count({ key, event, reason }) {
    if (!(event in BATCH_LISTS)) return;
    this.batch[BATCH_LISTS[event]].push(key);
    if (event === "failed" || event === "doubted") this.failuresRunning++;
    if (event === "sent") log.info(`${key}: sent`);
    else log.warn(`${key}: ${event === "doubted" ? "in doubt" : event}; ${reason}`);
  }
  respelling({ id }, history) {
    const other = history.otherSpellingOf(id, Date.now());
    if (other === void 0) return void 0;
    const status = history.standing(other, Date.now()).status.replace("-", " ");
    const remedy = `if it is another row, run \`${resolveCommand(this.queue.name, id, "pending")}\``;
    return this.book.event(id, "rejected", {
      reason: `its id is only a respelling of ${other}, which is ${status}; ${remedy}`
    });
  }
  staleness({ id }) {
    const { field = "", within = 0 } = this.queue.fresh ?? {};
    return this.book.event(id, "rejected", {
      reason: `it is stale: \`${field}\` is more than ${formatDuration(within)} ago`
    });
  }
  question({ id, fields }) {
    return { key: id, row: rowJson(fields), timeoutMs: this.queue.timeout };
  }
};

export {
  queueStatus,
  statusLine,
  drain
};
