import { badgen } from 'badgen';
import { DateTime } from 'luxon';
import { count, type Finding, isFiring, type Level, worstFirst } from '../../messages/index.js';
import type { CheckContext } from '../check-context.js';
import type { JobSignals, Signal } from '../signals.js';
import { dailyChart, failureChart } from './charts.js';
import { Html, html, prose } from './html.js';
import { STYLE } from './style.js';
import { DAYS_SHOWN, readTrends, type Series } from './trends.js';

/** The page and its badge, by file name. The page has no script and loads nothing. */
export async function statusPage(
  context: CheckContext,
  findings: Finding[],
  jobs: JobSignals[],
): Promise<Record<string, string>> {
  const { repository } = context.inputs;
  const { days, failures, output, lag } = await readTrends(context);
  const unreported = jobs.flatMap((job) => unreportedFailure(job, findings));
  const concerns = worstFirst([...findings.filter(({ level }) => level !== 'ok'), ...unreported]);
  const passing = findings.filter(({ level }) => level === 'ok');
  const asOf = DateTime.fromMillis(context.now, { zone: context.config.timezone, locale: 'en' });
  const badge = badgeFor(concerns, asOf);
  const charts = (all: Series[]) => html`<div class="grid">${all.map((series) => dailyChart(series, days))}</div>`;
  const none = (text: string) => html`<p class="soft">${text}</p>`;

  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${repository}: status</title>
<style>${new Html(STYLE)}</style>
<header>
  <h1>${repository}</h1>${new Html(badge)}
  <p class="soft">As of <b>${asOf.toFormat('d LLL yyyy, HH:mm ZZZZ')}</b>. If that is long ago, the job that writes this page has stopped.</p>
</header>
<main>
  <h2>Needs attention</h2>
  ${concerns.length > 0 ? concerns.map(concernCard) : html`<p class="card ok">${label('ok')}Nothing: every check passes.</p>`}
  <h2>Jobs</h2>
  ${jobs.length > 0 ? html`<div class="card jobs">${jobs.map(jobRow)}</div>` : none('No job has been found.')}
  ${findings.flatMap(({ note }) => (note ? html`<p class="soft">${prose(note)}</p>` : []))}
  <h2>Failures by job and stage, ${DAYS_SHOWN} days</h2>
  ${failures.size > 0 ? failureChart(failures) : none('None.')}
  <h2>Output per day</h2>
  ${output.length > 0 ? charts(output) : none('No job reports a count.')}
  ${lag.length > 0 && html`<h2>Queue lag at the end of each day</h2>${charts(lag)}`}
  <details><summary>${count(passing.length, 'check')} passing</summary>
    <ul>${passing.map(({ check, summary }) => html`<li><b>${check}</b> ${prose(summary)}</li>`)}</ul>
  </details>
</main>
</html>
`;
  return { 'index.html': page.source, 'badge.svg': badge };
}

/** One failure fires no check, but a page that called the job healthy would be wrong. */
function unreportedFailure({ job, ended }: JobSignals, findings: Finding[]): Finding[] {
  const isReported = findings.some((finding) => finding.job === job && !finding.signal && isFiring(finding));
  return ended.level === 'alert' && !isReported
    ? [{ check: job, level: 'alert', summary: `Its last run ${ended.text}.`, evidence: [] }]
    : [];
}

/** One that has stopped being published would stay green, so it carries its date. */
function badgeFor(concerns: Finding[], asOf: DateTime): string {
  const alerts = concerns.filter(isFiring).length;
  const [status, color] = alerts
    ? [count(alerts, 'alert'), 'red']
    : concerns.length
      ? [count(concerns.length, 'warning'), 'yellow']
      : ['healthy', 'green'];
  return badgen({ label: `holdfast, ${asOf.toFormat('d LLL')}`, status, color });
}

function concernCard({ check, level, summary, evidence, remedy }: Finding): Html {
  return html`
  <article class="card ${level}">
    <header><h3>${label(level)}${prose(summary)}</h3><span class="soft">${check}</span></header>
    ${evidence.length > 0 && html`<ul>${evidence.map((line) => html`<li>${prose(line)}</li>`)}</ul>`}
    ${remedy && html`<p class="soft"><b>To do:</b> ${prose(remedy)}</p>`}
  </article>`;
}

function jobRow({ job, scheduled, ended, produced }: JobSignals): Html {
  const cell = (title: string, { level, text }: Signal) =>
    html`<div><dt>${title}</dt><dd class="${level}">${level && label(level)}${prose(text)}</dd></div>`;
  return html`
  <section><h3>${job}</h3><dl>${cell('Scheduled', scheduled)}${cell('How runs ended', ended)}${cell('Produced', produced)}</dl></section>`;
}

function label(level: Level): Html {
  return html`<span class="level">${level} </span>`;
}
