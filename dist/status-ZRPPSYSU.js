import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  examinePresent,
  openPresent
} from "./chunk-3TJ2M727.js";
import "./chunk-UHWD6SKO.js";
import {
  columns,
  describeFindings,
  printData
} from "./chunk-MR3GPUIV.js";
import {
  readSignals
} from "./chunk-Y36Z7VS4.js";
import "./chunk-I5H7YFC5.js";
import "./chunk-QQHQRP6U.js";
import "./chunk-R7RWF2YI.js";
import "./chunk-WSLXG6AO.js";
import "./chunk-H3E4K5DA.js";
import "./chunk-YAJDDVJJ.js";
import "./chunk-I54O2Y5D.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-UXKM4VFF.js";
import "./chunk-YRPAI36M.js";
import "./chunk-Z6UADQYE.js";
import "./chunk-WAH4TEYZ.js";
import "./chunk-3XVCNPQY.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-G32PYBXZ.js";
import "./chunk-23RHTT2S.js";
import "./chunk-KVPBXZUC.js";
import "./chunk-ZMPSOA5K.js";
import "./chunk-D3ZK4RDL.js";
import "./chunk-SZGN5GIE.js";
import "./chunk-N5YKXV37.js";
import "./chunk-FWUJI4SX.js";
import "./chunk-ITE2MTJR.js";
import "./chunk-QXMZUQOC.js";
import "./chunk-JTEJRPDC.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-SGRMTJJM.js";
import "./chunk-SSEMPTBO.js";
import {
  shortened
} from "./chunk-ZUZ35GUD.js";
import {
  log
} from "./chunk-DARQPQCD.js";
import "./chunk-DLEHKNVW.js";
import "./chunk-XRMBTVOZ.js";
import "./chunk-ETM7ZDOM.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-RY5I5XM4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-5ABTDU6L.js";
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
  const { statusPage } = await import("./page-OWTDTGNV.js");
  mkdirSync(options.html, { recursive: true });
  for (const [name, content] of Object.entries(await statusPage(present.scene, findings, jobs)))
    writeFileSync(join(options.html, name), content);
  log.info(`Wrote ${join(options.html, "index.html")} and badge.svg.`);
}
export {
  status
};
