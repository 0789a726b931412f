import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  post
} from "./chunk-QI6NJQKK.js";
import {
  isFiring,
  jobIncident,
  worstFirst
} from "./chunk-NVQZBFYU.js";
import {
  isPassing
} from "./chunk-DT2C2BTC.js";
import {
  statusOf
} from "./chunk-IVDD35WW.js";
import {
  markdown
} from "./chunk-EYJXQVCT.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  mask
} from "./chunk-OKERUC4M.js";
import {
  isSameRepository
} from "./chunk-PUE6DWKG.js";
import {
  listed,
  shellWord,
  shortened,
  utcMinute
} from "./chunk-BVUDVW3Z.js";
import "./chunk-5ACK3XPT.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import {
  _enum,
  array,
  literal,
  number,
  object,
  string
} from "./chunk-YWDLKNTF.js";
import {
  DAY,
  SECOND,
  formatDuration
} from "./chunk-ETM7ZDOM.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/alerts/incident.ts
var UNTOLD_KEPT_MS = 7 * DAY;
var ROOM_BYTES = { lines: 7e3, remedies: 2500 };
var incidentSchema = object({
  key: string(),
  /** Where it happened: a mirror of a repository gets its note, and not its issues. */
  repository: string().optional(),
  title: string(),
  lines: array(string()),
  remedies: array(string()),
  runUrl: string().optional(),
  /** The run and attempt in which its job last failed. */
  raisedBy: string().optional(),
  openedAt: number(),
  endedAt: number().optional(),
  /** Rescues that must each get a receipt first. */
  awaiting: array(string()),
  /** Its issue, while that is open. */
  issue: number().optional(),
  /** When the webhook was last told that it is open. */
  notifiedAt: number().optional(),
  /** Channels that should have been told, and failed. */
  owed: array(_enum(["issue", "webhook"]))
});
function reconcile(known, { findings, mayEnd, isReceipted, runUrl, run }, now) {
  const keys = /* @__PURE__ */ new Set([...known.map(({ key }) => key), ...findings.keys()]);
  return [...keys].flatMap((key) => {
    const before = known.find((incident) => incident.key === key);
    const seen = findings.get(key) ?? [];
    const firing = worstFirst(seen.filter(isFiring));
    const isJobs = key.startsWith(jobIncident("")) && run !== void 0 && mayEnd(key);
    const awaiting = [
      .../* @__PURE__ */ new Set([...before?.awaiting ?? [], ...firing.flatMap((finding) => finding.awaiting ?? [])])
    ].filter((id) => !isReceipted(id));
    if (firing.length > 0) {
      const isOngoing = before !== void 0 && !before.endedAt;
      const text = isOngoing && !mayEnd(key) ? {} : { ...describe(firing), runUrl, ...isJobs && { raisedBy: run } };
      const times = { openedAt: isOngoing ? before.openedAt : now, endedAt: void 0 };
      return { key, owed: [], ...describe(firing), ...before, ...text, ...times, awaiting };
    }
    if (!before) return [];
    if (before.endedAt) return now - before.endedAt < UNTOLD_KEPT_MS ? before : [];
    if (isJobs && before.raisedBy === run) return before;
    const areAllHome = before.awaiting.length > 0 && awaiting.length === 0;
    if (!(mayEnd(key) || areAllHome) || seen.some(({ level }) => level === "warn")) return before;
    return awaiting.length > 0 ? { ...before, ...describeMissing(awaiting), awaiting } : { ...before, awaiting, endedAt: now };
  });
}
function dismissed(incident, { findings }, now) {
  if (findings.get(incident.key)?.some(isFiring)) return { ...incident, notifiedAt: void 0 };
  return incident.awaiting.length > 0 ? incident : { ...incident, issue: void 0, endedAt: incident.endedAt ?? now };
}
function isFinished({ endedAt, issue, notifiedAt, owed }) {
  return endedAt !== void 0 && issue === void 0 && notifiedAt === void 0 && owed.length === 0;
}
function isNews({ key, openedAt, raisedBy, awaiting }, known) {
  const before = known.find((incident) => incident.key === key);
  if (!before) return true;
  return before.openedAt !== openedAt || before.raisedBy !== raisedBy || awaiting.some((id) => !before.awaiting.includes(id));
}
function rebased(incident, read, current, now) {
  const { key, openedAt, notifiedAt, owed, endedAt } = incident;
  const wasOpen = read.some((one) => one.key === key && one.openedAt === openedAt && !one.endedAt);
  if (!wasOpen || current.some((one) => one.key === key && !one.endedAt)) return incident;
  return {
    ...incident,
    endedAt: isNews(incident, read) ? endedAt : endedAt ?? now,
    notifiedAt: void 0,
    owed: notifiedAt && !owed.includes("webhook") ? [...owed, "webhook"] : owed
  };
}
function describe(firing) {
  const headings = firing.map(
    ({ check, level, summary, isQuote }) => level === "error" ? `${check} cannot be checked: ${summary}` : isQuote ? `${check}: ${summary}` : summary
  );
  const title = shortened(mask(headings[0] ?? "").replace(/\s+/g, " "), 200);
  const lines = firing.flatMap(({ evidence }, index) => [headings[index] ?? "", ...evidence]);
  return {
    title,
    lines: fitted(lines.slice(title.endsWith("\u2026") ? 0 : 1), ROOM_BYTES.lines),
    remedies: fitted(
      firing.flatMap(({ remedy }) => remedy ?? []),
      ROOM_BYTES.remedies
    )
  };
}
function fitted(texts, room) {
  const all = [...new Set(texts)].map((text) => shortened(mask(text), 700));
  let used = 0;
  const kept = all.filter((text) => {
    used += Buffer.byteLength(JSON.stringify(text));
    return used <= room;
  });
  return kept.length < all.length ? [...kept, `And ${all.length - kept.length} more, in the run's log.`] : kept;
}
function describeMissing(awaiting) {
  return {
    title: "A rescued result cannot be found.",
    lines: [
      `${listed(awaiting)} has neither landed nor been discarded. A re-run hides an artifact, and one also expires.`
    ],
    remedies: awaiting.slice(0, 10).map((id) => `If it is gone for good: \`holdfast recover --discard ${shellWord(id)}\`.`)
  };
}

