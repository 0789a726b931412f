import { mask, type ProblemDetails, shortened } from '../system/messages/index.js';

interface Kind extends ProblemDetails {
  pattern: RegExp;
}

/** Only failures that are known to be temporary count as an outage. */
const TRANSIENT = [
  '(HTTP|returned error:) (5\\d\\d|408|429)|Internal Server Error|Bad Gateway|Service Unavailable|Server error',
  'commit_refs|\\(failure\\)|\\[remote failure\\]|due to timeout|no answer in|^$',
  '(Could not|Couldn.t) (resolve|connect)|Failed to connect|Network is unreachable|timed out|i/o timeout|no such host',
  'Connection (reset|refused|closed)|Broken pipe|(Recv|Send) failure|Empty reply|transfer closed|not closed cleanly',
  'non-properly terminated|SSL_ERROR_SYSCALL|SSL_read|GnuTLS recv error|in the (pull|push) function|HTTP2 framing|shallow file has changed',
  // Git also prints these words after a 4xx status, which is a refusal and not an outage.
  '(hung up unexpectedly|unexpected disconnect|early EOF|\\bEOF$|expected flush)(?<!(HTTP|error:) 4\\d\\d[^]*)',
];

export const EXEMPT_FROM_REWRITES =
  'Exclude `holdfast/**/*`, and any `head` of your own, from the ruleset that has "Restrict deletions" and "Block force pushes".';

