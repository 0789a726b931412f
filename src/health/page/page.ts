import { badgen } from 'badgen';
import { DateTime } from 'luxon';
import { budgetsOfJobs, useOf } from '../../budgets/use.js';
import type { Link, Links } from '../../github/links.js';
import {
  type Choice,
  count,
  decimal,
  type Finding,
  type Level,
  listed,
  minuteIn,
  worstFirst,
} from '../../system/messages/index.js';
import { formatDuration, HOUR } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { DAYS_SHOWN } from '../scheduler.js';
import { describeVersion, type JobSignals, type Signal } from '../signals.js';
import { daysShown, describeTimetable, type Timetable } from '../timetable.js';
import type { Verdict } from '../verdict.js';
import { budgetChart, dailyChart, failureChart } from './charts.js';
import { Html, html, prose } from './html.js';
import { failedRunList, strip } from './strip.js';
import { STYLE } from './style.js';
import { readTrends, type Trends } from './trends.js';

export interface Status {
  verdict: Verdict;
  findings: Finding[];
  jobs: (JobSignals & { timetable: Timetable })[];
}

/** White text has a contrast of over 4.5 to 1 on each of these. */
const BADGE_COLOURS = { alert: 'b3151f', warn: '7d5300', unknown: '59636e', ok: '14692e' };

