import type { Link, Links } from '../../github/links.js';
import type { Finding, Level } from '../../system/messages/index.js';
import { describeVersion, type JobSignals, type Signal } from '../signals.js';
import { type Html, html, prose } from './html.js';

export function concernCard(finding: Finding, links?: Links): Html {
  const { check, level, summary, evidence, remedy, choices = [] } = finding;
  const form = choices.length > 0 ? links?.adminForm : undefined;
  return html`
  <article class="card ${level}">
    <header><h3>${label(level)}${prose(summary)}</h3><span class="soft">${check}</span></header>
    ${evidence.length > 0 && html`<ul>${evidence.map((line) => html`<li>${prose(line)}</li>`)}</ul>`}
    ${remedy && html`<p><b>To do:</b> ${prose(remedy)}</p>`}
    ${choices.map((choice) => html`<p class="soft">${choice.label}:</p><pre tabindex="0">${choice.command}</pre>`)}
    ${linkRow([...(links?.about(finding) ?? []), form])}
  </article>`;
}

export function jobRow(signals: JobSignals, timezone: string, links?: Links): Html {
  const { job, scheduled, ended, produced, versions } = signals;
  const cell = (title: string, { level, text }: Signal) =>
    html`<div><dt>${title}</dt><dd class="${level}">${level && label(level)}${prose(text)}</dd></div>`;
  return html`
  <section>
    <header><h3>${job}</h3>${linkRow(links?.about(signals) ?? [])}</header>
    <dl>${cell('Scheduled', scheduled)}${cell('How runs ended', ended)}${cell('Produced', produced)}</dl>
    ${versions.map((version) => html`<p class="soft">${describeVersion(version, timezone)}</p>`)}
  </section>`;
}

export function linkRow(links: (Link | undefined)[]): Html | false {
  const anchors = links.flatMap((link) => (link ? html`<a href="${link.url}">${link.label}</a>` : []));
  return anchors.length > 0 && html`<p class="links">${anchors}</p>`;
}

function label(level: Level): Html {
  return html`<span class="level">${level} </span>`;
}
