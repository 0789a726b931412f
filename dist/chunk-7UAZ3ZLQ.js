import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  addSecret
} from "./chunk-5XZXIUZ5.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/state/session.ts
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var SESSION_VARIABLE = "HOLDFAST_RUN";
function writeSession(folder, session) {
  writeFileSync(join(folder, "session.json"), JSON.stringify(session), { mode: 384 });
}
function joinSession() {
  const folder = sessionFolder();
  if (!folder) return void 0;
  const session = JSON.parse(readFileSync(join(folder, "session.json"), "utf8"));
  for (const secret of session.secrets) addSecret(secret);
  return session;
}
function tellRun(note) {
  const folder = sessionFolder();
  if (folder) appendFileSync(join(folder, "notes.jsonl"), `${JSON.stringify(note)}
`);
  return folder !== void 0;
}
function readNotes(folder) {
  const file = join(folder, "notes.jsonl");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}
function sumReports(reports) {
  const total = /* @__PURE__ */ new Map();
  for (const [name, value] of reports.flatMap((report) => Object.entries(report ?? {}))) {
    const before = total.get(name);
    total.set(name, typeof value === "number" && typeof before === "number" ? before + value : value);
  }
  return Object.fromEntries(total);
}
function sessionFolder() {
  const folder = process.env[SESSION_VARIABLE];
  if (!folder || existsSync(folder)) return folder || void 0;
  throw new Misuse(`${SESSION_VARIABLE} names a run that has ended.`, "Unset it.");
}

export {
  SESSION_VARIABLE,
  writeSession,
  joinSession,
  tellRun,
  readNotes,
  sumReports
};
