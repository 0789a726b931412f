import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  transact
} from "./chunk-PQLRIJAM.js";
import {
  readTable
} from "./chunk-OAZ6GPDL.js";
import {
  readItems
} from "./chunk-D6WHZLRC.js";
import {
  eventRecords,
  newEvent,
  readEvents
} from "./chunk-YZC3ZFYJ.js";
import {
  descend
} from "./chunk-RZWYQPEB.js";
import {
  mergeChanges
} from "./chunk-FKF5IR3Y.js";
import {
  Outbox,
  removeOutgoing
} from "./chunk-M646HK27.js";
import {
  readWorkingFile
} from "./chunk-XPATT2G7.js";
import {
  nameOf
} from "./chunk-EFFFBO4V.js";
import {
  Store,
  newId
} from "./chunk-KP66IY32.js";
import {
  listFiles,
  readBlob
} from "./chunk-ITE2MTJR.js";
import {
  joinSession
} from "./chunk-7UAZ3ZLQ.js";
import {
  log
} from "./chunk-GJJHVSX7.js";
import {
  mask
} from "./chunk-5XZXIUZ5.js";
import {
  Misuse,
  Problem,
  troubleOf
} from "./chunk-2EXSOF4V.js";

// src/effects/book.ts
var Book = class {
  constructor(site, scope) {
    this.site = site;
    this.scope = scope;
    this.outbox = new Outbox(site.repo, site.branch.name);
  }
  site;
  scope;
  outbox;
  event(key, event, detail) {
    return newEvent(this.site.origin, key, event, detail);
  }
  /** Keeps events on disk until the next push. Returns how to take them back, if that has not come yet. */
  note(events) {
    const files = events.length === 0 || this.site.context.dryRun ? [] : [this.outbox.put(eventRecords(this.scope, events))];
    return () => removeOutgoing(files);
  }
  async refresh() {
    await this.site.remote.persist(() => this.site.branch.refresh());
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
    const own = {
      id: newId(origin),
      job: origin.job,
      createdAt: (/* @__PURE__ */ new Date()).toISOString(),
      steps,
      records,
      generated: [],
      unanswered: []
    };
    const { outcome, place, setbacks } = await descend(this.site, { own, carried: [], withheld: [] });
    const [setback] = setbacks;
    if (!setback) return removeOutgoing(files);
    const where = place && outcome !== "lost" ? `is kept in ${nameOf(place)} until a Holdfast run brings it home` : "is only in this clone";
    throw new Problem(`The outcome could not be pushed, and ${where}. ${setback.what}`, setback.remedy);
  }
};

// src/effects/queue/queue-file.ts
async function readQueueFile({ repo, branch, base }, queue, earlier) {
  const path = queue.file;
  const files = await listFiles(repo, branch.tip, [path]);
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
  return parseQueueFile(repo, (await listFiles(repo, commit, [queue.file])).get(queue.file), queue);
}
async function parseQueueFile(repo, entry, queue) {
  const bytes = await readBlob(repo, entry?.oid);
  const table = readTable(bytes, queue.file, queue.id);
  return { entry, bytes, table, ...readItems(table, queue.layout) };
}

export {
  Book,
  readQueueFile,
  queueFileAt
};
