import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  each
} from "./chunk-J32LI2LJ.js";
import {
  drain
} from "./chunk-IDXXUMJO.js";
import {
  once
} from "./chunk-KNC7ZI5G.js";
import "./chunk-NXSBDR66.js";
import "./chunk-U2ZRIUZE.js";
import "./chunk-ND5TDSBE.js";
import "./chunk-GPJPUAZN.js";
import {
  guard
} from "./chunk-BVHHZOWC.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-TBRNQNON.js";
import "./chunk-2XFCSGWQ.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-SXRHJX6Q.js";
import "./chunk-DUVRFDT4.js";
import "./chunk-TUTQQ34K.js";
import "./chunk-PUBDOFNJ.js";
import "./chunk-KWFAKX2Q.js";
import {
  isSafeNumber,
  parse,
  stringify
} from "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YUXQ3MKV.js";
import "./chunk-CBSFMYKG.js";
import "./chunk-ZE2CX3KU.js";
import "./chunk-QRJLJ7PQ.js";
import "./chunk-SHHVGCUJ.js";
import "./chunk-4XDESN54.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-VCEPZEOO.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-MTJDDXGV.js";
import {
  relayWarnings
} from "./chunk-W4SOVIC5.js";
import "./chunk-3AQVT6WJ.js";
import "./chunk-JQAUNY3S.js";
import "./chunk-EYJXQVCT.js";
import "./chunk-LAN32BFL.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  parseValue,
  shard,
  timeLimit,
  wholeNumber
} from "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import {
  formatDuration
} from "./chunk-ETM7ZDOM.js";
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
  relayWarnings();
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
  relayWarnings();
  const handlers = {
    gate: gate && askFunction(gate, asVerdict),
    send: send && askFunction(send, asValue),
    verify: verify && askFunction(verify, asVerdict)
  };
  const { status: _status, ...result } = await drain({ name, branch, handlers });
  return result;
}
async function each2(file, collect, options) {
  relayWarnings();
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
