import { shortened } from '../messages/phrases.js';
import type { Trouble } from '../messages/problem.js';

interface Kind extends Trouble {
  pattern: RegExp;
}

/** In order of precedence: one reply can name several rules, and generic words follow specific ones. */
const KINDS = {
  secret: {
    pattern: /PUSH PROTECTION|Push cannot contain secrets/,
    what: 'Push protection found a secret',
    remedy: 'Revoke the secret, and keep it out of the files that the job writes.',
  },
  'too-large': {
    pattern: /GH001|exceeds GitHub's file size limit|pack exceeds maximum allowed size|HTTP 413/,
    what: 'The push is too large for GitHub',
    remedy: 'Split the file, or track it with Git LFS.',
  },
  'workflow-file': {
    pattern: /refusing to allow .* to create or update workflow/,
    what: 'This token may not change workflow files',
    remedy: 'Leave .github/workflows out of `paths`, or check out with a token that has the workflows permission.',
  },
  signature: {
    pattern: /must have (verified|valid) signatures/,
    what: 'The branch takes only signed commits',
    remedy: 'Set up commit.gpgsign in an earlier step, or write to a `branch` that the rule does not cover.',
  },
  protected: {
    pattern: /GH006|GH013|protected branch|repository rule violations|pre-receive hook declined/i,
    what: 'The branch is protected',
    remedy: 'Write to an unprotected `branch`, or check out with an App token or deploy key that may bypass the rule.',
  },
  'read-only': {
    pattern: /repository was archived/,
    what: 'The repository is archived',
    remedy: 'Unarchive it, or turn the schedule off.',
  },
  credential: {
    pattern: /Authentication failed|could not read (Username|Password)|returned error: 401|HTTP 401|Invalid username/,
    what: 'The token was not accepted, and may have expired',
    remedy: "Renew the token. An App's token lasts one hour, so a longer job has to make it after the work.",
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
    pattern: /(?:)/,
    what: 'The remote failed or did not answer',
    remedy: 'This usually clears by itself; see githubstatus.com if it does not.',
  },
} satisfies Record<string, Kind>;

/** `local` is a push that could not be prepared. */
export type RejectionKind = keyof typeof KINDS | 'local';

export interface Rejection extends Trouble {
  kind: RejectionKind;
  /** The paths, or blob ids, that the remote objected to. */
  files: string[];
}

const NAMED_FILE = /File (.+) is [\d.]+ [MG]B; this exceeds|update workflow `(.+?)` without|\bpath: (.+):\d+\s*$/gm;
const CHATTER =
  /^(To |Done$|hint:|error: failed to push)|\d+% \(|objects: \d|^(remote: )?Total \d|^Delta compression|^remote:\s*$/;

/** `reply` is both of git's streams: the status line is on one and GitHub's explanation on the other. */
export function classifyRejection(reply: string): Rejection {
  const [kind, { what, pattern, remedy }] = Object.entries(KINDS).find(([, { pattern }]) => pattern.test(reply)) as [
    RejectionKind,
    Kind,
  ];
  const lines = reply.split(/[\r\n]+/).filter((line) => line.trim() && !CHATTER.test(line));
  const said = (lines.find((line) => pattern.test(line)) ?? 'no reply').replace(
    /^(remote:\s*|error: |fatal: |!\s+\S+\s*)+|\.\s*$/g,
    '',
  );
  const quoted = shortened(said.replace(/\/\/[^/@\s]+@/g, '//').trim(), 200);
  const files = [...reply.matchAll(NAMED_FILE)].map(([, large, workflow, secret]) => `${large ?? workflow ?? secret}`);
  return { kind, what: `${what} (${quoted}).`, remedy, files };
}

/** Whether the same push could succeed a moment later. */
export function isPassing({ kind }: Rejection): boolean {
  return kind === 'race' || kind === 'outage' || kind === 'shallow';
}

/** Whether the push may have landed although no reply said so. */
export function isUnanswered({ kind }: Rejection): boolean {
  return kind === 'outage';
}
