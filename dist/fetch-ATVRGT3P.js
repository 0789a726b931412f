import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  printData
} from "./chunk-Z3CWITNI.js";
import "./chunk-NVQZBFYU.js";
import {
  loadCurrentConfig
} from "./chunk-BVHHZOWC.js";
import "./chunk-XKZTVAUU.js";
import {
  formatTime,
  parseTime
} from "./chunk-TUTQQ34K.js";
import "./chunk-KWFAKX2Q.js";
import "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-ABHUSU3S.js";
import {
  withScratchFolder
} from "./chunk-Z6LXQ7Q2.js";
import "./chunk-MTJDDXGV.js";
import "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-BVUDVW3Z.js";
import {
  request
} from "./chunk-5ACK3XPT.js";
import {
  parseValue,
  timeLimit,
  wholeNumber
} from "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import {
  MINUTE,
  SECOND,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem,
  messageOf
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/fetch.ts
import { copyFileSync, createReadStream, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline as pipeline2 } from "node:stream/promises";

// src/effects/fetch.ts
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/is-network-error/index.js
var objectToString = Object.prototype.toString;
var isError = (value) => objectToString.call(value) === "[object Error]";
var errorMessages = /* @__PURE__ */ new Set([
  "network error",
  // Chrome
  "NetworkError when attempting to fetch resource.",
  // Firefox
  "The Internet connection appears to be offline.",
  // Safari 16
  "Network request failed",
  // `cross-fetch`
  "fetch failed",
  // Undici (Node.js)
  "terminated",
  // Undici (Node.js)
  " A network error occurred.",
  // Bun (WebKit)
  "Network connection lost"
  // Cloudflare Workers (fetch)
]);
function isNetworkError(error) {
  const isValid = error && isError(error) && error.name === "TypeError" && typeof error.message === "string";
  if (!isValid) {
    return false;
  }
  const { message, stack } = error;
  if (message === "Load failed" || message.startsWith("Load failed (") && message.endsWith(")")) {
    return stack === void 0 || "__sentry_captured__" in error;
  }
  if (message.startsWith("error sending request for url")) {
    return true;
  }
  if (message === "Failed to fetch" || message.startsWith("Failed to fetch (") && message.endsWith(")")) {
    return true;
  }
  return errorMessages.has(message);
}

