import { markdown, shortened } from '../system/messages/index.js';
import type { Incident } from './incident.js';

export interface ChatFormat {
  maxLength: number;
  prose: (text: string) => string;
  code: (text: string) => string;
}

export const DISCORD: ChatFormat = { maxLength: 2000, prose: markdown, code: (text) => text };
export const SLACK: ChatFormat = {
  maxLength: 4000,
  prose: forSlack,
  code: (text) => withoutBroadcasts(withEntities(text)),
};

export type Parts = Pick<Incident, 'lines' | 'log' | 'remedies' | 'choices' | 'runUrl' | 'formUrl'>;

/** Fits an alert into one chat message. The evidence is cut before the advice is, and a command is never cut. */
export function compose(heading: string, parts: Parts, { maxLength: room, prose, code }: ChatFormat): string {
  const { lines, log = [], remedies, choices = [], runUrl, formUrl } = parts;
  const block = (text: string) => `\n\`\`\`\n${code(text).replace(/`(?=``)/g, '`\u200B')}\n\`\`\``;
  const links = (runUrl ? `\n<${runUrl}>` : '') + (formUrl ? `\nAdmin form: <${formUrl}>` : '');
  const advice = remedies.slice(0, 2).map((remedy) => `\nTo do: ${prose(remedy)}`);
  const offers = choices.map(({ label, command }) => `\n${prose(label)}:${block(command)}`);
  const offered = longestThatFits(offers, room / 3, (count) => offers.slice(0, count).join(''));
  const more = offered === offers.join('') ? '' : "\nThe run's summary has more commands.";
  const toDo = shortened(advice.join(''), room / 4) + offered + more + links;
  const printed = longestThatFits(log, (room - toDo.length) / 2, (count) => block(log.slice(-count).join('\n')));
  const account = [heading, ...lines.map((line) => `• ${line}`)].map(prose).join('\n');
  return shortened(account, room - toDo.length - printed.length) + printed + toDo;
}

function longestThatFits(items: unknown[], room: number, textOf: (count: number) => string): string {
  return items.map((_item, index) => textOf(index + 1)).findLast((text) => text.length <= room) ?? '';
}

/** Slack needs only `&`, `<` and `>` escaped. Services that copy its format also notify an @name outside code. */
function forSlack(text: string): string {
  return withEntities(text)
    .split(/(`[^`\n]+`)/)
    .map((part, index) => (index % 2 ? withoutBroadcasts(part) : part.replaceAll('@', '@\u200B')))
    .join('');
}

function withEntities(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function withoutBroadcasts(text: string): string {
  return text.replace(/@(?=(channel|here|all|everyone)\b)/gi, '@\u200B');
}
