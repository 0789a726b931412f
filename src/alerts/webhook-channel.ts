import { setTimeout as sleep } from 'node:timers/promises';
import { markdown, shortened } from '../messages/index.js';
import { DAY, formatDuration, SECOND } from '../time/duration.js';
import type { Incident } from './incident.js';
import { post } from './post.js';

export type Occasion = 'opened' | 'reminder' | 'resolved';

/** Once when it opens, daily while it lasts, and once when it ends. */
function occasionFor({ endedAt, notifiedAt, owed }: Incident, now: number): Occasion | undefined {
  if (endedAt) return notifiedAt || owed.includes('webhook') ? 'resolved' : undefined;
  return !notifiedAt ? 'opened' : now - notifiedAt >= DAY ? 'reminder' : undefined;
}

export class WebhookChannel {
  private readonly url: URL;
  private readonly dialect: 'discord' | 'slack' | 'json';
  private hasPosted = false;

  constructor(
    address: string,
    private readonly repository: string,
  ) {
    this.url = new URL(address);
    const { hostname, pathname } = this.url;
    const isSlack = /(^|\.)slack(-gov)?\.com$/.test(hostname) || /^\/services\/|\/slack$/.test(pathname);
    this.dialect = isSlack ? 'slack' : /^\/api(\/v\d+)?\/webhooks\//.test(pathname) ? 'discord' : 'json';
    // Without it, Discord's 204 can hide a message that was dropped.
    if (this.dialect === 'discord') this.url.searchParams.set('wait', 'true');
  }

  async tell(incident: Incident, now: number): Promise<Incident> {
    const occasion = occasionFor(incident, now);
    if (!occasion) return incident;
    if (this.hasPosted && this.dialect === 'slack') await sleep(SECOND);
    this.hasPosted = true;
    await post(this.url, JSON.stringify(this.payload(incident, occasion, now)), 'application/json');
    return { ...incident, notifiedAt: occasion === 'resolved' ? undefined : now };
  }

  private payload(incident: Incident, event: Occasion, now: number): object {
    const { repository } = this;
    const { key, title, lines, remedies, runUrl, openedAt } = incident;
    const lasted = formatDuration((incident.endedAt ?? now) - openedAt);
    const lead = { opened: '🔴', reminder: `🟠 Still open after ${lasted} in`, resolved: `✅ Over after ${lasted} in` }[
      event
    ];
    // Whoever missed the opening needs the detail with the ending.
    const detail = event === 'resolved' && incident.notifiedAt ? [] : lines;
    const advice = event === 'resolved' ? [] : remedies.slice(0, 2);
    const compose = (defuse: (text: string) => string, room: number): string => {
      const account = [`${lead} ${repository}: ${title}`, ...detail.map((line) => `• ${line}`)].map(defuse).join('\n');
      // The evidence gives way to what to do about it.
      const toDo = shortened(advice.map((remedy) => `\nTo do: ${defuse(remedy)}`).join(''), room / 2);
      return shortened(account, room - toDo.length) + toDo + (runUrl ? `\n<${runUrl}>` : '');
    };
    if (this.dialect === 'discord') return { content: compose(markdown, 1700), allowed_mentions: { parse: [] } };
    const text = compose(forSlack, 3700);
    if (this.dialect === 'slack') return { text };
    const iso = (time?: number) => time && new Date(time).toISOString();
    const times = { openedAt: iso(openedAt), endedAt: iso(incident.endedAt) };
    return { v: 1, event, repository, incident: key, title, evidence: lines, remedies, ...times, runUrl, text };
  }
}

/** Slack needs only the three entities. Services that copy its format also act on a bare @name, but not in code. */
function forSlack(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return escaped
    .split(/(`[^`\n]+`)/)
    .map((part, index) => part.replace(index % 2 ? /@(?=(channel|here|all|everyone)\b)/gi : /@/g, '@\u200B'))
    .join('');
}
