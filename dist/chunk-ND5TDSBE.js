import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  readFiltered
} from "./chunk-GPJPUAZN.js";
import {
  findQueue
} from "./chunk-TBRNQNON.js";
import {
  BY_HAND,
  ONCE,
  eventRecords,
  newEvent,
  readEvents
} from "./chunk-2XFCSGWQ.js";
import {
  readTable
} from "./chunk-QDPZXRWV.js";
import {
  readItems
} from "./chunk-DUVRFDT4.js";
import {
  History
} from "./chunk-PUBDOFNJ.js";
import {
  descend
} from "./chunk-ZE2CX3KU.js";
import {
  transact
} from "./chunk-QRJLJ7PQ.js";
import {
  Outbox,
  removeOutgoing
} from "./chunk-SHHVGCUJ.js";
import {
  mergeChanges
} from "./chunk-4XDESN54.js";
import {
  readWorkingFile
} from "./chunk-TF5ZNOSK.js";
import {
  nameOf,
  newParcel
} from "./chunk-VCEPZEOO.js";
import {
  Store,
  newId
} from "./chunk-NYN3LSRJ.js";
import {
  listFiles
} from "./chunk-ABHUSU3S.js";
import {
  joinSession,
  readNotes
} from "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  listed,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import {
  SECOND
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem,
  troubleOf
} from "./chunk-2EXSOF4V.js";

// src/effects/book.ts
var LONGEST_UNPUSHED_MS = 20 * SECOND;
var Book = class {
  constructor(site, scope, batch) {
    this.site = site;
    this.scope = scope;
    this.batch = batch;
    this.outbox = new Outbox(site.repo, site.branch.name);
  }
  site;
  scope;
  batch;
  outbox;
  unpushedSince;
  event(key, event, detail) {
    const batch = event === "sent" || event === "rejected" ? this.batch : void 0;
    return newEvent(this.site.origin, key, event, { ...detail, batch });
  }
  /** Keeps events on disk until the next push. Returns how to take them back, if that has not come yet. */
  note(events) {
    const files = events.length === 0 || this.site.context.dryRun ? [] : [this.outbox.put(eventRecords(this.scope, events))];
    if (files.length > 0) this.unpushedSince ??= Date.now();
    return () => removeOutgoing(files);
  }
  /**
   * An outcome waits for the next claim's push, but not for long: meanwhile other runs could come to doubt it, or the
   * runner could vanish with it. So it is pushed beside `work`, once that has taken long or is expected to.
   */
  async pushingIfSlow(work, expectedMs = 0) {
    if (this.unpushedSince === void 0) return work;
    const leftMs = this.unpushedSince + LONGEST_UNPUSHED_MS - Date.now();
    let pushing;
    const push = () => {
      pushing = this.decide(async () => ({ result: void 0 })).catch(() => {
      });
    };
    const timer = setTimeout(push, expectedMs >= leftMs ? 0 : leftMs);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      await pushing;
    }
  }
  async refresh() {
    const { remote, branch, context } = this.site;
    await remote.persist(() => branch.refresh());
    for (const { push } of context.dryRun ? readNotes() : [])
      if (push?.commit && push.branch === branch.name) branch.tip = push.commit;
  }
  /** As of the last fetch or push. */
  async source() {
    const { records } = this.outbox.read();
    const store = await Store.at(this.site.repo, this.site.branch.tip);
    return (scope) => readEvents(store, scope, records);
  }
  /** Pushes a decision together with whatever waits in the outbox, which is how N sends take N + 1 pushes. */
  async decide(judge) {
    const { records, files } = this.outbox.read();
    const result = await transact(this.site, async (store) => {
      const {
        events = [],
        message = `Record outcomes of ${this.scope}`,
        ...decision
      } = await judge((scope) => readEvents(store, scope, records));
      return { ...decision, message, records: [records, eventRecords(this.scope, events)] };
    });
    if (!this.site.context.dryRun) removeOutgoing(files);
    this.unpushedSince = void 0;
    return result;
  }
  /** Runs `work`, then gets its outcomes to the branch or, failing that, down the ladder. */
  async recording(work) {
    const result = await work().catch(async (error) => {
      await this.flush().catch((alsoFailed) => log.warn(troubleOf(alsoFailed).what));
      throw error;
    });
    await this.flush();
    return result;
  }
  async flush() {
    if (this.outbox.read().files.length === 0) return;
    try {
      await this.decide(async () => ({ result: void 0 }));
    } catch (error) {
      if (joinSession()) log.warn(`The outcome is not pushed yet, and lands with the run. ${troubleOf(error).what}`);
      else await this.rescueOutbox();
    }
  }
  async rescueOutbox() {
    const { origin } = this.site;
    const { records, files } = this.outbox.read();
    const steps = [{ message: `Record outcomes of ${this.scope}`, changes: [] }];
    const own = newParcel(newId(origin), origin.job, steps, records);
    const { outcome, place, setbacks } = await descend(this.site, { own, carried: [], withheld: [] });
    const [setback] = setbacks;
    if (!setback) return removeOutgoing(files);
    const where = place && outcome !== "lost" ? `is kept in ${nameOf(place)} until a Holdfast run brings it home` : "is only in this clone";
    throw new Problem(`The outcome could not be pushed, and ${where}. ${setback.what}`, setback.remedy);
  }
};

