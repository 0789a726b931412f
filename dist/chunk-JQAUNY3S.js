import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  addSecret
} from "./chunk-OKERUC4M.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/state/session.ts
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var SESSION_VARIABLE = "HOLDFAST_RUN";
function writeSession(folder, session) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "session.json"), JSON.stringify(session), { mode: 384 });
}
function joinSession() {
  const folder = sessionFolder();
  return folder ? readSession(folder) : void 0;
}
function readSession(folder) {
  const file = join(folder, "session.json");
  if (!existsSync(file)) return void 0;
  const session = JSON.parse(readFileSync(file, "utf8"));
  for (const secret of session.secrets) addSecret(secret);
  return session;
}
function tellRun(note) {
  const folder = sessionFolder();
  if (folder) appendFileSync(join(folder, "notes.jsonl"), `
${JSON.stringify(note)}
`);
  return folder !== void 0;
}
function readNotes(folder = sessionFolder()) {
  if (!folder) return [];
  const file = join(folder, "notes.jsonl");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.flatMap((line) => {
    try {
      return line ? JSON.parse(line) : [];
    } catch {
      return [];
    }
  });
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
  readSession,
  tellRun,
  readNotes,
  sumReports
};