/** The first match wins. A reply can name several rules, so specific patterns come before generic ones. */
const KINDS = {
  secret: {
    pattern: /Push cannot contain secrets|PUSH PROTECTION(?![\s\S]*- File )/,
    what: 'Push protection found a secret',
    remedy: 'Revoke the secret, and keep it out of the files that the job writes.',
  },
  restricted: {
    pattern: /- File .*(restricted|exceed|limit)/,
    what: 'A push ruleset refuses the file',
    remedy: 'Leave the file out of `paths`, or check out with a token that may bypass the ruleset.',
  },
  'too-large': {
    // GitHub also prints GH001 as a warning for any file past 50 MB, so only the error counts.
    pattern: /error: GH001|exceeds GitHub's file size limit|pack exceeds maximum allowed size|HTTP 413/,
    what: 'The push is too large for GitHub',
    remedy: 'Split the file, or track it with Git LFS.',
  },
  'workflow-file': {
    pattern: /refusing to allow .* to create or update workflow/,
    what: 'This token may not change workflow files',
    remedy: 'Leave .github/workflows out of `paths`, or check out with a token that has the workflows permission.',
  },
  signature: {
    // Signing does not help if the rule also requires a pull request. "from unverified commit" is Gitea's wording.
    pattern: /^(?![\s\S]*through a pull request)[\s\S]*(must have (verified|valid) signatures|from unverified commit)/,
    what: 'The branch takes only signed commits',
    remedy:
      'Leave `sign` at auto, so that GitHub signs. With commit.gpgsign, use a key that the committer has added to their account.',
  },
  'no-rewrite': {
    pattern: /Cannot (delete this (protected )?branch|force-push to this (protected )?branch)/,
    what: 'A rule keeps the branch from being deleted or replaced',
    remedy: EXEMPT_FROM_REWRITES,
  },
  protected: {
    pattern: /GH006|GH013|protected branch|repository rule violations/i,
    what: 'The branch is protected',
    remedy:
      'Set `pull-request: true` or `data-branch`, with `paths`. Or push as an App that may bypass the rule, with `app-client-id`.',
  },
  'private-email': {
    pattern: /GH007|email privacy restrictions/,
    what: "The commit would publish its author's private email address",
    remedy: 'Set `author` to a users.noreply.github.com address.',
  },
  'lfs-budget': {
    pattern: /exceeded its LFS budget|over its data quota/,
    what: "The repository's Git LFS budget is spent",
    remedy: "Raise the budget in the owner's billing settings, or stop tracking the job's files with LFS.",
  },
  'deploy-key': {
    pattern: /key .* marked as read.only|denied to deploy key/,
    what: 'The deploy key may not write',
    remedy: 'Add the key again under Settings > Deploy keys, with "Allow write access".',
  },
  'ssh-key': {
    pattern: /Permission denied \(publickey|Host key verification failed/,
    what: 'SSH could not sign in',
    remedy: "Give the job a key that the repository knows, and the server's own key in known_hosts.",
  },
  'read-only': {
    pattern: /repository was archived/,
    what: 'The repository is archived',
    remedy: 'Unarchive the repository, or turn the schedule off.',
  },
  credential: {
    pattern: /Authentication failed|could not read (Username|Password)|returned error: 401|HTTP 401|Invalid username/,
    what: 'The token was not accepted, and may have expired',
    remedy: "Renew the token. An App's token lasts one hour, so a longer job has to create the token after its work.",
  },
  permission: {
    pattern: /Permission to .* denied|Write access .* not granted|returned error: 403|HTTP 403|epository.* not found/,
    what: 'The token lacks permission',
    remedy: 'Give the workflow `permissions: { contents: write }`.',
  },
  'name-clash': {
    pattern: /exists; cannot create|refname conflict/,
    what: 'Another branch is named like a folder of this one',
    remedy: 'Rename that branch.',
  },
  shallow: {
    pattern: /shallow update not allowed/,
    what: 'The remote lacks history that this shallow clone left out',
    remedy: 'Check out with `fetch-depth: 0`.',
  },
  race: {
    pattern: /\((fetch first|non-fast-forward|stale info|incorrect old value provided)\)|cannot lock ref/,
    what: 'Another writer moved the branch',
    remedy: 'Put every writer in one concurrency group, or raise `push-retries`.',
  },
  outage: {
    pattern: new RegExp(TRANSIENT.join('|'), 'i'),
    what: 'The remote failed or did not answer',
    remedy: 'This usually clears by itself; see githubstatus.com if it does not.',
  },
  unknown: {
    pattern: /(?:)/,
    what: 'Git or the remote refused, for a reason that Holdfast does not know',
    remedy: 'Correct the problem that the message names. Until then, every run may be refused in the same way.',
  },
} satisfies Record<string, Kind>;

/** `local` is a push that could not be prepared, `gone` a deleted branch, and `rate-limit` a refusal by the API. */
export type RejectionKind = keyof typeof KINDS | 'local' | 'gone' | 'rate-limit';

export interface Rejection extends ProblemDetails {
  kind: RejectionKind;
  /** The paths, or blob ids, that the remote objected to. */
  files: string[];
  /** True if git saw that the ref had moved before it sent any objects. */
  isUnsent?: true;
}

const NAMED_FILE =
  /File (.+) is [\d.]+ [MG]B; this exceeds|update workflow `(.+?)` without|\bpath: (.+):\d+\s*$|\bblob id: ([0-9a-f]{40,64})/gm;
const CHATTER =
  /^(To |Done$|hint:|error: failed to push)|\d+% \(|objects: \d|^(remote: )?Total \d|^Delta compression|^remote:\s*(error:\s*)?$/;

/** `reply` joins git's stdout, which has the status line, and its stderr, which has GitHub's explanation. */
export function classifyRejection(reply: string): Rejection {
  const lines = reply.split(/[\r\n]+/).filter((line) => line.trim() && !CHATTER.test(line));
  const kinds = Object.entries(KINDS) as [RejectionKind, Kind][];
  const [kind, { what, pattern, remedy }] = kinds.find(([, known]) =>
    known.pattern.test(lines.join('\n')),
  ) as (typeof kinds)[0];
  const telling = kind === 'unknown' ? lines : [lines.find((line) => pattern.test(line)) ?? lines[0] ?? 'no reply'];
  const said = telling
    .map((line) => line.replace(/^(remote:\s*|error: |fatal: |!\s+\S+\s*|- )+|\.?\s*$/g, ''))
    .join('; ');
  const quoted = shortened(mask(said).replace(/\/\/[^/@\s]+@/g, '//'), 300);
  const named = [...reply.matchAll(NAMED_FILE)].map(
    ([, large, workflow, secret, blob]) => `${large ?? workflow ?? secret ?? blob}`,
  );
  // A push ruleset lists the refused files one to a line, marked only by their indentation.
  const violations = lines.flatMap((line) => /^remote: {6,}(?!Found \d+ violation)(\S.*?)\s*$/.exec(line)?.[1] ?? []);
  const files = kind === 'restricted' ? violations : named;
  const isUnsent = kind === 'race' && reply.includes('(stale info)');
  return { kind, what: `${what} (${quoted}).`, remedy, files, ...(isUnsent && { isUnsent }) };
}

/** Whether the same push could succeed a moment later. */
export function isTransient({ kind }: Rejection): boolean {
  return kind === 'race' || kind === 'outage' || kind === 'shallow';
}

/** Whether the push may have landed although no reply said so. */
export function isUnanswered({ kind }: Rejection): boolean {
  return kind === 'outage' || kind === 'unknown';
}
