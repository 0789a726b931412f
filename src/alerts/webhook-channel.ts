import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, formatDuration, SECOND } from '../system/time/duration.js';
import { compose, DISCORD, SLACK } from './chat-message.js';
import { type Incident, isCalm } from './incident.js';
import { post } from './post.js';

export type Occasion = 'opened' | 'reminder' | 'resolved';

/** The webhook is notified when an incident opens, daily while it lasts, and when it ends. */
function occasionFor(incident: Incident, now: number): Occasion | undefined {
  const { endedAt, notifiedAt, owed } = incident;
  if (endedAt) return notifiedAt || owed.includes('webhook') ? 'resolved' : undefined;
  return !notifiedAt ? 'opened' : now - notifiedAt >= DAY && !isCalm(incident) ? 'reminder' : undefined;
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
    // Without `wait`, Discord answers 204 even when it drops the message.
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
    const { key, title, lines, log, remedies, choices, runUrl, formUrl, openedAt, endedAt } = incident;
    const heading = `${leadOf(incident, event, now)} ${repository}: ${title}`;
    // If the webhook missed the opening message, the closing message includes the details.
    const ending = { lines: [], remedies: [], runUrl, ...(!incident.notifiedAt && { lines, log }) };
    const isFlapping = incident.returnedAt && !incident.needsPerson;
    const note = isFlapping
      ? ['The problem comes and goes, so the alert stays open until it has stayed away for a day.']
      : [];
    const parts = event === 'resolved' ? ending : { ...incident, lines: [...lines, ...note] };
    if (this.dialect === 'discord')
      return { content: compose(heading, parts, DISCORD), allowed_mentions: { parse: [] } };
    const text = compose(heading, parts, SLACK);
    if (this.dialect === 'slack') return { text };
    const iso = (time?: number) => time && new Date(time).toISOString();
    const account = { title, evidence: lines, log: log ?? [], remedies, choices: choices ?? [] };
    const times = { openedAt: iso(openedAt), endedAt: iso(endedAt) };
    return { v: 1, event, repository, incident: key, ...account, ...times, runUrl, formUrl, text };
  }
}

function leadOf(incident: Incident, event: Occasion, now: number): string {
  const { openedAt, endedAt = now, calmSince = 0, returnedAt } = incident;
  if (event === 'opened') return returnedAt ? '🔴 Again in' : '🔴';
  const lasted = formatDuration((isCalm(incident) ? calmSince : endedAt) - openedAt);
  return event === 'reminder' ? `🟠 Still open after ${lasted} in` : `✅ Over after ${lasted} in`;
}
