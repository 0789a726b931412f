import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Undecided,
  transact
} from "./chunk-B4V3IQIW.js";
import {
  readItems
} from "./chunk-W4MA5AKS.js";
import {
  readTable
} from "./chunk-ZJOZARZ6.js";
import {
  didYouMean
} from "./chunk-NKOLJXD6.js";
import {
  descend
} from "./chunk-3VC3OAVT.js";
import {
  mergeChanges
} from "./chunk-6H6XIFHR.js";
import {
  nameOf
} from "./chunk-4FVJ4JSZ.js";
import {
  Outbox,
  removeOutgoing
} from "./chunk-RNL4L2I2.js";
import {
  STATE_FOLDER,
  Store,
  newId,
  timestamp
} from "./chunk-M7I6FAUJ.js";
import {
  readWorkingFile
} from "./chunk-7COEDHKS.js";
import {
  listFiles,
  readBlob
} from "./chunk-DUCY54D6.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  log
} from "./chunk-FSIGYGWH.js";
import {
  joinSession
} from "./chunk-SL74V7W4.js";
import {
  mask
} from "./chunk-JCK675B2.js";
import {
  shortened
} from "./chunk-ZUZ35GUD.js";
import {
  MINUTE
} from "./chunk-EHLMSAFP.js";
import {
  _enum,
  boolean,
  literal,
  object,
  string
} from "./chunk-L2XE3JFB.js";
import {
  Misuse,
  Problem,
  troubleOf
} from "./chunk-2EXSOF4V.js";

// src/state/events.ts
var FOLDER = `${STATE_FOLDER}effects/`;
var ONCE = "once";
var schema = object({
  v: literal(1),
  id: string(),
  key: string(),
  event: _enum([
    "claimed",
    "sent",
    "rejected",
    /** Nothing happened, and the attempt counts. */
    "failed",
    /** The claim was given up before its command started. */
    "withdrawn",
    /** The command ended and nobody knows; the claim stays open. */
    "doubted",
    /** A person made it pending again. */
    "reset"
  ]),
  timestamp,
  /** The claim that this is the outcome of. */
  claim: string().optional(),
  deadline: timestamp.optional(),
  reason: string().optional(),
  /** On a doubt: the command itself reported success. */
  saidYes: boolean().optional(),
  output: string().optional(),
  /** On a send without a claim: when it happened, if that is known. */
  at: timestamp.optional(),
  job: string(),
  run: string(),
  repository: string()
});
function newEvent(origin, key, event, detail = {}) {
  const { job, run, repository } = origin;
  const text = {
    reason: detail.reason && mask(detail.reason),
    output: detail.output ? mask(detail.output) : void 0
  };
  return {
    v: 1,
    id: newId(origin),
    key,
    event,
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    ...detail,
    ...text,
    job,
    run,
    repository
  };
}
function eventRecords(scope, events) {
  const records = {};
  for (const event of events) {
    const path = `${FOLDER}${scope}/${event.timestamp.slice(0, 10)}.jsonl`;
    records[path] ??= [];
    records[path].push(JSON.stringify(event));
  }
  return records;
}
async function readEvents(store, scope, unpushed = {}) {
  const folder = `${FOLDER}${scope}/`;
  const events = await store.rows(store.pathsIn(folder), schema);
  const lines = Object.entries(unpushed).flatMap(([path, waiting]) => path.startsWith(folder) ? waiting : []);
  return events.concat(lines.map((line) => schema.parse(JSON.parse(line))));
}

// src/effects/queue/queue.ts
function findQueue({ queues, budgets, timezone }, name) {
  const settings = Object.hasOwn(queues, name) ? queues[name] : void 0;
  if (!settings) {
    throw new Misuse(
      `.github/holdfast.yml has no queue named ${name}.`,
      didYouMean(name, Object.keys(queues)) || "Add it under `queues`."
    );
  }
  const { budget } = settings;
  const sharing = Object.keys(queues).filter((other) => queues[other]?.budget === budget);
  return {
    ...settings,
    name,
    layout: { id: settings.id, notBefore: settings["not-before"], freshFrom: settings.fresh?.field, timezone },
    shared: budget ? { name: budget, perDay: Number(budgets[budget]?.["per-day"]), queues: sharing } : void 0
  };
}

