// After packages/pds/src/api/com/atproto/repo in bluesky-social/atproto.
import { createHash } from 'node:crypto';
import { checkKey, checkPost } from './bluesky-lexicon.js';
import type { Reply } from './http.js';

const POST = 'app.bsky.feed.post';

export interface Post {
  rkey: string;
  uri: string;
  cid: string;
  value: { text: string; createdAt: string; [field: string]: unknown };
}

export interface Write {
  collection: string;
  rkey?: string;
  record: Post['value'];
  swapRecord?: string | null;
}

export const refuse = (status: number, error: string, message: string): Reply => ({ status, body: { error, message } });
export const invalid = (message: string) => refuse(400, 'InvalidRequest', message);

function base32(value: bigint, length: number): string {
  const digits = [...value.toString(32).padStart(length, '0').slice(-length)];
  return digits.map((digit) => '234567abcdefghijklmnopqrstuvwxyz'[Number.parseInt(digit, 32)]).join('');
}

/** It only looks like a CID, but like one it depends on the content and not on the order of the keys. */
function cidOf(record: object): string {
  const sorted = JSON.stringify(record, (_, value) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return `bafyrei${base32(BigInt(`0x${createHash('sha256').update(sorted).digest('hex')}`), 52)}`;
}

/** One account's posts. */
export class Repo {
  readonly did = 'did:plc:holdfasttestaccount23456';
  readonly posts: Post[] = [];

  get({ collection, rkey }: Record<string, string>): Reply {
    const uri = `at://${this.did}/${collection}/${rkey}`;
    const post = this.posts.find((each) => each.uri === uri);
    if (!post) return refuse(400, 'RecordNotFound', `Could not locate record: ${uri}`);
    return { body: { uri, cid: post.cid, value: post.value } };
  }

  write(verb: 'create' | 'put', { collection, rkey = this.#nextTid(), record, swapRecord }: Write): Reply {
    // A real server would keep it, and no one would see a post.
    if (collection !== POST) return invalid(`This stand-in holds only ${POST}`);
    const value = { $type: POST, ...record };
    if (value.$type !== POST) return invalid(`Invalid $type: expected ${POST}, got ${value.$type}`);
    const [badKey, badPost] = [checkKey(rkey, '$'), checkPost(value, '$.record')];
    if (badKey) return invalid(`Invalid record key for ${POST}: ${badKey}`);
    if (badPost) return invalid(`Invalid ${POST} record: ${badPost}`);

    const [uri, cid] = [`at://${this.did}/${POST}/${rkey}`, cidOf(value)];
    const current = this.posts.find((each) => each.uri === uri);
    // Nothing catches the error that packages/repo/src/mst/mst.ts throws for a key in use.
    if (current && verb === 'create') return refuse(500, 'InternalServerError', 'Internal Server Error');
    // The same record again succeeds without a commit, before `swapRecord` is looked at.
    if (current?.cid === cid) return { body: { uri, cid, validationStatus: 'valid' } };
    if (verb === 'put' && swapRecord !== undefined && swapRecord !== (current?.cid ?? null)) {
      return refuse(400, 'InvalidSwap', `Record was at ${current?.cid ?? null}`);
    }
    if (current) Object.assign(current, { cid, value });
    else this.posts.push({ rkey, uri, cid, value });
    return { body: { uri, cid, commit: { cid: cidOf(this.posts), rev: this.#nextTid() }, validationStatus: 'valid' } };
  }

  #nextTid(): string {
    return base32(BigInt(Date.now() * 1000 + this.posts.length) << 10n, 13);
  }
}
