import type { Links } from '../../github/links.js';
import { count, minuteIn } from '../../system/messages/index.js';
import { dateIn } from '../../system/time/iso.js';
import type { Day } from '../../system/time/time.js';
import { lateness } from '../checks/cron-firing.js';
import type { FailedRun } from '../failed-runs.js';
import { MARK_KINDS, type Mark, type MarkKind } from '../marks.js';
import { DAYS_SHOWN } from '../scheduler.js';
import { countMarks } from '../timetable.js';
import { type Html, html } from './html.js';

/** Each kind has a shape of its own, so that nothing depends on colour. */
const LOOKS: Record<MarkKind, { shape: string; level: string }> = {
  'on time': { shape: '✓', level: 'ok' },
  due: { shape: '…', level: '' },
  late: { shape: '◔', level: 'warn' },
  'made up': { shape: '↻', level: 'ok' },
  missed: { shape: '○', level: 'alert' },
  failed: { shape: '✕', level: 'alert' },
};

export interface StripSetting {
  days: Day[];
  timezone: string;
  workflow?: string;
  links?: Links;
}

/** Draws one mark for each day that had a scheduled time. A day with several shows its worst, and how many were done. */
export function strip(marks: Mark[], setting: StripSetting): Html | false {
  const { days, timezone } = setting;
  const byDay = days
    .map(({ start, end }) => ({
      date: dateIn(timezone, start),
      marks: marks.filter(({ time }) => time >= start && time < end),
    }))
    .filter((day) => day.marks.length > 0);
  if (byDay.length === 0) return false;

  const keys = MARK_KINDS.flatMap((kind) => {
    const amount = marks.filter((mark) => mark.kind === kind).length;
    return amount > 0 ? html`<span class="key">${shapeOf(kind)} ${amount} ${kind}</span> ` : [];
  });
  const rows = byDay.map((day) => html`<tr><th scope="row">${day.date}</th><td>${describeDay(day.marks)}</td></tr>`);
  const hasCounts = byDay.some((day) => day.marks.length > 1);
  return html`
    <p class="soft">${byDay[0]?.date} to ${byDay.at(-1)?.date}: ${keys}</p>
    <ol class="strip${hasCounts && ' counted'}">${byDay.map((day) => dayMark(day.date, day.marks, setting))}</ol>
    <details><summary>Each day</summary><table>${rows.reverse()}</table></details>`;
}

export function failedRunList(failed: FailedRun[], { timezone, links }: StripSetting): Html | false {
  const items = failed.toReversed().map(({ time, run, stage, exitCode }) => {
    const [link] = links?.about({ run }) ?? [];
    const when = minuteIn(timezone, time);
    return html`<li>${link ? html`<a href="${link.url}">${when}</a>` : when}${stage && `: at ${stage} (exit ${exitCode})`}</li>`;
  });
  const title = `${count(failed.length, 'failed run')} in ${DAYS_SHOWN} days`;
  return failed.length > 0 && html`<details class="runs"><summary>${title}</summary><ul>${items}</ul></details>`;
}

function dayMark(date: string, marks: Mark[], { workflow, links }: StripSetting): Html {
  const worstFirst = marks.toReversed().sort((one, other) => rankOf(other) - rankOf(one));
  const { kind } = worstFirst[0] as Mark;
  const done = marks.filter((mark) => ['on time', 'late', 'made up'].includes(mark.kind)).length;
  const label = `${date}: ${describeDay(marks)}`;
  const face = html`<small>${Number(date.slice(8))}</small>${shapeOf(kind)}${marks.length > 1 && html`<small>${done}/${marks.length}</small>`}`;
  const [link] = links?.about({ run: worstFirst.find(({ run }) => run)?.run, workflow }) ?? [];
  return link
    ? html`<li><a href="${link.url}" title="${label}" aria-label="${label}">${face}</a></li>`
    : html`<li><span role="img" title="${label}" aria-label="${label}">${face}</span></li>`;
}

function describeDay(marks: Mark[]): string {
  const [only, ...others] = marks;
  if (!only || others.length > 0) return countMarks(marks);
  const { kind, delayMs = 0 } = only;
  return kind === 'late' ? lateness(delayMs) : kind === 'made up' ? `made up, ${lateness(delayMs)}` : kind;
}

function shapeOf(kind: MarkKind): Html {
  return html`<b class="shape ${LOOKS[kind].level}" aria-hidden="true">${LOOKS[kind].shape}</b>`;
}

function rankOf({ kind }: Mark): number {
  return MARK_KINDS.indexOf(kind);
}
