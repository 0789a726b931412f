import { hasReached } from '../../budgets/amounts.js';
import { describeUse, NEARLY, type PeriodUse } from '../../budgets/use.js';
import { type Html, html } from './html.js';
import type { Series, Trends } from './trends.js';

const COLOURS = 6;

/** Draws one bar per job, divided by stage. The numbers are written out too, so that nothing depends on colour. */
export function failureChart(failures: Trends['failures']): Html {
  const total = (stages: Map<string, number>) => [...stages.values()].reduce((sum, times) => sum + times, 0);
  const jobs = [...failures].sort(([, one], [, other]) => total(other) - total(one));
  const most = Math.max(...jobs.map(([, stages]) => total(stages)));
  const stageNames = [...new Set(jobs.flatMap(([, stages]) => [...stages.keys()]))];
  const colour = (stage: string) => `c${stageNames.indexOf(stage) % COLOURS}`;
  return html`<div class="card">${jobs.map(
    ([job, stages]) => html`
    <figure>
      <figcaption><b>${job}</b><span>${[...stages].map(([stage, times]) => html`<span class="key"><i class="${colour(stage)}"></i>${stage} ${times}</span>`)}</span></figcaption>
      <div class="stack" aria-hidden="true">${[...stages].map(([stage, times]) => html`<i class="${colour(stage)}" style="width:${percent(times, most)}"></i>`)}</div>
    </figure>`,
  )}</div>`;
}

/** The table under the bars repeats every value, so that the chart can be read without a mouse. */
export function dailyChart(
  { title, values }: Series,
  days: string[],
  lead: string,
  format: (value: number) => string,
): Html {
  const most = Math.max(...values.map((value) => value ?? 0));
  const texts = values.map((value) => (value === undefined ? 'cannot tell' : format(value)));
  const bar = (value?: number) => (value ? html`<i style="height:${percent(value, most)}"></i>` : html`<span></span>`);
  const rows = days.map((day, index) => html`<tr><th scope="row">${day}</th><td>${texts[index]}</td></tr>`);
  return html`
    <figure class="card">
      <figcaption><b>${title}</b><span>${lead} · peak: ${format(most)}</span></figcaption>
      <div class="bars" role="img" aria-label="${title}, by day: ${texts.join(', ')}">${values.map(bar)}</div>
      <div class="axis"><span>${days[0]}</span><span>${days.at(-1)}</span></div>
      <details><summary>Each day</summary><table>${rows.reverse()}</table></details>
    </figure>`;
}

export function budgetChart(name: string, count: string, use: PeriodUse[]): Html {
  const meter = (period: PeriodUse) => {
    const { spent, limit, isReached } = period;
    const level = isReached ? 'alert' : hasReached(spent, limit, NEARLY) ? 'warn' : 'ok';
    const width = percent(Math.min(Number(spent), limit), limit);
    return html`<p>${describeUse(period)}${isReached && ', used up'}</p><div class="meter ${level}" aria-hidden="true"><i style="width:${width}"></i></div>`;
  };
  return html`
    <figure class="card">
      <figcaption><b>${name}</b><span>${count}</span></figcaption>
      ${use.toReversed().map(meter)}
    </figure>`;
}

function percent(value: number, most: number): string {
  return `${((100 * value) / (most || 1)).toFixed(1)}%`;
}