/** Returns the page and its badge, by file name. The page has no script and loads no other file. */
export async function statusPage(
  context: CheckContext,
  { verdict, findings, jobs }: Status,
  links?: Links,
): Promise<Record<string, string>> {
  const { own, now } = context.inputs;
  const repository = own.name;
  const { timezone } = context.config;
  const { level, status, reason, concerns } = verdict;
  const trends = await readTrends(context, jobs);
  const passing = findings.filter((finding) => finding.level === 'ok');
  const heading = status.replace(/^./, (first) => first.toUpperCase());
  const actions = links && { label: 'All runs', url: `${links.repository}/actions` };
  // The badge shows its date, because a badge that is no longer published would otherwise stay green unnoticed.
  const date = DateTime.fromMillis(now, { zone: timezone, locale: 'en' }).toFormat('d LLL');
  const badge = badgen({ label: `holdfast, ${date}`, status, color: BADGE_COLOURS[level] });

  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${heading} · ${repository}</title>
<style>${new Html(STYLE)}</style>
<header class="${level}">
  <h1><span class="verdict">${heading}</span> <span class="repository">${repository}</span></h1>${new Html(badge)}
  ${level !== 'alert' && level !== 'warn' && html`<p>${prose(reason)}</p>`}
  <p class="soft">As of <b>${minuteIn(timezone, now)}</b>. If that is long ago, the job that writes this page has stopped.</p>
  ${linkRow([actions, links?.adminForm])}
</header>
<main>
  ${concerns.length > 0 && html`<h2>Needs attention</h2>${concerns.map((finding) => concernCard(finding, links))}`}
  ${jobs.length > 0 && html`<h2>Jobs</h2><div class="card jobs">${worstFirst(jobs).map((job) => jobRow(job, context, links))}</div>`}
  ${findings.map(({ note }) => note && html`<p class="soft">${note}</p>`)}
  ${await budgets(context)}
  ${jobs.length > 0 && failures(trends)}
  ${jobs.length > 0 && output(trends)}
  ${trends.lag.length > 0 && lag(trends)}
  <details class="passing"><summary>${count(passing.length, 'check')} passing</summary>
    <ul>${passing.map(({ check, summary }) => html`<li><b>${check}</b> ${summary}</li>`)}</ul>
  </details>
</main>
</html>
`;
  return { 'index.html': page.source, 'badge.svg': badge };
}

async function budgets(context: CheckContext): Promise<Html | false> {
  const { config, now } = context;
  const all = budgetsOfJobs(config);
  if (all.length === 0) return false;
  const spending = await context.spending().catch(() => undefined);
  const charts = spending && all.map(({ name, count }) => budgetChart(name, count, useOf(config, name, spending, now)));
  return html`<h2>Budgets</h2>${charts ? html`<div class="grid">${charts}</div>` : aside('Cannot tell: a ledger cannot be read.')}`;
}

function failures({ failures: byJob, unreadable, incomplete }: Trends): Html {
  const unasked = `GitHub could not be asked about ${listed(incomplete)}, so runs that never reached the ledger are not counted.`;
  return html`<h2>Failures by job and stage, ${DAYS_SHOWN} days</h2>
  ${byJob.size > 0 ? failureChart(byJob) : unreadable.length + incomplete.length === 0 && aside('None.')}
  ${unreadable.length > 0 && aside(`Cannot tell for ${listed(unreadable)}: the ledger cannot be read.`)}
  ${incomplete.length > 0 && aside(unasked)}`;
}

function output({ output: all, days, unreadable }: Trends): Html {
  const charts = all.map((series) =>
    dailyChart(series, days, `last: ${decimal(series.last.amount)} on ${series.last.day}`, decimal),
  );
  const none = unreadable.length > 0 ? 'No ledger that can be read has a count.' : 'No job reports a count.';
  return html`<h2>Output per day</h2>${charts.length > 0 ? html`<div class="grid">${charts}</div>` : aside(none)}`;
}

function lag({ lag: all, days }: Trends): Html {
  const charts = all.map((series) => {
    const today = series.values.at(-1);
    // Every value in a chart uses the same unit as the queue's card.
    const like = Math.max(HOUR, today ?? 0);
    const format = (ms?: number) => (ms === undefined ? 'unknown' : formatDuration(ms, like));
    return dailyChart(series, days, `now: ${format(today)}`, format);
  });
  return html`<h2>Queue lag at the end of each day</h2><div class="grid">${charts}</div>`;
}

function aside(text: string): Html {
  return html`<p class="soft">${prose(text)}</p>`;
}

function concernCard(finding: Finding, links?: Links): Html {
  const { check, level, summary, evidence, remedy, choices = [] } = finding;
  const form = choices.length > 0 ? links?.adminForm : undefined;
  return html`
  <article class="card ${level}">
    <header><h3>${label(level)}${summary}</h3><span class="soft">${check}</span></header>
    ${evidence.length > 0 && html`<ul>${evidence.map((line) => html`<li>${line}</li>`)}</ul>`}
    ${remedy && html`<p><b>To do:</b> ${prose(remedy)}</p>`}
    ${choices.map((choice) => html`<p class="soft">${choice.label}:</p>${copyable(choice)}`)}
    ${linkRow([...(links?.about(finding) ?? []), form])}
  </article>`;
}

/** A tap selects the line that is shown. Without a script, a keyboard can select only in a field, which Tab does. */
function copyable({ label: words, command }: Choice): Html {
  return html`<input readonly aria-label="${words}" value="${command}"><pre aria-hidden="true">${command}</pre>`;
}

function jobRow(signals: Status['jobs'][number], context: CheckContext, links?: Links): Html {
  const { job, scheduled, ended, produced, versions, timetable, workflow } = signals;
  const { timezone } = context.config;
  const { schedule, next, lastSuccess } = describeTimetable(timetable, context);
  const setting = { days: daysShown(context), timezone, workflow, links };
  const cell = (title: string, { level, text }: Signal) =>
    html`<div><dt>${title}</dt><dd class="${level}">${level && label(level)}${prose(text)}</dd></div>`;
  return html`
  <section>
    <header><h3>${job}</h3>${linkRow(links?.about(signals) ?? [])}</header>
    <dl>${cell('Scheduled', scheduled)}${cell('How runs ended', ended)}${cell('Produced', produced)}</dl>
    ${timetable.schedule && html`<dl>${cell('Schedule', { text: schedule })}${cell('Next time', { text: next })}${cell('Last success', { text: lastSuccess })}</dl>`}
    ${strip(timetable.marks, setting)}
    ${failedRunList(timetable.failed, setting)}
    ${versions.map((version) => html`<p class="soft">${describeVersion(version, timezone)}</p>`)}
  </section>`;
}

function linkRow(links: (Link | undefined)[]): Html | false {
  const anchors = links.flatMap((link) => (link ? html`<a href="${link.url}">${link.label}</a>` : []));
  return anchors.length > 0 && html`<p class="links">${anchors}</p>`;
}

function label(level: Level): Html {
  return html`<span class="level">${level} </span>`;
}
