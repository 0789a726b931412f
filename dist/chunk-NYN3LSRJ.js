import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  listFiles,
  readBlobs
} from "./chunk-ABHUSU3S.js";
import {
  string
} from "./chunk-YWDLKNTF.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";

// src/state/stamp.ts
import { randomBytes } from "node:crypto";
var timestamp = string().refine((text) => !Number.isNaN(Date.parse(text)));
function newId(origin) {
  return idPrefix(origin) + randomBytes(5).toString("hex");
}
function idPrefix({ run, attempt }) {
  return `${run}-${attempt}-`;
}
function monthOf(time) {
  return time.slice(0, 7);
}

// src/state/store.ts
var STATE_FOLDER = ".holdfast/";
function isStatePath(path) {
  return path.startsWith(STATE_FOLDER);
}
function joinRecords(...all) {
  const joined = {};
  for (const [path, lines] of all.flatMap((records) => Object.entries(records))) {
    joined[path] = [.../* @__PURE__ */ new Set([...joined[path] ?? [], ...lines])];
  }
  return joined;
}
var lastParsed = /* @__PURE__ */ new Map();
var Store = class _Store {
  constructor(repo, files) {
    this.repo = repo;
    this.files = files;
  }
  repo;
  files;
  static async at(repo, commit) {
    return new _Store(repo, await listFiles(repo, commit, [STATE_FOLDER]));
  }
  /** Oldest first, since files are named by date. */
  pathsIn(folder) {
    return [...this.files.keys()].filter((path) => path.startsWith(folder) && path.endsWith(".jsonl")).sort();
  }
  foldersIn(folder) {
    return [...new Set(this.pathsIn(folder).map((path) => path.slice(folder.length).split("/")[0]))];
  }
  /** A row that cannot be read is an error: passing over one could repeat what it records. */
  async rows(paths, schema) {
    const oidOf = (path) => this.files.get(path)?.oid;
    const parsed = new Map(paths.map((path) => [path, lastParsed.get(path)]));
    const unread = paths.filter((path) => parsed.get(path)?.oid !== oidOf(path));
    for (const [index, blob] of (await readBlobs(this.repo, unread.map(oidOf))).entries()) {
      const path = unread[index];
      const file = { oid: oidOf(path), rows: parseRows(path, new TextDecoder().decode(blob), schema) };
      for (const files of [parsed, lastParsed]) files.set(path, file);
    }
    return [].concat(...paths.map((path) => parsed.get(path)?.rows));
  }
};
function parseRows(path, text, schema) {
  return text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      return [schema.parse(JSON.parse(line))];
    } catch {
      const isNewer = /"v":(?!1\D)\d/.test(line);
      throw new Problem(
        `${path}, line ${index + 1}, ${isNewer ? "was written by a newer Holdfast" : "is not a valid record"}.`,
        isNewer ? "Use that version in every workflow." : "Restore the line from the history of that file."
      );
    }
  });
}

export {
  STATE_FOLDER,
  isStatePath,
  joinRecords,
  Store,
  parseRows,
  timestamp,
  newId,
  idPrefix,
  monthOf
};
