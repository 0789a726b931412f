import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  lfsContents
} from "./chunk-ML2XAY73.js";
import {
  blobsOf,
  streamBlobs
} from "./chunk-ABHUSU3S.js";
import {
  knownSecrets
} from "./chunk-OKERUC4M.js";

// src/land/scan.ts
import { createReadStream, statSync } from "node:fs";
var EMPTY_SCAN = {
  size: 0,
  contentSize: 0,
  secrets: /* @__PURE__ */ new Set(),
  hasPrivateKey: false,
  hasConflictMarkers: false
};
var PRIVATE_KEY = /PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]){1,40}(?:[\w-]+: [^\n\\]{1,60}(?:\s|\\[rn]){1,40}){0,3}[\w+/\\]{40}/;
var PRIVATE_KEY_SPAN = 512;
var CONFLICT_MARKERS = ["\n<<<<<<< ", "\n>>>>>>> "];
async function scanBlobs(repo, oids) {
  const secrets = knownSecrets();
  const needles = [
    ...[...secrets, ...CONFLICT_MARKERS].map((text) => [text, Buffer.from(text)]),
    // PowerShell writes UTF-16.
    ...secrets.flatMap((text) => {
      const wide = Buffer.from(text, "utf16le");
      return [
        [text, wide],
        [text, Buffer.from(wide).swap16()]
      ];
    })
  ];
  const blobs = /* @__PURE__ */ new Map();
  await streamBlobs(repo, oids, (oid, size) => {
    const found = /* @__PURE__ */ new Set();
    blobs.set(oid, { size, contentSize: size, found });
    return searcher(needles, found);
  });
  for (const [oid, file] of await lfsContents(repo, oids)) {
    const blob = blobs.get(oid);
    if (!blob) continue;
    blob.contentSize = statSync(file).size;
    const search = searcher(needles, blob.found);
    for await (const piece of createReadStream(file)) search(piece);
  }
  return new Map(
    [...blobs].map(([oid, { found, ...sizes }]) => [
      oid,
      {
        ...sizes,
        secrets: new Set(secrets.filter((secret) => found.has(secret))),
        hasPrivateKey: found.has(PRIVATE_KEY),
        hasConflictMarkers: CONFLICT_MARKERS.every((text) => found.has(text))
      }
    ])
  );
}
async function addingConflictMarkers(repo, changes) {
  const scans = await scanBlobs(repo, blobsOf(changes.flatMap(({ before, after }) => [before, after])));
  const isMarked = (entry) => scans.get(entry?.oid ?? "")?.hasConflictMarkers;
  return changes.filter(({ before, after }) => isMarked(after) && !isMarked(before));
}
function searcher(needles, found) {
  const overlap = Math.max(PRIVATE_KEY_SPAN, ...needles.map(([, bytes]) => bytes.length));
  let tail = Buffer.from("\n");
  return (piece) => {
    const seam = Buffer.concat([tail, piece.subarray(0, overlap)]);
    for (const [text, bytes] of needles) if (piece.includes(bytes) || seam.includes(bytes)) found.add(text);
    const holdsKey = (bytes) => bytes.includes("PRIVATE KEY") && PRIVATE_KEY.test(bytes.toString("latin1"));
    if (holdsKey(piece) || holdsKey(seam)) found.add(PRIVATE_KEY);
    tail = Buffer.concat([tail, piece.subarray(-overlap)]).subarray(-overlap);
  };
}

export {
  EMPTY_SCAN,
  scanBlobs,
  addingConflictMarkers
};