// node_modules/p-retry/index.js
function validateRetries(retries) {
  if (typeof retries === "number") {
    if (retries < 0) {
      throw new TypeError("Expected `retries` to be a non-negative number.");
    }
    if (Number.isNaN(retries)) {
      throw new TypeError("Expected `retries` to be a valid number or Infinity, got NaN.");
    }
  } else if (retries !== void 0) {
    throw new TypeError("Expected `retries` to be a number or Infinity.");
  }
}
function validateNumberOption(name, value, { min = 0, allowInfinity = false } = {}) {
  if (value === void 0) {
    return;
  }
  if (typeof value !== "number" || Number.isNaN(value)) {
    throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? " or Infinity" : ""}.`);
  }
  if (!allowInfinity && !Number.isFinite(value)) {
    throw new TypeError(`Expected \`${name}\` to be a finite number.`);
  }
  if (value < min) {
    throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
  }
}
var AbortError = class extends Error {
  constructor(message) {
    super();
    if (message instanceof Error) {
      this.originalError = message;
      ({ message } = message);
    } else {
      this.originalError = new Error(message);
      this.originalError.stack = this.stack;
    }
    this.name = "AbortError";
    this.message = message;
  }
};
function calculateDelay(retriesConsumed, options) {
  const attempt = Math.max(1, retriesConsumed + 1);
  const random = options.randomize ? Math.random() + 1 : 1;
  let timeout = Math.round(random * options.minTimeout * options.factor ** (attempt - 1));
  timeout = Math.min(timeout, options.maxTimeout);
  return timeout;
}
function calculateRemainingTime(start, max) {
  if (!Number.isFinite(max)) {
    return max;
  }
  return max - (performance.now() - start);
}
async function onAttemptFailure({ error, attemptNumber, retriesConsumed, startTime, options }) {
  const normalizedError = error instanceof Error ? error : new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);
  if (normalizedError instanceof AbortError) {
    throw normalizedError.originalError;
  }
  const retriesLeft = Number.isFinite(options.retries) ? Math.max(0, options.retries - retriesConsumed) : options.retries;
  const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;
  const context = Object.freeze({
    error: normalizedError,
    attemptNumber,
    retriesLeft,
    retriesConsumed
  });
  await options.onFailedAttempt(context);
  if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
    throw normalizedError;
  }
  const consumeRetry = await options.shouldConsumeRetry(context);
  const remainingTime = calculateRemainingTime(startTime, maxRetryTime);
  if (remainingTime <= 0 || retriesLeft <= 0) {
    throw normalizedError;
  }
  if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
    if (consumeRetry) {
      throw normalizedError;
    }
    options.signal?.throwIfAborted();
    return false;
  }
  if (!await options.shouldRetry(context)) {
    throw normalizedError;
  }
  if (!consumeRetry) {
    options.signal?.throwIfAborted();
    return false;
  }
  const delayTime = calculateDelay(retriesConsumed, options);
  const finalDelay = Math.min(delayTime, remainingTime);
  options.signal?.throwIfAborted();
  if (finalDelay > 0) {
    await new Promise((resolve, reject) => {
      const onAbort = () => {
        clearTimeout(timeoutToken);
        options.signal?.removeEventListener("abort", onAbort);
        reject(options.signal.reason);
      };
      const timeoutToken = setTimeout(() => {
        options.signal?.removeEventListener("abort", onAbort);
        resolve();
      }, finalDelay);
      if (options.unref) {
        timeoutToken.unref?.();
      }
      options.signal?.addEventListener("abort", onAbort, { once: true });
    });
  }
  options.signal?.throwIfAborted();
  return true;
}
async function pRetry(input, options = {}) {
  options = { ...options };
  validateRetries(options.retries);
  if (Object.hasOwn(options, "forever")) {
    throw new Error("The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.");
  }
  options.retries ??= 10;
  options.factor ??= 2;
  options.minTimeout ??= 1e3;
  options.maxTimeout ??= Number.POSITIVE_INFINITY;
  options.maxRetryTime ??= Number.POSITIVE_INFINITY;
  options.randomize ??= false;
  options.onFailedAttempt ??= () => {
  };
  options.shouldRetry ??= () => true;
  options.shouldConsumeRetry ??= () => true;
  validateNumberOption("factor", options.factor, { min: 0, allowInfinity: false });
  validateNumberOption("minTimeout", options.minTimeout, { min: 0, allowInfinity: false });
  validateNumberOption("maxTimeout", options.maxTimeout, { min: 0, allowInfinity: true });
  validateNumberOption("maxRetryTime", options.maxRetryTime, { min: 0, allowInfinity: true });
  if (!(options.factor > 0)) {
    options.factor = 1;
  }
  options.signal?.throwIfAborted();
  let attemptNumber = 0;
  let retriesConsumed = 0;
  const startTime = performance.now();
  while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
    attemptNumber++;
    try {
      options.signal?.throwIfAborted();
      const result = await input(attemptNumber);
      options.signal?.throwIfAborted();
      return result;
    } catch (error) {
      if (await onAttemptFailure({
        error,
        attemptNumber,
        retriesConsumed,
        startTime,
        options
      })) {
        retriesConsumed++;
      }
    }
  }
  throw new Error("Retry attempts exhausted without throwing an error.");
}

