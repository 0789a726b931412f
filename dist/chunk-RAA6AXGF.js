import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Book,
  readQueueFile
} from "./chunk-2LARB5MF.js";
import {
  findQueue
} from "./chunk-TBRNQNON.js";
import {
  ONCE
} from "./chunk-YZC3ZFYJ.js";
import {
  History
} from "./chunk-T4EYAKFF.js";
import {
  listed,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import {
  Misuse,
  Problem
} from "./chunk-2EXSOF4V.js";

// src/effects/resolve.ts
function resolveCommand(scope, key, as) {
  const words = key.startsWith("-") ? ["--as", as, "--", scope, key] : [scope, key, "--as", as];
  return `holdfast queue resolve ${words.map(shellWord).join(" ")}`;
}
async function resolve(venue, scope, key, as) {
  const queue = scope === ONCE ? void 0 : findQueue(venue.config, scope);
  const book = new Book(venue.site, scope);
  await book.refresh();
  const keys = new History(await (await book.source())(scope)).keys();
  if (queue && !keys.includes(key) && !(await readQueueFile(venue.site, queue)).items.some(({ id }) => id === key)) {
    throw new Misuse(`${scope} has no row ${key}.`, `See \`holdfast queue status ${scope}\`.`);
  }
  if (!queue && !keys.includes(key) && as === "pending") {
    throw new Misuse(`\`once\` has no key ${key}.`, `Its latest are: ${listed(keys.reverse(), 5) || "none"}.`);
  }
  await book.decide(async (source) => {
    const { status, open, attempts, event } = new History(await source(scope)).standing(key, Date.now());
    if (status === as && (as !== "pending" || attempts === 0)) return { result: void 0 };
    if (status === "sent")
      throw new Misuse(`${key} is recorded as sent, which nothing undoes.`, "To send it again, give it a new id.");
    if (status === "claimed" && as !== "sent") {
      throw new Problem(
        `Run ${event?.run} may be sending ${key} now.`,
        "Wait until it has ended, or the row is in doubt."
      );
    }
    const detail = { reason: "resolved by hand", output: event?.output };
    const claims = open.length > 0 ? open.map(({ id }) => id) : [void 0];
    const events = claims.map((claim) => book.event(key, as === "pending" ? "reset" : as, { ...detail, claim }));
    return { result: void 0, events, message: `Resolve a row of ${scope} as ${as}` };
  });
}

export {
  resolveCommand,
  resolve
};
