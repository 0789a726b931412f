import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  examinePresent,
  openPresent
} from "./chunk-BPUYWASY.js";
import "./chunk-UHWD6SKO.js";
import {
  describeFindings,
  printData
} from "./chunk-Z3CWITNI.js";
import {
  checkerFor,
  examine,
  listChecks,
  runCheck
} from "./chunk-3RFPUKV4.js";
import "./chunk-NKJKVTOM.js";
import "./chunk-66S7ODKD.js";
import "./chunk-WHKFGFUF.js";
import "./chunk-6OLZAKN4.js";
import "./chunk-4K5TEGMI.js";
import {
  alert
} from "./chunk-QQIL6E7G.js";
import "./chunk-WFRAFVOA.js";
import {
  isFiring
} from "./chunk-NVQZBFYU.js";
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
import {
  tellRun
} from "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  addSecret,
  maskedJson
} from "./chunk-OKERUC4M.js";
import {
  ambientToken,
  readContext
} from "./chunk-PUE6DWKG.js";
import "./chunk-2NZZMZQS.js";
import "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  messageOf
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/health/prove.ts
async function prove(scene) {
  const proofs = [];
  for (const [check2, settings] of await listChecks(scene)) {
    try {
      const intact = await runCheck(check2, settings, scene);
      if (intact.level === "error") throw new Error(`${intact.summary} ${intact.remedy}`);
      const { scene: broken, how } = await (await checkerFor(settings)).sabotage(settings, scene);
      const { level, summary } = await runCheck(check2, settings, broken);
      proofs.push({ check: check2, proved: level === "alert", account: `When ${how}, it said ${level}: ${summary}` });
    } catch (error) {
      proofs.push({ check: check2, proved: false, account: messageOf(error) });
    }
  }
  return proofs;
}

// src/cli/commands/check.ts
async function check(options) {
  const present = await openPresent(options.branch);
  const { scene, configuration } = present;
  if ((options.prove || options.at) && isFiring(configuration)) throw new Misuse(configuration.evidence.join("\n"), "");
  if (options.prove) {
    const proofs = await prove(scene);
    const lines = proofs.map(
      ({ check: name, proved, account }) => `${proved ? "proved  " : "UNPROVED"}  ${name}
          ${account}`
    );
    printData(options, proofs, () => lines.join("\n") || "There is no check to prove.");
    if (proofs.length === 0 || proofs.some(({ proved }) => !proved)) process.exitCode = 1;
    return;
  }
  if (options.at) log.info("Schedules, platforms and rescues are known only for the present, and are left out.");
  const findings = options.at ? await examine(await scene.at(options.at), "past") : await examinePresent(present);
  printData(options, findings, () => describeFindings(findings) || "There is nothing to check.");
  if (!options.at && await passOn(findings, present, options)) return;
  if (findings.some(isFiring)) process.exitCode = isFiring(configuration) ? 2 : 1;
}
async function passOn(findings, { site, configuration }, options) {
  if (tellRun({ findings: JSON.parse(maskedJson(findings)) })) return true;
  const { inActions, dryRun } = readContext();
  if (!inActions || dryRun) return false;
  const address = process.env.HOLDFAST_ALERT_WEBHOOK;
  if (address) addSecret(address);
  const webhook = address && URL.canParse(address) ? address : void 0;
  if (address && !webhook) log.warn("HOLDFAST_ALERT_WEBHOOK is not a URL, so no webhook is told.");
  const news = { findings, site, isComplete: !isFiring(configuration), isBranchChosen: Boolean(options.branch) };
  await alert({ issue: true, webhook, token: ambientToken() }, news);
  return false;
}
export {
  check
};