// src/effects/fetch.ts
var CACHE_STATUS_HEADERS = ["cache-status", "cf-cache-status", "x-cache", "x-cache-status", "x-vercel-cache"];
var CACHE_HEADERS = ["age", "cache-control", "expires", "date", "via", "retry-after", ...CACHE_STATUS_HEADERS];
var LONGEST_WAIT_MS = MINUTE;
var MOST_REDIRECTS = 20;
var FetchFailure = class extends Problem {
  constructor(address, reply) {
    const { status, cached, ageSeconds, headers } = reply;
    const age = ageSeconds === void 0 ? "" : `, ${formatDuration(ageSeconds * SECOND)} old`;
    const shown = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    super(
      cached ? `${address} answered ${status} from a cache${age} (${shown.join("; ")}).` : `${address} answered ${status}.`,
      cached ? "The origin may be well by now, and asking again will not reach it until the entry expires. Use --not-before to avoid asking too early." : "Check the address, or try again later."
    );
    this.reply = reply;
  }
  reply;
};
async function fetchToFile(wanted) {
  const { url, notBefore = 0, retries } = wanted;
  const address = url.origin + url.pathname;
  if (notBefore > Date.now())
    throw new Problem(`${address} is not to be fetched before ${formatTime(notBefore)}.`, "Nothing was requested.");
  return pRetry(() => fetchOnce(wanted, address), {
    retries,
    minTimeout: 500,
    maxTimeout: LONGEST_WAIT_MS,
    randomize: true,
    async shouldRetry({ error }) {
      const waitMs = error instanceof FetchFailure ? waitBeforeRetry(error.reply) : 0;
      if (waitMs === void 0 || error instanceof Misuse) return false;
      log.info(`${error instanceof Problem ? error.what : error.message} Trying again.`);
      await sleep(waitMs);
      return true;
    }
  });
}
async function fetchOnce({ url, headers, timeoutMs, file }, address) {
  try {
    const response = await follow(url, headers, AbortSignal.timeout(timeoutMs));
    const reply = describe(response);
    if (!response.ok) {
      await response.body?.cancel();
      throw new FetchFailure(address, reply);
    }
    await pipeline(response.body ?? [], createWriteStream(file));
    return reply;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`${address} did not answer (${messageOf(rootCause(error))}).`, "Try again later.");
  }
}
function rootCause(error) {
  const { cause } = error;
  return cause ? rootCause(cause) : error;
}
async function follow(url, headers, signal, hops = 0) {
  if (headers.length === 0) return request(url, { signal });
  const response = await request(url, { headers, signal, redirect: "manual" });
  const location = [301, 302, 303, 307, 308].includes(response.status) && response.headers.get("location");
  if (!location || hops === MOST_REDIRECTS) return response;
  await response.body?.cancel();
  const next = new URL(location, url);
  const isPublic = ([name]) => /^(accept(-.*)?|user-agent)$/i.test(name);
  return follow(next, next.origin === url.origin ? headers : headers.filter(isPublic), signal, hops + 1);
}
function describe({ status, headers }) {
  const ageSeconds = /^\d+$/.test(headers.get("age") ?? "") ? Number(headers.get("age")) : void 0;
  const isHit = CACHE_STATUS_HEADERS.some((name) => /(?<![a-z])(hit|stale)(?![a-z])/i.test(headers.get(name) ?? ""));
  const shown = [...headers].filter(([name]) => CACHE_HEADERS.includes(name));
  return { status, cached: isHit || Boolean(ageSeconds), ageSeconds, headers: Object.fromEntries(shown) };
}
function waitBeforeRetry({ status, cached, headers }) {
  if (cached || !([408, 425, 429].includes(status) || status >= 500 && status !== 501)) return void 0;
  const asked = headers["retry-after"] ?? "0";
  const waitMs = /^\d+$/.test(asked) ? Number(asked) * SECOND : Date.parse(asked) - Date.now();
  return waitMs > LONGEST_WAIT_MS ? void 0 : Math.max(0, waitMs || 0);
}

// src/cli/commands/fetch.ts
async function fetchUrl(address, options) {
  const request2 = {
    url: parseUrl(address),
    headers: (options.header ?? []).map(parseHeader),
    notBefore: options.notBefore === void 0 ? void 0 : await parseNotBefore(options.notBefore),
    retries: parseValue("--retries", wholeNumber(0, 10), options.retries),
    timeoutMs: parseValue("--timeout", timeLimit, options.timeout)
  };
  await withScratchFolder(async (folder) => {
    const file = join(folder, "body");
    const reply = await fetchToFile({ ...request2, file }).catch((error) => {
      if (options.json && error instanceof FetchFailure) printData(options, error.reply, () => "");
      throw error;
    });
    if (options.out) {
      mkdirSync(dirname(options.out), { recursive: true });
      copyFileSync(file, options.out);
    }
    if (options.json) printData(options, reply, () => "");
    else if (!options.out) await pipeline2(createReadStream(file), process.stdout, { end: false });
  });
}
function parseUrl(address) {
  const url = URL.canParse(address) ? new URL(address) : void 0;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new Misuse("The address is not an http or https URL without a password.", "Pass credentials with --header.");
}
function parseHeader(header) {
  const [, name, value] = /^([\w-]+):\s*([\t -~]*)$/.exec(header) ?? [];
  if (name && value !== void 0) return [name, value];
  throw new Misuse("A --header is malformed.", 'Expected "Name: value" on one line, in ASCII.');
}
async function parseNotBefore(text) {
  const parsed = parseTime(text.trim(), (await loadCurrentConfig()).timezone);
  if ("time" in parsed) return parsed.time;
  throw new Misuse(`--not-before: ${parsed.flaw}.`, "");
}
export {
  fetchUrl
};
