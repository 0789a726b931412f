import type { RemoteNote } from '../git/notes.js';
import type { Api } from '../github/api.js';
import { isSameRepository } from '../github/context.js';
import { log } from '../messages/log.js';
import { messageOf } from '../messages/problem.js';
import { dismissed, type Incident, isFinished, isNews, type Observation, reconcile } from './incident.js';
import { explainIssueFailure, IssueChannel } from './issue-channel.js';
import { parseIncidents, remember } from './memory.js';
import { WebhookChannel } from './webhook-channel.js';

export interface Channels {
  repository: string;
  /** For issues. */
  api?: Api;
  webhook?: string;
  /** Where incidents are remembered between runs. */
  note?: RemoteNote;
}

type Channel = Incident['owed'][number];

/** Brings every channel up to date with what was observed. A channel that fails is owed its alert, and stops nothing. */
export async function announce({ repository, api, webhook, note }: Channels, observation: Observation): Promise<void> {
  const now = Date.now();
  const noted = parseIncidents(await note?.fetch().catch(() => note.read()));
  const remembered = noted.filter((incident) => isSameRepository(incident.repository ?? repository, repository));
  const failed = new Map<Channel, string>();
  const issues = api && new IssueChannel(api);
  const chat = webhook ? new WebhookChannel(webhook, repository) : undefined;

  let known = remembered;
  try {
    known = (await issues?.recall(remembered)) ?? remembered;
    for (const [index, incident] of known.entries())
      if (await issues?.isDismissed(incident)) known = known.with(index, dismissed(incident, observation, now));
  } catch (error) {
    failed.set('issue', explainIssueFailure(error));
  }

  const incidents = reconcile(structuredClone(known), observation, now).map((incident) => ({
    ...incident,
    repository,
  }));
  const deliver = async (
    incident: Incident,
    channel: Channel,
    send: () => Promise<void>,
    explain: (error: unknown) => string,
  ) => {
    const wasTold = channel === 'issue' ? incident.issue !== undefined : incident.notifiedAt !== undefined;
    if (!failed.has(channel)) await send().catch((error) => failed.set(channel, explain(error)));
    const others = incident.owed.filter((owed) => owed !== channel);
    const isOwed = failed.has(channel) && !wasTold && (!incident.endedAt || others.length < incident.owed.length);
    incident.owed = isOwed ? [...others, channel].sort() : others;
  };
  const tell = async (incident: Incident) => {
    // The webhook goes first, so that the issue can carry the fact that it was told.
    if (chat) await deliver(incident, 'webhook', () => chat.tell(incident, now), explainWebhookFailure);
    if (issues)
      await deliver(incident, 'issue', () => issues.tell(incident, isNews(incident, known)), explainIssueFailure);
    // What is over, and was heard of through the webhook, need not wait for issues to work again.
    if (incident.endedAt && chat && !failed.has('webhook')) incident.owed = [];
  };
  for (const incident of incidents) {
    await tell(incident);
    // Another run has ended it, and this one's "still open" came last in both channels. Rescues wait for their receipts.
    if (issues?.wasClosedMeanwhile(incident) && incident.awaiting.length === 0) {
      incident.endedAt = now;
      await tell(incident);
    }
  }

  if (incidents.length > 0) for (const explanation of failed.values()) log.warn(explanation);
  if (incidents.length > 0 && failed.size === Number(Boolean(issues)) + Number(Boolean(chat))) {
    log.warn('No alert channel is working, so nobody has been told. The next run tries again.');
  }
  const unfinished = incidents.filter((incident) => !isFinished(incident));
  if (note && (await remember(note, noted, unfinished, now))) return;
  await issues?.waitUntilListed(unfinished).catch(() => {});
  if (note && chat && (!issues || failed.has('issue'))) {
    log.warn('The remote would not record that the webhook was told, so it may be told again.');
  }
}

function explainWebhookFailure(error: unknown): string {
  return `The alert could not be sent to the webhook (${messageOf(error)}). Check \`alert-webhook\`; the next run tries again.`;
}
