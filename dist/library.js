import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  drain
} from "./chunk-3LGFFDJT.js";
import {
  once
} from "./chunk-DEKEMWW3.js";
import "./chunk-QG7OJVIV.js";
import "./chunk-2LARB5MF.js";
import "./chunk-PQLRIJAM.js";
import {
  each
} from "./chunk-N5T25JI3.js";
import "./chunk-557TLBXZ.js";
import "./chunk-B4JK77OS.js";
import {
  guard
} from "./chunk-O63LUAOG.js";
import "./chunk-WG3FQEPS.js";
import "./chunk-TBRNQNON.js";
import "./chunk-OAZ6GPDL.js";
import "./chunk-KPYENV5L.js";
import "./chunk-D6WHZLRC.js";
import {
  isSafeNumber,
  parse,
  stringify
} from "./chunk-DUGQ7CIB.js";
import "./chunk-NH73VHYD.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YZC3ZFYJ.js";
import "./chunk-T4EYAKFF.js";
import "./chunk-VFC7KMOC.js";
import "./chunk-RZWYQPEB.js";
import "./chunk-FKF5IR3Y.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-P5LEWHVP.js";
import "./chunk-M646HK27.js";
import "./chunk-BSKTEPFN.js";
import "./chunk-XPATT2G7.js";
import "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-EFFFBO4V.js";
import "./chunk-N5YKXV37.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import {
  joinSession
} from "./chunk-7UAZ3ZLQ.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-OAGYCQED.js";
import "./chunk-SSEMPTBO.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import "./chunk-GJJHVSX7.js";
import {
  mask
} from "./chunk-5XZXIUZ5.js";
import {
  parseValue,
  shard,
  timeLimit,
  wholeNumber
} from "./chunk-QRYIES3P.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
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
