import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  joinRecords
} from "./chunk-NYN3LSRJ.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/state/outbox.ts
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var Outbox = class {
  folder;
  constructor(repo, branch) {
    this.folder = join(repo.ownDir, "outbox", encodeURIComponent(branch));
  }
  put(records) {
    mkdirSync(this.folder, { recursive: true });
    const order = String(Math.round((performance.timeOrigin + performance.now()) * 1e3));
    const file = join(this.folder, `${order}-${randomBytes(4).toString("hex")}.json`);
    writeFileSync(`${file}.part`, JSON.stringify(records));
    renameSync(`${file}.part`, file);
    return file;
  }
  read() {
    const names = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => name.endsWith(".json")) : [];
    const files = names.sort().map((name) => join(this.folder, name));
    return { records: joinRecords(...files.map(readUnlessSent)), files };
  }
};
function removeOutgoing(files) {
  for (const file of files) rmSync(file, { force: true });
}
function readUnlessSent(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    if (existsSync(file)) log.warn(`${file} cannot be read (${messageOf(error)}). What it recorded is left in doubt.`);
    return {};
  }
}

export {
  Outbox,
  removeOutgoing
};
