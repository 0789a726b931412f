import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  withRows
} from "./chunk-SXRHJX6Q.js";

// src/health/checks/probe.ts
import { randomUUID } from "node:crypto";
async function withNeglectedRow(scene, path, layout, time) {
  const table = await scene.table(path, layout.id);
  const due = layout.notBefore && { [layout.notBefore]: time === void 0 ? "" : new Date(time).toISOString() };
  return scene.withFile(path, withRows(table, [{ [layout.id]: `proof-${randomUUID()}`, ...due }]));
}

export {
  withNeglectedRow
};
