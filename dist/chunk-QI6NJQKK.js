import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  request
} from "./chunk-5ACK3XPT.js";
import {
  networkTimeoutMs
} from "./chunk-4LET6YIY.js";
import {
  SECOND
} from "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/alerts/post.ts
import { setTimeout as sleep } from "node:timers/promises";
var LONGEST_WAIT_MS = 10 * SECOND;
async function post(url, body, type, isRetry = false) {
  const response = await request(url, {
    method: "POST",
    body,
    // Discord asks for this form, and nobody else minds.
    headers: { "content-type": type, "user-agent": "DiscordBot (holdfast, 1)" },
    signal: AbortSignal.timeout(Math.min(networkTimeoutMs(), LONGEST_WAIT_MS))
  }).catch((error) => {
    if (error instanceof Misuse) throw error;
    throw new Error(
      error.cause?.code ?? (error.name === "TimeoutError" ? messageOf(error) : "the request could not be made")
    );
  });
  const reply = await response.text().catch(() => "");
  if (response.ok) return;
  const waitMs = SECOND * Number(/"retry_after":\s*([\d.]+)/.exec(reply)?.[1] ?? response.headers.get("retry-after") ?? 1);
  if (response.status !== 429 || isRetry || !(waitMs <= LONGEST_WAIT_MS))
    throw new Error(`it answered ${response.status}`);
  await sleep(waitMs);
  await post(url, body, type, true);
}

export {
  post
};
