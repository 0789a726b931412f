// The rules are those of bluesky-social/atproto: lexicons/app/bsky/{feed/post,richtext/facet}.json and packages/syntax.

/** Says what is wrong with the value that is `at` a JSON path, if anything is. */
type Check = (value: unknown, at: string) => string | undefined;

const FORMATS = {
  'TID string': /^[2-7a-j][2-7a-z]{12}$/,
  'CID string': /^b[a-z2-7]{58}$/,
  DID: /^did:[a-z]+:[\w.:%-]*[\w.-]$/,
  'at-uri': /^at:\/\/\S+$/,
  uri: /^\w+:(\/\/)?[^\s/]\S*$/,
  language: /^(i|[a-z]{2,3})(-[A-Za-z\d]+)*$/,
  datetime:
    /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?(Z|(?!-00:00)[+-]\d\d:\d\d)$/,
};

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const expected = (type: string, value: unknown, at: string) =>
  `Expected ${type} value type (got ${JSON.stringify(value)}) at ${at}`;
const atMost = (what: string, most: number, size: number, at: string) =>
  size > most ? `${what} too big (maximum ${most}, got ${size}) at ${at}` : undefined;

const string =
  (bytes = Infinity, graphemes = Infinity): Check =>
  (value, at) => {
    if (typeof value !== 'string') return expected('string', value, at);
    return (
      atMost('string', bytes, Buffer.byteLength(value), at) ??
      atMost('grapheme', graphemes, [...new Intl.Segmenter().segment(value)].length, at)
    );
  };

function format(name: keyof typeof FORMATS): Check {
  return (value, at) =>
    string()(value, at) ??
    (FORMATS[name].test(String(value)) ? undefined : `Invalid ${name} (got "${value}") at ${at}`);
}

function array(item: Check, most = Infinity): Check {
  return (value, at) => {
    if (!Array.isArray(value)) return expected('array', value, at);
    return atMost('array', most, value.length, at) ?? value.map((each, i) => item(each, `${at}[${i}]`)).find(Boolean);
  };
}

function object(required: Record<string, Check>, optional: Record<string, Check> = {}): Check {
  return (value, at) => {
    if (!isObject(value)) return expected('object', value, at);
    const missing = Object.keys(required).find((key) => !(key in value));
    if (missing) return `Missing required key "${missing}" at ${at}`;
    const present = Object.entries({ ...required, ...optional }).filter(([key]) => key in value);
    return present.map(([key, check]) => check(value[key], `${at}.${key}`)).find(Boolean);
  };
}

/** Unions are open: a `$type` that is not listed passes. */
function union(members: Record<string, Check>): Check {
  return (value, at) =>
    isObject(value) && typeof value.$type === 'string'
      ? members[value.$type]?.(value, at)
      : expected('$typed', value, at);
}

const offset: Check = (value, at) => {
  if (!Number.isInteger(value)) return expected('integer', value, at);
  return Number(value) < 0 ? `integer too small (minimum 0, got ${value}) at ${at}` : undefined;
};

const feature = union({
  'app.bsky.richtext.facet#link': object({ uri: format('uri') }),
  'app.bsky.richtext.facet#mention': object({ did: format('DID') }),
  'app.bsky.richtext.facet#tag': object({ tag: string(640, 64) }),
});
const strongRef = object({ uri: format('at-uri'), cid: format('CID string') });

export const checkKey = format('TID string');
export const checkPost = object(
  { text: string(3000, 300), createdAt: format('datetime') },
  {
    facets: array(object({ index: object({ byteStart: offset, byteEnd: offset }), features: array(feature) })),
    reply: object({ root: strongRef, parent: strongRef }),
    embed: union({}),
    langs: array(format('language'), 3),
    tags: array(string(640, 64), 8),
  },
);

const write = { repo: string(), collection: string(), record: object({}) };
export const INPUTS: Record<string, Check> = {
  'com.atproto.server.createSession': object({ identifier: string(), password: string() }),
  'com.atproto.repo.createRecord': object(write, { rkey: string(512) }),
  'com.atproto.repo.putRecord': object({ ...write, rkey: string(512) }),
  'com.atproto.repo.getRecord': object({ repo: string(), collection: string(), rkey: string() }),
};