// src/effects/attempt.ts
var MAX_RECORDED_OUTPUT = 16 * 1024;
var CLAIM_SLACK_MS = MINUTE;
async function attempt(book, question, procedure, object2) {
  const { key, timeoutMs } = question;
  const workMs = timeoutMs * (procedure.verify ? 2 : 1);
  const offered = [];
  const withdraw = (claims) => claims.map(({ id }) => book.event(key, "withdrawn", { claim: id }));
  let decided;
  try {
    decided = await book.decide(async (source) => {
      const landed = offered.length > 0 && (await source(book.scope)).findLast((event) => offered.some(({ id }) => id === event.id));
      if (landed) return { result: { claim: landed } };
      const objection = await object2(source);
      if (objection !== void 0) return { result: { objection } };
      const claim = book.event(key, "claimed", {
        deadline: new Date(Date.now() + workMs + CLAIM_SLACK_MS).toISOString()
      });
      offered.push(claim);
      return { result: { claim }, events: [claim], message: `Claim ${shortened(mask(key), 50)} in ${book.scope}` };
    });
  } catch (error) {
    if (error instanceof Undecided && error.mayHaveLanded) book.note(withdraw(offered));
    throw error;
  }
  if ("objection" in decided) return decided;
  const isTooLate = interruption.aborted || Date.now() + timeoutMs > Date.parse(decided.claim.deadline ?? "") + 5 * MINUTE;
  const outcome = isTooLate ? withdraw([decided.claim])[0] : await act(book, decided.claim.id, question, procedure);
  book.note([outcome]);
  return { outcome };
}
async function act(book, claim, question, { send, verify }) {
  const { key } = question;
  const sent = await send(question);
  const output = recorded(sent);
  if (sent.says === "no") return book.event(key, "rejected", { claim, reason: `the command said no (${sent.reason})` });
  if (sent.says === "later")
    return book.event(key, "failed", { claim, reason: `the command said to try later (${sent.reason})` });
  if (sent.says === "nothing")
    return book.event(key, "doubted", { claim, reason: `the command gave no answer (${sent.reason})` });
  if (!verify) return book.event(key, "sent", { claim, output });
  const doubt = (why) => book.event(key, "doubted", { claim, output, saidYes: true, reason: `the command said yes, but verify ${why}` });
  const takeBack = book.note([doubt("did not finish")]);
  const seen = await verify(question);
  takeBack();
  return seen.says === "yes" ? book.event(key, "sent", { claim, output }) : doubt(`did not (${seen.reason})`);
}
async function settleDoubt(book, question, standing, procedure) {
  const { key } = question;
  const seen = await procedure.verify?.(question);
  if (seen?.says === "yes") {
    return [
      book.event(key, "sent", { claim: standing.open.at(-1)?.id, output: standing.event?.output ?? recorded(seen) })
    ];
  }
  const mayRetry = standing.isLapsed && !standing.saidYes && (seen?.says === "no" || procedure.onDoubt === "retry");
  const reason = seen?.says === "no" ? "verify found that it had not gone out" : "it was in doubt, and `on-doubt` is retry";
  return mayRetry ? standing.open.map(({ id }) => book.event(key, "failed", { claim: id, reason })) : [];
}
function recorded({ output }) {
  return shortened(mask(output), MAX_RECORDED_OUTPUT);
}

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
async function readQueueFile({ repo, branch, base }, queue) {
  const path = queue.file;
  const [files, read, after] = await Promise.all([
    listFiles(repo, branch.tip, [path]),
    listFiles(repo, base, [path]),
    readWorkingFile(repo, path)
  ]);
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
  return file;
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
  ONCE,
  attempt,
  settleDoubt,
  Book,
  findQueue,
  readQueueFile,
  queueFileAt
};