// src/alerts/issue-channel.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/issues.ts
var LABEL = "holdfast";
async function listOpenIssues(api) {
  const octokit = await api.client();
  const all = await octokit.paginate(octokit.rest.issues.listForRepo, {
    ...api.repo,
    state: "open",
    labels: LABEL,
    per_page: 100
  });
  const issues = all.flatMap(
    ({ number: number2, title, body, pull_request }) => pull_request ? [] : { number: number2, title, body: body ?? "" }
  );
  return issues.sort((one, other) => one.number - other.number);
}
async function readIssue(api, number2) {
  const octokit = await api.client();
  const { data } = await octokit.rest.issues.get({ ...api.repo, issue_number: number2 });
  return { isOpen: data.state === "open", body: data.body ?? "" };
}
async function openIssue(api, text) {
  const octokit = await api.client();
  return (await octokit.rest.issues.create({ ...api.repo, ...text, labels: [LABEL], request: { retries: 0 } })).data.number;
}
async function editIssue(api, number2, change) {
  const octokit = await api.client();
  const { data } = await octokit.rest.issues.update({ ...api.repo, issue_number: number2, ...change });
  return { isOpen: data.state === "open" };
}

// src/alerts/memory.ts
var schema = object({ v: literal(1), incidents: array(incidentSchema) });
function parseIncidents(text) {
  try {
    return schema.parse(JSON.parse(text ?? "")).incidents;
  } catch {
    return [];
  }
}
function printIncidents(incidents) {
  return JSON.stringify(schema.parse({ v: 1, incidents }));
}
async function remember(note, before, after, now) {
  const essence = (incidents, key) => {
    const { openedAt, endedAt, issue, notifiedAt, owed, awaiting, raisedBy } = incidents.find((incident) => incident.key === key) ?? {};
    return JSON.stringify([openedAt, endedAt, issue, notifiedAt, owed, awaiting, raisedBy]);
  };
  const changed = new Set(
    [...before, ...after].flatMap(({ key }) => essence(before, key) === essence(after, key) ? [] : key)
  );
  for (let current = before, tries = 0; changed.size > 0; tries++) {
    for (const { key, openedAt } of current.filter(({ endedAt }) => !endedAt))
      if ([...before, ...after].every((one) => one.key !== key || one.openedAt < openedAt)) changed.delete(key);
    const own = after.filter(({ key }) => changed.has(key)).map((one) => rebased(one, before, current, now));
    const merged = [...current.filter(({ key }) => !changed.has(key)), ...own];
    const rejection = await note.write(merged.length > 0 ? printIncidents(merged) : void 0);
    if (!rejection || !isPassing(rejection) || tries >= (rejection.kind === "race" ? 3 : 1)) return !rejection;
    current = await note.fetch().then(parseIncidents, () => current);
  }
  return true;
}

