import type { RemoteNote } from '../git/note.js';
import type { Api } from '../github/api.js';
import type { OwnRepository } from '../github/own-repository.js';
import { log, messageOf } from '../system/messages/index.js';
import { type Incident, isFinished, isNews } from './incident.js';
import { parseIncidents, remember } from './incident-note.js';
import { explainIssueFailure, IssueChannel } from './issue-channel.js';
import type { Observation } from './reconcile.js';
import { dismissed, isInSight, reconcile } from './reconcile.js';
import { WebhookChannel } from './webhook-channel.js';

export interface Channels {
  own: OwnRepository;
  /** For issues. */
  api?: Api;
  webhook?: string;
  /** Where incidents are remembered between runs. */
  note?: RemoteNote;
}

type Channel = Incident['owed'][number];

/** Brings every channel up to date with what was observed. A channel that fails is owed its alert, and stops nothing. */
export async function announce({ own, api, webhook, note }: Channels, observation: Observation): Promise<void> {
  const now = Date.now();
  const version = (await note?.fetch().catch(() => note.read())) ?? {};
  const noted = parseIncidents(version.text);
  const remembered = await own.recordsAmong(noted);
  const failed = new Map<Channel, string>();
  const issues = api && new IssueChannel(api);
  const chat = webhook ? new WebhookChannel(webhook, own.name) : undefined;

  let known = remembered;
  try {
    known = (await issues?.recall(remembered, (incident) => isInSight(incident, observation))) ?? remembered;
    for (const [index, incident] of known.entries())
      if (await issues?.isDismissed(incident)) known = known.with(index, dismissed(incident, observation, now));
  } catch (error) {
    failed.set('issue', explainIssueFailure(error));
  }

  const tellChat = async (incident: Incident): Promise<Incident> => {
    if (!chat) return incident;
    try {
      if (!failed.has('webhook')) return withDebt(await chat.tell(incident, now), 'webhook', false);
    } catch (error) {
      failed.set('webhook', explainWebhookFailure(error));
    }
    return withDebt(incident, 'webhook', incident.notifiedAt === undefined);
  };
  const tell = async (untold: Incident): Promise<Incident> => {
    // The webhook goes first, so that the issue can carry the fact that it was told.
    const incident = await tellChat(untold);
    const told = failed.has('issue') ? undefined : await issues?.tell(incident, isNews(incident, known));
    if (told?.failure) failed.set('issue', told.failure);
    const isMissed = failed.has('issue') && incident.issue === undefined;
    const { issue, closedIssue = incident.closedIssue } = told ?? incident;
    const after = issues ? withDebt({ ...incident, issue, closedIssue }, 'issue', isMissed) : incident;
    // Another run has ended it, and this one's "still open" came last in both channels. Rescues wait for their receipts.
    if (told?.wasClosedMeanwhile && after.awaiting.length === 0) return tell({ ...after, endedAt: now });
    // What is over, and was heard of through the webhook, need not wait for issues to work again.
    return after.endedAt && chat && !failed.has('webhook') ? { ...after, owed: [] } : after;
  };
  const reconciled = reconcile(known, observation, now).map((incident) => ({
    ...incident,
    repository: own.name,
    repositoryId: own.id,
  }));
  const hasNews = !reconciled.every(isFinished);
  const incidents: Incident[] = [];
  for (const incident of reconciled) incidents.push(isFinished(incident) ? incident : await tell(incident));

  if (hasNews) for (const explanation of failed.values()) log.warn(explanation);
  if (hasNews && failed.size === Number(Boolean(issues)) + Number(Boolean(chat))) {
    log.warn('No alert channel is working, so nobody has been told. The next run tries again.');
  }
  if ((note && (await remember(note, version, incidents, now))) || !hasNews) return;
  await issues?.waitUntilListed(incidents).catch(() => {});
  if (note && chat && (!issues || failed.has('issue'))) {
    log.warn('The remote would not record that the webhook was told, so it may be told again.');
  }
}

/** A channel that missed an incident is owed it, unless the incident ended before that channel was ever owed it. */
function withDebt(incident: Incident, channel: Channel, isMissed: boolean): Incident {
  const others = incident.owed.filter((owed) => owed !== channel);
  const isOwed = isMissed && (!incident.endedAt || incident.owed.includes(channel));
  return { ...incident, owed: isOwed ? [...others, channel].sort() : others };
}

function explainWebhookFailure(error: unknown): string {
  return `The alert could not be sent to the webhook (${messageOf(error)}). Check \`alert-webhook\`; the next run tries again.`;
}
