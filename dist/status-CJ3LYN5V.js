import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  examinePresent,
  openPresent
} from "./chunk-RETPTQRG.js";
import "./chunk-UHWD6SKO.js";
import {
  columns,
  describeFindings,
  printData
} from "./chunk-Z3CWITNI.js";
import {
  readSignals
} from "./chunk-VLGAUTVI.js";
import "./chunk-JPVBYGZT.js";
import "./chunk-NKJKVTOM.js";
import "./chunk-RPIJCCGS.js";
import "./chunk-WHKFGFUF.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import "./chunk-WFRAFVOA.js";
import "./chunk-NVQZBFYU.js";
import "./chunk-7743AMUI.js";
import "./chunk-XKZTVAUU.js";
import "./chunk-2OQ4ZEJC.js";
import "./chunk-QDPZXRWV.js";
import "./chunk-WQ3TYHOS.js";
import "./chunk-NH73VHYD.js";
import "./chunk-7LZXO2LY.js";
import "./chunk-DO22KKNU.js";
import "./chunk-JAGTICDN.js";
import "./chunk-MMVYNWBP.js";
import "./chunk-AX7X5WJE.js";
import "./chunk-CGBXHZYD.js";
import "./chunk-QXUEDXTB.js";
import "./chunk-SZWNBOB5.js";
import "./chunk-SFBE73WP.js";
import "./chunk-ZLORI7PJ.js";
import "./chunk-6ZOZK3XG.js";
import "./chunk-LLPRD5XN.js";
import "./chunk-IVDD35WW.js";
import "./chunk-U6LEMDMB.js";
import "./chunk-FFJHA5CN.js";
import "./chunk-NSSYPGMP.js";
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
  const { statusPage } = await import("./page-HFVIPX4N.js");
  mkdirSync(options.html, { recursive: true });
  for (const [name, content] of Object.entries(await statusPage(present.scene, findings, jobs)))
    writeFileSync(join(options.html, name), content);
  log.info(`Wrote ${join(options.html, "index.html")} and badge.svg.`);
}
export {
  status
};
