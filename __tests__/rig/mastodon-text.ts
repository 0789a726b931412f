// The rules are those of mastodon/mastodon: app/validators/status_length_validator.rb and app/lib/text_formatter.rb.
import { htmlEscape } from 'escape-goat';

export interface Account {
  id: string;
  username: string;
  acct: string;
  url: string;
}

// Simpler than the real patterns, which also check a link's top-level domain against a list.
const LINK = /(?<link>https?:\/\/(?:[\w-]+\.)+[a-z]{2,}(?::\d+)?(?:[/?](?:[^\s<>"]*[\w/=#+-])?)?)/;
const MENTION = /(?<![\w/=])@(?<acct>\w+(?:@[\w.-]*\w)?)/;
const HASHTAG = /(?<![\w/)])#(?<tag>\d*[\p{L}_][\p{L}\d_]*)/u;
const TOKEN = new RegExp(`${LINK.source}|${MENTION.source}|${HASHTAG.source}|(?<other>.)`, 'gisu');

const tokens = (text: string) =>
  [...text.matchAll(TOKEN)].map((match) => ({ raw: match[0], ...match.groups }) as Token);
type Token = { raw: string; link?: string; acct?: string; tag?: string };

/** In graphemes. Any link counts as 23, and a mention's domain is free. */
export function countedLength(text: string): number {
  const counted = tokens(text).map(({ raw, link, acct }) => {
    if (link) return 'x'.repeat(23);
    return acct ? `@${acct.split('@')[0]}` : raw;
  });
  return [...new Intl.Segmenter().segment(counted.join(''))].length;
}

function anchor(link: string): string {
  const [, scheme = '', shown = '', hidden = ''] = link.match(/^(https?:\/\/(?:www\.)?)?(.{0,30})(.*)$/) ?? [];
  const span = (name: string, text: string) => `<span class="${name}">${htmlEscape(text)}</span>`;
  const label = span('invisible', scheme) + span(hidden ? 'ellipsis' : '', shown) + span('invisible', hidden);
  return `<a href="${htmlEscape(link)}" rel="nofollow noopener noreferrer" target="_blank">${label}</a>`;
}

/** A mention of an account that is not `known` stays plain text. */
export function render(text: string, origin: string, known: Account[]): { content: string; mentions: Account[] } {
  const mentions = new Set<Account>();
  const pieces = tokens(text).map(({ raw, link, acct, tag }) => {
    if (link) return anchor(link);
    if (tag) return `<a href="${origin}/tags/${tag}" class="mention hashtag" rel="tag">#<span>${tag}</span></a>`;
    const account = known.find((each) => each.acct.toLowerCase() === acct?.toLowerCase());
    if (!account) return htmlEscape(raw);
    mentions.add(account);
    const label = `@<span>${account.username}</span>`;
    return `<span class="h-card"><a href="${account.url}" class="u-url mention">${label}</a></span>`;
  });
  const paragraphs = pieces
    .join('')
    .replace(/\r\n?/g, '\n')
    .split(/\n{2,}/);
  return {
    content: paragraphs.map((each) => `<p>${each.replaceAll('\n', '<br />')}</p>`).join(''),
    mentions: [...mentions],
  };
}
