import { type Html, html } from './html.js';
import type { Series, Trends } from './trends.js';

const COLOURS = 6;

/** One bar a job, divided by stage. The numbers are written out too, so that nothing depends on colour. */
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

export function dailyChart({ title, unit, values }: Series, days: string[]): Html {
  const most = Math.max(...values);
  const described = `${title}, by day: ${values.join(', ')}`;
  return html`
    <figure class="card">
      <figcaption><b>${title}</b><span>today ${values.at(-1)}${unit}, peak ${most}${unit}</span></figcaption>
      <div class="bars" role="img" aria-label="${described}">${values.map(
        (value, index) => html`<i style="height:${percent(value, most)}" title="${days[index]}: ${value}${unit}"></i>`,
      )}</div>
      <div class="axis"><span>${days[0]}</span><span>${days.at(-1)}</span></div>
    </figure>`;
}

function percent(value: number, most: number): string {
  return `${((100 * value) / (most || 1)).toFixed(1)}%`;
}
