// Guesses at unregistered credentials from their position and shape. A job can print megabytes without a space, so no
// pattern here may scan a long run of characters twice. Nor may a pattern use an open count such as `{16,}`, for which
// V8 takes stack space for each character.

const AUTHORIZATION = /(\b(?:Bearer|Basic) (?=\S{0,200}\d)|\b(?:authorization|cookie|x-api-key)["']?: {0,9})\S.{7}.*/gi;
const ASSIGNMENT =
  /((?:token|secret|passw(?:or)?d|api[_-]?key)["']?(?:=|: ?(?=["']|\S{0,200}\d))["']?)[^\s"',;&]{4}[^\s"',;&]*/gi;
const PEM_BLOCK = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[^-]+/g;

/** Matches the token prefixes of well-known services, JSON web tokens, and Bluesky's app passwords. */
const KNOWN_SHAPE =
  /^(gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk[-_]|[rp]k_live_|npm_|hf_|pypi-|AKIA|ASIA|AIza|eyJ)[\w-]{12}|^([a-z2-7]{4}-){3}[a-z2-7]{4}$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** Masks text that looks like a credential, or is in a credential's place in a URL, a header or an assignment. */
export function withoutCredentials(text: string): string {
  return text
    .replace(/[^\s'"`]+/g, withoutUserOrQuery)
    .replace(AUTHORIZATION, '$1***')
    .replace(ASSIGNMENT, '$1***')
    .replace(PEM_BLOCK, '$1 *** ')
    .replace(/[\w+/-]{40}[\w+/-]*/g, (run) => (isBase64(run) ? '***' : run))
    .replace(/[\w+-]{16}[\w+-]*/g, (word) =>
      KNOWN_SHAPE.test(word) || UUID.test(word) || isRandom(word) ? '***' : word,
    );
}

/** Also drops the path of each URL, because a path may hold a key that only the runner knows to be secret. */
export function withHostsOnly(text: string): string {
  return withoutCredentials(text).replace(/(:\/\/[^\s/]+|\*\*\*)\/\S*?(?=[.,:)'"`]*(\s|$))/g, '$1');
}

function withoutUserOrQuery(word: string): string {
  const bare = word.replace(/:\/\/[^/]*@/g, '://');
  const end = bare.search(/[?#]./);
  if (end < 0) return bare;
  const [address, query] = [bare.slice(0, end), bare.slice(end)];
  const isUrl = /:\/\/|\*\*\*/.test(address) || (address.includes('/') && query[0] === '?' && query.includes('='));
  return isUrl ? address : bare;
}

/** Base64 is judged as one run, because its slashes would cut it into words that are each too short to judge. */
function isBase64(run: string): boolean {
  return !/[_-]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run) && isRandom(run);
}

/** Random text switches between small letters, capitals and digits about twice as often as a camel-case name. */
function isRandom(word: string): boolean {
  const changes = word.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  const hasMixedRun = word
    .split(/[^A-Za-z\d]/)
    .some((run) => run.length >= 16 && /\d[A-Za-z]+\d/.test(run.slice(0, 200)));
  return hasMixedRun || changes >= word.length / 4;
}
