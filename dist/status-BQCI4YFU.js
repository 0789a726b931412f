import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  examinePresent,
  openPresent
} from "./chunk-4TSG3D67.js";
import "./chunk-UHWD6SKO.js";
import {
  readSignals
} from "./chunk-CVEO43YH.js";
import "./chunk-5SN3J5OQ.js";
import "./chunk-3I7FGYEW.js";
import "./chunk-X3O7KDHL.js";
import {
  columns,
  describeFindings,
  printData
} from "./chunk-HCFYJ3F3.js";
import "./chunk-L72D62OB.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-557TLBXZ.js";
import "./chunk-WG3FQEPS.js";
import "./chunk-OAZ6GPDL.js";
import "./chunk-DUGQ7CIB.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YZC3ZFYJ.js";
import "./chunk-VFC7KMOC.js";
import "./chunk-FKF5IR3Y.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-P5LEWHVP.js";
import "./chunk-BSKTEPFN.js";
import "./chunk-XPATT2G7.js";
import "./chunk-63EMH2ER.js";
import "./chunk-272AFQFX.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-EFFFBO4V.js";
import "./chunk-N5YKXV37.js";
import "./chunk-KP66IY32.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-7UAZ3ZLQ.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-OAGYCQED.js";
import "./chunk-SSEMPTBO.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  log
} from "./chunk-GJJHVSX7.js";
import "./chunk-5XZXIUZ5.js";
import "./chunk-QRYIES3P.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/commands/status.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
async function status(options) {
  const present = await openPresent(options.branch);
  const findings = await examinePresent(present);
  const jobs = await readSignals(present.scene, findings);
  const cell = ({ level, text }) => shortened(level && level !== "ok" ? `${level.toUpperCase()} ${text}` : text, 60);
  const rows = jobs.map(({ job, scheduled, ended, produced }) => [job, cell(scheduled), cell(ended), cell(produced)]);
  const table = jobs.length > 0 ? columns([["job", "scheduled", "how runs ended", "produced"], ...rows]) : "No job has been found.";
  const concerns = describeFindings(findings.filter(({ level }) => level !== "ok"));
  printData(options, { jobs, findings }, () => `${table}

${concerns || "No check is firing."}`);
  if (!options.html) return;
  const { statusPage } = await import("./page-BDTDWGPZ.js");
  mkdirSync(options.html, { recursive: true });
  for (const [name, content] of Object.entries(await statusPage(present.scene, findings, jobs)))
    writeFileSync(join(options.html, name), content);
  log.info(`Wrote ${join(options.html, "index.html")} and badge.svg.`);
}
export {
  status
};