// src/effects/queue/queue-file.ts
import { statSync } from "node:fs";
import { join } from "node:path";
async function readQueueFile({ repo, branch, base }, queue, earlier) {
  const path = queue.file;
  const files = await listQueueFile(repo, branch.tip, queue);
  const onBranch = files.get(path)?.oid;
  if (earlier && earlier.onBranch === onBranch) return earlier;
  const [read, after] = await Promise.all([listFiles(repo, base, [path]), readWorkingFile(repo, path)]);
  const changes = after && after.oid !== read.get(path)?.oid ? [{ path, before: read.get(path), after }] : [];
  const { edits } = await mergeChanges(repo, files, changes, { prefer: "ours" });
  const entry = edits.has(path) ? edits.get(path) : files.get(path);
  if (!entry)
    throw new Misuse(`${path}, the file of queue ${queue.name}, does not exist.`, "Create it, or correct `file`.");
  const file = await parseQueueFile(repo, entry, queue);
  const secretIds = file.items.filter(({ id }) => mask(id) !== id);
  const published = secretIds.length > 0 ? (await queueFileAt(repo, branch.tip, queue)).table.text : "";
  const leak = secretIds.find(({ id }) => !published.includes(id));
  if (leak)
    throw new Misuse(`${path}, line ${leak.row.line}: its id holds a secret.`, "Make ids from something public.");
  return { ...file, onBranch };
}
async function queueFileAt(repo, commit, queue) {
  return parseQueueFile(repo, (await listQueueFile(repo, commit, queue)).get(queue.file), queue);
}
async function listQueueFile(repo, commit, { name, file }) {
  const files = await listFiles(repo, commit, [file]);
  const isFolder = files.size > 0 ? !files.has(file) : statSync(join(repo.root, file), { throwIfNoEntry: false })?.isDirectory();
  if (isFolder) throw new Misuse(`\`queues.${name}.file\` is ${file}, which is a folder.`, "Name one file of rows.");
  return files;
}
async function parseQueueFile(repo, entry, queue) {
  const bytes = await readFiltered(repo, queue.file, entry?.oid);
  const table = readTable(bytes, queue.file, queue.id);
  return { entry, bytes, table, ...readItems(table, queue.layout) };
}

// src/effects/resolve.ts
function resolveCommand(scope, key, as) {
  const words = key.startsWith("-") ? ["--as", as, "--", scope, key] : [scope, key, "--as", as];
  return `holdfast queue resolve ${words.map(shellWord).join(" ")}`;
}
async function resolve(venue, scope, key, as) {
  const queue = scope === ONCE ? void 0 : findQueue(venue.config, scope);
  const book = new Book(venue.site, scope);
  await book.refresh();
  const keys = new History(await (await book.source())(scope)).keys();
  if (queue && !keys.includes(key) && !(await readQueueFile(venue.site, queue)).items.some(({ id }) => id === key)) {
    throw new Misuse(`${scope} has no row ${key}.`, `See \`holdfast queue status ${scope}\`.`);
  }
  if (!queue && !keys.includes(key) && as === "pending") {
    throw new Misuse(`\`once\` has no key ${key}.`, `Its latest are: ${listed(keys.reverse(), 5) || "none"}.`);
  }
  await book.decide(async (source) => {
    const { status, open, attempts, event } = new History(await source(scope)).standing(key, Date.now());
    const isNews = { sent: false, rejected: event?.reason !== BY_HAND, pending: attempts > 0 }[as];
    if (status === as && !isNews) return { result: void 0 };
    if (status === "sent")
      throw new Misuse(`${key} is recorded as sent, which nothing undoes.`, "To send it again, give it a new id.");
    if (status === "claimed" && as !== "sent") {
      throw new Problem(
        `Run ${event?.run} may be sending ${key} now.`,
        "Wait until it has ended, or the row is in doubt."
      );
    }
    const detail = { reason: BY_HAND, output: event?.output };
    const claims = open.length > 0 ? open.map(({ id }) => id) : [void 0];
    const events = claims.map((claim) => book.event(key, as === "pending" ? "reset" : as, { ...detail, claim }));
    return { result: void 0, events, message: `Resolve a row of ${scope} as ${as}` };
  });
}

export {
  Book,
  readQueueFile,
  queueFileAt,
  resolveCommand,
  resolve
};