// src/alerts/issue-channel.ts
var MOST_LOOKS = 5;
var byNumber = new Intl.Collator("en", { numeric: true }).compare;
var MARKER = /<!-- holdfast:([\w-]+) -->\s*$/;
var IssueChannel = class {
  constructor(api) {
    this.api = api;
  }
  api;
  lookedUp = /* @__PURE__ */ new Map();
  open = [];
  closedMeanwhile = /* @__PURE__ */ new Set();
  /** What is remembered, completed by what the open issues say. */
  async recall(remembered) {
    const listed2 = (await listOpenIssues(this.api)).flatMap((issue) => {
      const incident = incidentIn(issue.body);
      return incident ? { ...issue, incident: { ...incident, issue: issue.number } } : [];
    });
    for (const issue of listed2) {
      const isKnown = remembered.some((incident) => incident.issue === issue.number);
      if (isKnown || (await this.lookUp(issue.number))?.isOpen) this.open.push(issue);
    }
    const incidents = /* @__PURE__ */ new Map();
    for (const incident of remembered) incidents.set(incident.key, await this.endingOf(incident) ?? incident);
    for (const { incident: told } of this.open.toReversed()) {
      const last = incidents.get(told.key);
      const known = last?.endedAt && last.endedAt < told.openedAt ? void 0 : last;
      const notifiedAt = Math.max(known?.notifiedAt ?? 0, told.notifiedAt ?? 0) || void 0;
      const awaiting = [.../* @__PURE__ */ new Set([...known?.awaiting ?? [], ...told.awaiting])];
      const raisedBy = [known?.raisedBy, told.raisedBy].filter((run) => run !== void 0).sort(byNumber).at(-1);
      incidents.set(
        told.key,
        known?.endedAt ? { ...known, issue: told.issue } : { ...known, ...told, notifiedAt, awaiting, raisedBy, owed: known?.owed ?? told.owed }
      );
    }
    return [...incidents.values()];
  }
  /** Whether a person has closed or deleted the incident's issue. */
  async isDismissed({ issue }) {
    return issue !== void 0 && !this.isListed(issue) && !(await this.lookUp(issue))?.isOpen;
  }
  /** Whether telling it showed that its issue had been closed since it was listed. */
  wasClosedMeanwhile({ key }) {
    return this.closedMeanwhile.has(key);
  }
  /** A run that could not push may have ended an incident, and said so in its issue alone. */
  async endingOf({ issue, openedAt }) {
    const told = issue === void 0 || this.isListed(issue) ? void 0 : incidentIn((await this.lookUp(issue))?.body);
    return told?.endedAt && told.openedAt === openedAt ? told : void 0;
  }
  isListed(issue) {
    return this.open.some(({ number: number2 }) => number2 === issue);
  }
  async lookUp(issue) {
    if (!this.lookedUp.has(issue)) this.lookedUp.set(issue, await readIssue(this.api, issue).catch(falseIfGone));
    return this.lookedUp.get(issue) || void 0;
  }
  /** For when nothing else remembers these incidents, so that the next run, however soon, finds their issues. */
  async waitUntilListed(incidents) {
    let missing = incidents.flatMap(({ issue }) => issue ?? []);
    for (let looks = 0, listed2 = this.open; looks <= MOST_LOOKS; looks++) {
      missing = missing.filter((issue) => !listed2.some(({ number: number2 }) => number2 === issue));
      if (missing.length === 0) return;
      await sleep(looks * SECOND);
      listed2 = await listOpenIssues(this.api);
    }
  }
  async tell(incident, isNews2) {
    const { api } = this;
    for (const twin of this.open.filter(
      ({ number: number2, incident: { key } }) => key === incident.key && number2 !== incident.issue
    )) {
      await editIssue(api, twin.number, { state: "closed" });
    }
    const text = { title: `Holdfast: ${incident.title.replaceAll("@", "@\u200B")}`, body: bodyOf(incident) };
    const state = incident.endedAt ? "closed" : "open";
    const current = this.open.find(({ number: number2 }) => number2 === incident.issue);
    if (incident.issue !== void 0 && (current?.body !== text.body || state === "closed")) {
      const change = current && state === "open" && !isNews2 ? text : { ...text, state };
      const edited = await editIssue(api, incident.issue, change).catch(falseIfGone);
      if (!edited) incident.issue = void 0;
      else if (!edited.isOpen && state === "open") this.closedMeanwhile.add(incident.key);
    }
    if (incident.issue === void 0 && (state === "open" || incident.owed.includes("issue"))) {
      incident.issue = await openIssue(api, text);
      if (state === "closed") await editIssue(api, incident.issue, { state });
    }
    if (state === "closed") incident.issue = void 0;
  }
};
function explainIssueFailure(error) {
  const status = statusOf(error);
  if (status === 410)
    return "Issues are turned off in this repository. Turn them on, or set `alert-webhook` and `alert-issue: false`.";
  const remedy = status === 403 || status === 404 ? "Grant `issues: write`." : "The next run tries again.";
  return `The alert issue could not be written (${messageOf(error)}). ${remedy}`;
}
function incidentIn(body = "") {
  return parseIncidents(Buffer.from(MARKER.exec(body)?.[1] ?? "", "base64url").toString())[0];
}
function falseIfGone(error) {
  if (statusOf(error) === 404 || statusOf(error) === 410) return false;
  throw error;
}
function bodyOf(incident) {
  const { title, lines, remedies, runUrl, openedAt, endedAt } = incident;
  const marker = printIncidents([
    {
      ...incident,
      issue: void 0,
      owed: incident.owed.filter((channel) => channel !== "issue"),
      awaiting: incident.awaiting.slice(-200)
    }
  ]);
  const bullets = (texts) => texts.map((text) => `- ${markdown(text)}`).join("\n");
  return [
    endedAt ? `\u2705 **Over since ${utcMinute(endedAt)}.** It was: ${markdown(title)}` : `**${markdown(title)}**`,
    bullets(lines),
    remedies.length > 0 && !endedAt && `**What to do**
${bullets(remedies)}`,
    `Since ${utcMinute(openedAt)}${runUrl ? ` \xB7 [the run that saw it](${runUrl})` : ""}. Holdfast edits this issue as things change, and closes it when it is over.`,
    `<!-- holdfast:${Buffer.from(marker).toString("base64url")} -->`
  ].filter(Boolean).join("\n\n");
}

