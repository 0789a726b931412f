import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  MAX_OUTPUT_BYTES
} from "./chunk-U2ZRIUZE.js";
import {
  loadCurrentConfig
} from "./chunk-BVHHZOWC.js";
import {
  readTable,
  readTableFile
} from "./chunk-QDPZXRWV.js";
import {
  isDue,
  rowJson
} from "./chunk-SXRHJX6Q.js";
import {
  readItems
} from "./chunk-DUVRFDT4.js";
import {
  fieldText,
  parse
} from "./chunk-WQ3TYHOS.js";
import {
  coverageRecord
} from "./chunk-YUXQ3MKV.js";
import {
  Outbox
} from "./chunk-SHHVGCUJ.js";
import {
  openCurrentSite
} from "./chunk-JRNYFESU.js";
import {
  Store
} from "./chunk-NYN3LSRJ.js";
import {
  isJsonPath,
  rowFormatOf
} from "./chunk-D4DJUROJ.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  joinSession,
  tellRun
} from "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  readContext
} from "./chunk-PUE6DWKG.js";
import {
  listed,
  megabytes
} from "./chunk-BVUDVW3Z.js";
import {
  Misuse,
  troubleOf
} from "./chunk-2EXSOF4V.js";

// src/effects/each.ts
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";

// node_modules/p-map/index.js
function pMap(iterable, mapper, options) {
  return mapConcurrently(iterable, mapper, options, false);
}
async function mapConcurrently(iterable, mapper, {
  concurrency = Number.POSITIVE_INFINITY,
  stopOnError = true,
  signal
} = {}, isSettled) {
  return new Promise((resolve_, reject_) => {
    validateOptions(iterable, mapper, concurrency);
    const result = [];
    const errors = [];
    let skippedCount = 0;
    let isResolved = false;
    let isIterableDone = false;
    let doneIndex = Number.POSITIVE_INFINITY;
    let currentIndex = 0;
    let finishedCount = 0;
    const iterator = getIterator(iterable);
    const signalListener = () => {
      reject(signal.reason);
    };
    const cleanup = () => {
      signal?.removeEventListener("abort", signalListener);
    };
    const resolve2 = (value) => {
      resolve_(value);
      cleanup();
    };
    const reject = (reason) => {
      if (isResolved) {
        return;
      }
      isResolved = true;
      reject_(reason);
      cleanup();
      if (!isIterableDone) {
        closeIterator(iterator);
      }
    };
    if (signal) {
      if (signal.aborted) {
        reject(signal.reason);
        return;
      }
      signal.addEventListener("abort", signalListener, { once: true });
    }
    const pull = createPuller(iterator);
    const settleIfFinished = () => {
      if (isResolved || doneIndex === Number.POSITIVE_INFINITY) {
        return;
      }
      while (finishedCount < doneIndex && (Object.hasOwn(result, finishedCount) || Object.hasOwn(errors, finishedCount))) {
        finishedCount++;
      }
      if (finishedCount < doneIndex) {
        return;
      }
      if (!stopOnError) {
        const collectedErrors = [];
        for (let index = 0; index < Math.min(doneIndex, errors.length); index++) {
          if (Object.hasOwn(errors, index)) {
            collectedErrors.push(errors[index]);
          }
        }
        if (collectedErrors.length > 0) {
          reject(new AggregateError(collectedErrors));
          return;
        }
      }
      isResolved = true;
      if (!isIterableDone) {
        closeIterator(iterator);
      }
      const lastIndex = Math.min(doneIndex, result.length);
      if (lastIndex === result.length && skippedCount === 0) {
        resolve2(result);
        return;
      }
      resolve2(result.slice(0, lastIndex).filter((value) => value !== pMapSkip));
    };
    const next = async () => {
      if (isResolved || currentIndex >= doneIndex) {
        return;
      }
      const index = currentIndex++;
      let nextItem;
      try {
        nextItem = await pull();
      } catch (error) {
        if (index < doneIndex) {
          throw error;
        }
        settleIfFinished();
        return;
      }
      if (nextItem.done) {
        doneIndex = Math.min(doneIndex, index);
        isIterableDone = true;
        settleIfFinished();
        return;
      }
      const runner = (async () => {
        try {
          const element = await nextItem.value;
          if (isResolved || index >= doneIndex) {
            return;
          }
          const value = await mapper(element, index);
          if (index >= doneIndex) {
            return;
          }
          if (value === pMapStop) {
            doneIndex = index;
            return;
          }
          if (value === pMapSkip) {
            skippedCount++;
          }
          result[index] = isSettled && value !== pMapSkip ? { status: "fulfilled", value } : value;
        } catch (error) {
          if (index >= doneIndex) {
            return;
          }
          if (isSettled) {
            result[index] = { status: "rejected", reason: error };
          } else if (stopOnError) {
            reject(error);
            return;
          } else {
            errors[index] = error;
          }
        } finally {
          settleIfFinished();
        }
        try {
          await next();
        } catch (error) {
          reject(error);
        }
      })();
      runner.then(() => new Promise(() => {
      })).then(resolve_);
    };
    (async () => {
      for (let index = 0; index < concurrency; index++) {
        try {
          await next();
        } catch (error) {
          reject(error);
          break;
        }
        if (isResolved || currentIndex >= doneIndex) {
          break;
        }
      }
    })();
  });
}
var pMapSkip = /* @__PURE__ */ Symbol("skip");
var pMapStop = /* @__PURE__ */ Symbol("stop");
function validateOptions(iterable, mapper, concurrency) {
  if (iterable?.[Symbol.iterator] === void 0 && iterable?.[Symbol.asyncIterator] === void 0) {
    throw new TypeError(`Expected \`input\` to be either an \`Iterable\` or \`AsyncIterable\`, got (${typeof iterable})`);
  }
  if (typeof mapper !== "function") {
    throw new TypeError("Mapper function is required");
  }
  if (!isLimit(concurrency, 1)) {
    throw new TypeError(`Expected \`concurrency\` to be an integer from 1 and up or \`Infinity\`, got \`${concurrency}\` (${typeof concurrency})`);
  }
}
function isLimit(value, minimum) {
  return Number.isSafeInteger(value) && value >= minimum || value === Number.POSITIVE_INFINITY;
}
function getIterator(iterable) {
  return iterable[Symbol.asyncIterator] === void 0 ? iterable[Symbol.iterator]() : iterable[Symbol.asyncIterator]();
}
async function closeIterator(iterator) {
  try {
    await iterator.return?.();
  } catch {
  }
}
function createPuller(iterator) {
  let isSourceDone = false;
  const markDone = (item) => {
    if (item?.done) {
      isSourceDone = true;
    }
  };
  return () => {
    if (isSourceDone) {
      return { done: true };
    }
    const result = iterator.next();
    markDone(result);
    if (typeof result?.then !== "function") {
      return result;
    }
    const promise = Promise.resolve(result);
    promise.then(markDone, () => {
    });
    return promise;
  };
}

