import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Undecided
} from "./chunk-QRJLJ7PQ.js";
import {
  interruption
} from "./chunk-3AQVT6WJ.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  MINUTE
} from "./chunk-ETM7ZDOM.js";

// src/effects/attempt.ts
var MAX_RECORDED_OUTPUT = 16 * 1024;
var CLAIM_SLACK_MS = MINUTE;
async function attempt(book, question, procedure, object) {
  const { key, timeoutMs } = question;
  const workMs = timeoutMs * (procedure.verify ? 2 : 1);
  const offered = [];
  const withdraw = (claims) => claims.map(({ id }) => book.event(key, "withdrawn", { claim: id }));
  let decided;
  try {
    decided = await book.decide(async (source) => {
      const landed = offered.length > 0 && (await source(book.scope)).findLast((event) => offered.some(({ id }) => id === event.id));
      if (landed) return { result: { claim: landed } };
      const objection = await object(source);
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

export {
  attempt,
  settleDoubt
};
