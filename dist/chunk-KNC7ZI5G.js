import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  attempt,
  settleDoubt
} from "./chunk-NXSBDR66.js";
import {
  Book
} from "./chunk-ND5TDSBE.js";
import {
  openGuardedVenue
} from "./chunk-BVHHZOWC.js";
import {
  ONCE
} from "./chunk-2XFCSGWQ.js";
import {
  History
} from "./chunk-PUBDOFNJ.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/effects/once.ts
async function once(request) {
  const { key, timeoutMs } = request;
  assertKey(key);
  const { site } = await openGuardedVenue("once", request.branch);
  if (site.context.dryRun) return { status: "skipped", ran: false };
  const book = new Book(site, ONCE);
  const question = { key, timeoutMs };
  const standingIn = async (source) => new History(await source(ONCE)).standing(key, Date.now());
  await book.refresh();
  return book.recording(async () => {
    const before = await standingIn(await book.source());
    if (before.status === "in-doubt") book.note(await settleDoubt(book, question, before, request));
    const end = await attempt(book, question, request, async (source) => {
      const standing = await standingIn(source);
      return standing.status === "pending" ? void 0 : standing;
    });
    const { status, event } = "objection" in end ? end.objection : await standingIn(await book.source());
    const ran = "outcome" in end && end.outcome.event !== "withdrawn";
    return { status, ran, output: event?.output, reason: event?.reason };
  });
}
function assertKey(key) {
  if (mask(key) !== key)
    throw new Misuse("The key holds a secret, and keys are committed.", "Make it from something public.");
  if (/^[^\p{Cc}]{1,500}$/u.test(key) && key.trim()) return;
  throw new Misuse(`The key is ${JSON.stringify(shortened(key, 60))}.`, "Expected one line of 1 to 500 characters.");
}

export {
  once
};
