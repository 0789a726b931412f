// After docs.joinmastodon.org/methods and, where that is silent, the source of mastodon/mastodon.
import { randomBytes } from 'node:crypto';
import { type FrontDoor, startFrontDoor } from './front-door.js';
import type { Reply } from './http.js';
import { type Params, page, paramsOf } from './mastodon-request.js';
import { type Account, countedLength, render } from './mastodon-text.js';
import type { Received } from './serve.js';
import type { World } from './world.js';

export interface Status
  extends Record<'id' | 'created_at' | 'visibility' | 'spoiler_text' | 'url' | 'content', string> {
  in_reply_to_id: string | null;
  mentions: Account[];
  /** What was sent, and under which `Idempotency-Key`. Neither is in a status that the API returns. */
  text: string;
  key?: string;
}

export interface Mastodon extends FrontDoor {
  token: string;
  account: Account;
  /** Oldest first. */
  statuses: Status[];
  /** How long an `Idempotency-Key` is remembered: an hour, unless a test shortens it. */
  keyLifetimeMs: number;
  /** Makes `alice` or `alice@example.com` someone who can be mentioned. */
  addAccount(acct: string): Account;
}

const refuse = (status: number, error: string): Reply => ({ status, body: { error } });
const isPost = ({ method, path }: Received) => method === 'POST' && path === '/api/v1/statuses';

// config/initializers/rack_attack.rb: the time has microseconds, and there is no Retry-After.
function tooMany(until: number): Reply {
  const reset = new Date(until).toISOString().replace('Z', '000Z');
  const headers = { 'X-RateLimit-Limit': '300', 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': reset };
  return { ...refuse(429, 'Too many requests'), headers };
}

export async function startMastodon(world: World): Promise<Mastodon> {
  const statuses: Status[] = [];
  const accounts: Account[] = [];
  const entity = ({ text, key, ...shown }: Status) => ({ ...shown, account: mastodon.account });

  function addAccount(acct: string): Account {
    const [username = '', domain] = acct.split('@');
    const url = `${domain ? `https://${domain}` : door.url}/@${username}`;
    const account = { id: `10900000000000000${accounts.length + 1}`, username, acct, url };
    accounts.push(account);
    return account;
  }

  function create(
    { status = '', spoiler_text = '', visibility = 'public', in_reply_to_id }: Params,
    key?: string,
  ): Reply {
    if (in_reply_to_id && !statuses.some(({ id }) => id === in_reply_to_id)) {
      return refuse(404, 'The post you are trying to reply to does not appear to exist.');
    }
    // app/services/post_status_service.rb: the key alone decides, whatever the text, and a refusal does not use it up.
    const earlier = key && statuses.findLast((each) => each.key === key);
    if (earlier && Date.now() - Date.parse(earlier.created_at) < mastodon.keyLifetimeMs)
      return { body: entity(earlier) };
    const text = status.trim();
    const invalid = (reason: string) => refuse(422, `Validation failed: ${reason}`);
    if (!text) return invalid("Text can't be blank");
    if (countedLength(`${spoiler_text}${text}`) > 500) return invalid('Text character limit of 500 exceeded');
    if (!/^(public|unlisted|private|direct)$/.test(visibility))
      return invalid('Visibility is not included in the list');
    // As the real ids are, it is too large for a JavaScript number.
    const id = String((BigInt(Date.now()) << 16n) + BigInt(statuses.length));
    const place = { id, url: `${mastodon.account.url}/${id}`, in_reply_to_id: in_reply_to_id || null };
    const kept = {
      ...place,
      ...render(text, door.url, accounts),
      created_at: new Date().toISOString(),
      visibility,
      spoiler_text,
      text,
      key,
    };
    statuses.push(kept);
    return { body: entity(kept) };
  }

  async function answer(request: Received): Promise<Reply> {
    const { method, path, query, headers } = request;
    const signedIn = headers.authorization?.match(/^bearer (.+)$/i)?.[1] === mastodon.token;
    if (!signedIn && (isPost(request) || /\/(verify_credentials|source)$/.test(path))) {
      return refuse(401, 'The access token is invalid');
    }
    if (isPost(request)) {
      const params = await paramsOf(request).catch(() => undefined);
      return params ? create(params, headers['idempotency-key']?.toString()) : refuse(400, 'Bad Request');
    }
    if (method !== 'GET') return refuse(404, 'Not Found');
    if (path === '/api/v1/accounts/verify_credentials') return { body: mastodon.account };
    // Reading needs no token, so a wrong one is no error: it only hides what is not public.
    const visible = statuses.filter(({ visibility }) => signedIn || ['public', 'unlisted'].includes(visibility));
    if (path === `/api/v1/accounts/${mastodon.account.id}/statuses`) return { body: page(visible, query).map(entity) };
    const [, id, source] = path.match(/^\/api\/v1\/statuses\/(\d+)(\/source)?$/) ?? [];
    const found = visible.find((each) => each.id === id);
    if (!found) return refuse(404, 'Record not found');
    return { body: source ? { id, text: found.text, spoiler_text: found.spoiler_text } : entity(found) };
  }

  const door = await startFrontDoor(world, { isPost, published: () => statuses.length, tooMany, answer });
  const token = randomBytes(32).toString('base64url');
  const mastodon: Mastodon = Object.assign(door, {
    token,
    account: addAccount('bot'),
    statuses,
    keyLifetimeMs: 3_600_000,
    addAccount,
  });
  return mastodon;
}
