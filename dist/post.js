import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/action/post.ts
import { existsSync } from "node:fs";
var folder = process.env.STATE_run;
if (folder && existsSync(folder)) await (await import("./steps-RQLHFRT3.js")).runPostStep(folder);