// src/alerts/webhook-channel.ts
import { setTimeout as sleep2 } from "node:timers/promises";
function occasionFor({ endedAt, notifiedAt, owed }, now) {
  if (endedAt) return notifiedAt || owed.includes("webhook") ? "resolved" : void 0;
  return !notifiedAt ? "opened" : now - notifiedAt >= DAY ? "reminder" : void 0;
}
var WebhookChannel = class {
  constructor(address, repository) {
    this.repository = repository;
    this.url = new URL(address);
    const { hostname, pathname } = this.url;
    const isSlack = /(^|\.)slack(-gov)?\.com$/.test(hostname) || /^\/services\/|\/slack$/.test(pathname);
    this.dialect = isSlack ? "slack" : /^\/api(\/v\d+)?\/webhooks\//.test(pathname) ? "discord" : "json";
    if (this.dialect === "discord") this.url.searchParams.set("wait", "true");
  }
  repository;
  url;
  dialect;
  hasPosted = false;
  async tell(incident, now) {
    const occasion = occasionFor(incident, now);
    if (!occasion) return;
    if (this.hasPosted && this.dialect === "slack") await sleep2(SECOND);
    this.hasPosted = true;
    await post(this.url, JSON.stringify(this.payload(incident, occasion, now)), "application/json");
    incident.notifiedAt = occasion === "resolved" ? void 0 : now;
  }
  payload(incident, event, now) {
    const { repository } = this;
    const { key, title, lines, remedies, runUrl, openedAt } = incident;
    const lasted = formatDuration((incident.endedAt ?? now) - openedAt);
    const lead = { opened: "\u{1F534}", reminder: `\u{1F7E0} Still open after ${lasted} in`, resolved: `\u2705 Over after ${lasted} in` }[event];
    const detail = event === "resolved" && incident.notifiedAt ? [] : lines;
    const advice = event === "resolved" ? [] : remedies.slice(0, 2);
    const compose = (defuse, room) => {
      const account = [`${lead} ${repository}: ${title}`, ...detail.map((line) => `\u2022 ${line}`)].map(defuse).join("\n");
      const toDo = shortened(advice.map((remedy) => `
To do: ${defuse(remedy)}`).join(""), room / 2);
      return shortened(account, room - toDo.length) + toDo + (runUrl ? `
<${runUrl}>` : "");
    };
    if (this.dialect === "discord") return { content: compose(markdown, 1700), allowed_mentions: { parse: [] } };
    if (this.dialect === "slack") return { text: compose(forSlack, 3700) };
    const times = {
      openedAt: new Date(openedAt).toISOString(),
      endedAt: incident.endedAt && new Date(incident.endedAt).toISOString()
    };
    return {
      v: 1,
      event,
      repository,
      incident: key,
      title,
      evidence: lines,
      remedies,
      ...times,
      runUrl,
      text: compose(forSlack, 3700)
    };
  }
};
function forSlack(text) {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return escaped.split(/(`[^`\n]+`)/).map((part, index) => part.replace(index % 2 ? /@(?=(channel|here|all|everyone)\b)/gi : /@/g, "@\u200B")).join("");
}

// src/alerts/announce.ts
async function announce({ repository, api, webhook, note }, observation) {
  const now = Date.now();
  const noted = parseIncidents(await note?.fetch().catch(() => note.read()));
  const remembered = noted.filter((incident) => isSameRepository(incident.repository ?? repository, repository));
  const failed = /* @__PURE__ */ new Map();
  const issues = api && new IssueChannel(api);
  const chat = webhook ? new WebhookChannel(webhook, repository) : void 0;
  let known = remembered;
  try {
    known = await issues?.recall(remembered) ?? remembered;
    for (const [index, incident] of known.entries())
      if (await issues?.isDismissed(incident)) known = known.with(index, dismissed(incident, observation, now));
  } catch (error) {
    failed.set("issue", explainIssueFailure(error));
  }
  const incidents = reconcile(structuredClone(known), observation, now).map((incident) => ({
    ...incident,
    repository
  }));
  const deliver = async (incident, channel, send, explain) => {
    const wasTold = channel === "issue" ? incident.issue !== void 0 : incident.notifiedAt !== void 0;
    if (!failed.has(channel)) await send().catch((error) => failed.set(channel, explain(error)));
    const others = incident.owed.filter((owed) => owed !== channel);
    const isOwed = failed.has(channel) && !wasTold && (!incident.endedAt || others.length < incident.owed.length);
    incident.owed = isOwed ? [...others, channel].sort() : others;
  };
  const tell = async (incident) => {
    if (chat) await deliver(incident, "webhook", () => chat.tell(incident, now), explainWebhookFailure);
    if (issues)
      await deliver(incident, "issue", () => issues.tell(incident, isNews(incident, known)), explainIssueFailure);
    if (incident.endedAt && chat && !failed.has("webhook")) incident.owed = [];
  };
  for (const incident of incidents) {
    await tell(incident);
    if (issues?.wasClosedMeanwhile(incident) && incident.awaiting.length === 0) {
      incident.endedAt = now;
      await tell(incident);
    }
  }
  if (incidents.length > 0) for (const explanation of failed.values()) log.warn(explanation);
  if (incidents.length > 0 && failed.size === Number(Boolean(issues)) + Number(Boolean(chat))) {
    log.warn("No alert channel is working, so nobody has been told. The next run tries again.");
  }
  const unfinished = incidents.filter((incident) => !isFinished(incident));
  if (note && await remember(note, noted, unfinished, now)) return;
  await issues?.waitUntilListed(unfinished).catch(() => {
  });
  if (note && chat && (!issues || failed.has("issue"))) {
    log.warn("The remote would not record that the webhook was told, so it may be told again.");
  }
}
function explainWebhookFailure(error) {
  return `The alert could not be sent to the webhook (${messageOf(error)}). Check \`alert-webhook\`; the next run tries again.`;
}
export {
  announce
};