// src/effects/each.ts
async function each(request) {
  const { file, out, shard, timeoutMs } = request;
  assertOutput(request);
  const { timezone } = await loadCurrentConfig();
  const { items, malformed, repeated } = readItems(readTableFile(file, request.id), {
    id: request.id,
    notBefore: request.notBefore,
    timezone
  });
  for (const { reason } of repeated) log.warn(`${reason}, and is passed over.`);
  const isMine = (id) => createHash("sha256").update(id).digest().readUInt32BE() % shard[1] === shard[0] - 1;
  const mine = items.filter(({ id }) => isMine(id));
  const now = Date.now();
  const due = mine.filter((item) => isDue(item, now));
  let done = 0;
  const collect = async ({ id, fields }) => {
    const answer = interruption.aborted ? void 0 : await request.ask({ key: id, row: rowJson(fields), timeoutMs });
    const reason = answer?.overflowed ? `it printed more than ${megabytes(MAX_OUTPUT_BYTES)}` : answer?.reason ?? "cancelled";
    const line = answer?.says === "yes" && !answer.overflowed ? rowJson({ id, result: valueIn(answer.output) }) : void 0;
    log.info(`[${++done}/${due.length}] ${id}: ${line ? "ok" : reason}`);
    request.onProgress?.(done, due.length);
    return { id, line, reason };
  };
  const results = await pMap(due, collect, { concurrency: request.concurrency });
  const lines = new Map(results.flatMap(({ id, line }) => line ? [[id, line]] : []));
  const unreadable = malformed.flatMap(({ id, key, reason }) => isMine(id ?? key) ? { id: id ?? key, reason } : []);
  const missing = [...results.flatMap(({ id, line, reason }) => line ? [] : { id, reason }), ...unreadable];
  const total = due.length + unreadable.length;
  const ok = !interruption.aborted && (lines.size > 0 || due.length === 0);
  if (ok && lines.size > 0) writeSnapshot(out, items, lines, new Set(due.map(({ id }) => id)));
  tellRun({ report: { collected: lines.size } });
  if (!interruption.aborted) await recordCoverage(request, missing);
  const names = missing.length > 0 ? `; missing: ${listed(
    missing.map(({ id }) => id),
    50
  )}` : "; none missing";
  const summary = `${out}: ${lines.size} of ${total} collected, ${mine.length - due.length} not yet due${names}`;
  return { ok, due: total, collected: lines.size, notDue: mine.length - due.length, missing, summary };
}
function assertOutput({ file, out }) {
  if (resolve(file) === resolve(out))
    throw new Misuse(`${out} is also the input.`, "Write the results to another file.");
  if (!isJsonPath(out) && rowFormatOf(out) !== "jsonl")
    throw new Misuse(`The results cannot be written as ${out}.`, "Name it .jsonl or .json.");
}
function valueIn(output) {
  try {
    return parse(output);
  } catch {
    return output.trimEnd();
  }
}
function writeSnapshot(out, items, collected, tried) {
  const earlier = tried.size < items.length && existsSync(out) ? readTable(readFileSync(out), out).rows : [];
  const kept = new Map(earlier.flatMap(({ fields }) => fields ? [[fieldText(fields, "id"), rowJson(fields)]] : []));
  const lines = items.flatMap(({ id }) => (tried.has(id) ? collected.get(id) : kept.get(id)) ?? []);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(`${out}.part`, isJsonPath(out) ? `[
  ${lines.join(",\n  ")}
]
` : `${lines.join("\n")}
`);
  renameSync(`${out}.part`, out);
}
async function recordCoverage({ out, shard }, missing) {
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

export {
  each
};
