import type { Issue } from '../rig/rest/issues.js';
import type { Received } from '../rig/serve.js';
import type { World } from '../rig/world.js';

/** An alert issue, by what it shows and what its hidden comment stores. */
export interface Alert {
  key: string;
  number: number;
  isOpen: boolean;
  /** Whether its problem came back and has gone again, so that it stays open only to see the day out. */
  isCalm: boolean;
  /** Its title, evidence and advice, without markup. */
  sentences: string[];
  commands: string[];
  awaiting: string[];
  text: string;
}

export interface Message {
  event: 'opened' | 'reminder' | 'resolved';
  incident: string;
  openedAt: string;
  endedAt?: string;
  runUrl?: string;
}

/** What a person who watches the issues and the webhook has been told. */
export class Channels {
  /** Every state that an issue has been in. */
  readonly history: Alert[] = [];

  constructor(
    private readonly world: World,
    readonly webhook: Received[],
  ) {
    const { api } = world;
    api.onReply = ({ method, path }) => {
      const issue = api.issues.find(({ number }) => path.endsWith(`/issues/${number}`)) ?? api.issues.at(-1);
      if (method !== 'GET' && issue) this.history.push(alertOf(issue));
      return undefined;
    };
  }

  get open(): Alert[] {
    return this.world.api.issues.map(alertOf).filter(({ isOpen }) => isOpen);
  }

  /** The last message of each incident whose end the webhook has not heard of. */
  get unresolved(): Message[] {
    const last = new Map<string, Message>();
    for (const message of this.webhook.map(({ body }): Message => JSON.parse(body))) {
      // Runs overlap, so the end of one incident can arrive after the next has opened. It says nothing of that one.
      const { openedAt = '' } = last.get(message.incident) ?? {};
      const isOfEarlier = message.endedAt !== undefined && message.endedAt < openedAt && message.openedAt < openedAt;
      if (!isOfEarlier) last.set(message.incident, message);
    }
    return [...last.values()].filter(({ event }) => event !== 'resolved');
  }
}

export function alertOf({ number, title, body, state }: Issue): Alert {
  const marker = Buffer.from(body.match(/<!-- holdfast:([\w-]+) -->/)?.[1] ?? '', 'base64url').toString();
  const incident = JSON.parse(marker).incidents[0];
  const { key, choices = [], awaiting, lines, remedies, calmSince = 0, returnedAt = 0 } = incident;
  return {
    key,
    number,
    isOpen: state === 'open',
    isCalm: calmSince > returnedAt,
    sentences: [incident.title, ...lines, ...remedies],
    commands: choices.map(({ command }) => command),
    awaiting,
    text: [title, body, marker].join('\n'),
  };
}
