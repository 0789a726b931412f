import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  once
} from "./chunk-PORO47JG.js";
import {
  each
} from "./chunk-MOUQWTNT.js";
import {
  drain
} from "./chunk-YPTC23AH.js";
import "./chunk-CXYITY7X.js";
import "./chunk-B4V3IQIW.js";
import "./chunk-R6CSIJZP.js";
import "./chunk-W4MA5AKS.js";
import {
  isSafeNumber,
  parse,
  stringify
} from "./chunk-ZJOZARZ6.js";
import "./chunk-NKOLJXD6.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-6UDCCB6Y.js";
import "./chunk-KWFAKX2Q.js";
import {
  guard
} from "./chunk-NMLUMVQW.js";
import "./chunk-3VC3OAVT.js";
import "./chunk-AH2HBJLR.js";
import "./chunk-6H6XIFHR.js";
import "./chunk-4FVJ4JSZ.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-RNL4L2I2.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-M7I6FAUJ.js";
import "./chunk-7COEDHKS.js";
import "./chunk-V5UIINB4.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-UF577YNA.js";
import "./chunk-DUCY54D6.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-FSIGYGWH.js";
import {
  joinSession
} from "./chunk-SL74V7W4.js";
import {
  mask
} from "./chunk-JCK675B2.js";
import "./chunk-D3ZK4RDL.js";
import {
  shortened
} from "./chunk-ZUZ35GUD.js";
import {
  formatDuration,
  parseValue,
  shard,
  timeLimit,
  wholeNumber
} from "./chunk-EHLMSAFP.js";
import "./chunk-L2XE3JFB.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/library/functions.ts
import { once as once2 } from "node:events";
function askFunction(work, read) {
  return async ({ key, row, timeoutMs }) => {
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => controller.abort(new Error(`no answer in ${formatDuration(timeoutMs)}`)), timeoutMs);
    const timedOut = once2(signal, "abort").then(() => Promise.reject(signal.reason));
    try {
      return read(await Promise.race([timedOut, (async () => work(parseOutput(row), { key, signal }))()]));
    } catch (error) {
      const says = error?.says;
      return {
        says: says === "no" || says === "later" ? says : "nothing",
        output: "",
        reason: shortened(mask(messageOf(error)), 300)
      };
    } finally {
      clearTimeout(timer);
    }
  };
}
function asValue(returned) {
  try {
    return { says: "yes", output: stringify(returned) ?? "", reason: "returned" };
  } catch {
    return { says: "yes", output: "", reason: "returned" };
  }
}
function asVerdict(returned) {
  if (typeof returned !== "boolean")
    return { says: "nothing", output: "", reason: "it returned neither true nor false" };
  return { says: returned ? "yes" : "no", output: "", reason: `it returned ${returned}` };
}
function parseOutput(json = "") {
  try {
    return parse(json, null, (digits) => isSafeNumber(digits, { approx: true }) ? Number(digits) : digits);
  } catch {
    return void 0;
  }
}

// src/library/index.ts
var Rejected = class extends Error {
  says = "no";
};
var TryLater = class extends Error {
  says = "later";
};
async function once3(key, action, options = {}) {
  const { verify, timeout = "5m", onDoubt = "hold", branch } = options;
  joinSession();
  const { output, ...result } = await once({
    key,
    branch,
    onDoubt,
    timeoutMs: parseValue("timeout", timeLimit, timeout),
    send: askFunction((_row, call) => action(call), asValue),
    verify: verify && askFunction((_row, call) => verify(call), asVerdict)
  });
  return { ...result, value: parseOutput(output) };
}
async function drain2(name, { gate, send, verify, branch } = {}) {
  const handlers = {
    gate: gate && askFunction(gate, asVerdict),
    send: send && askFunction(send, asValue),
    verify: verify && askFunction(verify, asVerdict)
  };
  const { status: _status, ...result } = await drain({ name, branch, handlers });
  return result;
}
async function each2(file, collect, options) {
  joinSession();
  return each({
    ...options,
    file,
    id: options.id ?? "id",
    concurrency: parseValue("concurrency", wholeNumber(1, 64), String(options.concurrency ?? 4)),
    timeoutMs: parseValue("timeout", timeLimit, options.timeout ?? "5m"),
    shard: parseValue("shard", shard, options.shard ?? "1/1"),
    ask: askFunction(collect, asValue)
  });
}
function guard2(options = {}) {
  return guard(options.branch);
}
export {
  Rejected,
  TryLater,
  drain2 as drain,
  each2 as each,
  guard2 as guard,
  once3 as once
};
