import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  examinePresent,
  openPresent
} from "./chunk-BPUYWASY.js";
import "./chunk-UHWD6SKO.js";
import {
  columns,
  describeFindings,
  printData
} from "./chunk-Z3CWITNI.js";
import {
  readSignals
} from "./chunk-ZKNORZJB.js";
import "./chunk-3RFPUKV4.js";
import "./chunk-NKJKVTOM.js";
import "./chunk-66S7ODKD.js";
import "./chunk-WHKFGFUF.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-GPJPUAZN.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-2XFCSGWQ.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-YUXQ3MKV.js";
import "./chunk-4XDESN54.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import "./chunk-VCEPZEOO.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import "./chunk-DHGCQGKZ.js";
import "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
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
  const { statusPage } = await import("./page-SZVQO77F.js");
  mkdirSync(options.html, { recursive: true });
  for (const [name, content] of Object.entries(await statusPage(present.scene, findings, jobs)))
    writeFileSync(join(options.html, name), content);
  log.info(`Wrote ${join(options.html, "index.html")} and badge.svg.`);
}
export {
  status
};
