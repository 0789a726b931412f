import type { Issue } from '../rig/rest/issues.js';
import type { Received } from '../rig/serve.js';
import type { World } from '../rig/world.js';

/** An alert issue, by what it shows and what its hidden comment stores. */
export interface Alert {
  key: string;
  isOpen: boolean;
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

function alertOf({ title, body, state }: Issue): Alert {
  const marker = Buffer.from(body.match(/<!-- holdfast:([\w-]+) -->/)?.[1] ?? '', 'base64url').toString();
  const { key, choices = [], awaiting } = JSON.parse(marker).incidents[0];
  return {
    key,
    isOpen: state === 'open',
    commands: choices.map(({ command }) => command),
    awaiting,
    text: [title, body, marker].join('\n'),
  };
}
