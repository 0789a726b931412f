import { expect, test } from '@jest/globals';
import { classifyRejection, isTransient, isUnanswered } from '../../src/git/rejection.js';

/** Git pads what the server says, and prints the status of each ref on its other stream. */
function reply(said: string[], status?: string): string {
  const ending = status ? `To http://localhost/acme/data\n!\tabc123:refs/heads/main\t${status}\nDone\n` : '';
  const progress = 'Writing objects:  33% (1/3)\rWriting objects: 100% (3/3), done.\nTotal 3 (delta 0)\n';
  return `${progress}${said.map((line) => `remote: ${line}        \n`).join('')}\n${ending}`;
}

const GH006 = 'error: GH006: Protected branch update failed for refs/heads/main.';
const GH013 = 'error: GH013: Repository rule violations found for refs/heads/main.';
const BY_HOOK = '[remote rejected] (protected branch hook declined)';
const BY_RULE = '[remote rejected] (push declined due to repository rule violations)';
const HTTP_403 = "fatal: unable to access 'http://localhost/acme/data/': The requested URL returned error: 403\n";
const SECRET = reply(
  [GH013, '- GITHUB PUSH PROTECTION', '  - Push cannot contain secrets', ' path: a b:c.txt:12', ' path: .env:1'],
  BY_RULE,
);
const LARGE = reply(
  [
    "error: File big data.db is 101.00 MB; this exceeds GitHub's file size limit of 100.00 MB",
    'error: GH001: Large files detected.',
  ],
  '[remote rejected] (pre-receive hook declined)',
);
const RESTRICTED = reply(
  [
    GH013,
    '- GITHUB PUSH PROTECTION',
    '    - File path is restricted',
    '      Found 2 violations:',
    '',
    '      a b.yml',
    '      c/d',
  ],
  BY_RULE,
);
const NEARLY_LARGE = [
  "warning: File a.db is 51.00 MB; this is larger than GitHub's recommended maximum file size of 50.00 MB",
  'warning: GH001: Large files detected.',
];
const SSH_END = 'fatal: Could not read from remote repository.\n';
const WORKFLOW = reply(
  [],
  '[remote rejected] (refusing to allow a GitHub App to create or update workflow `.github/workflows/a.yml` without `workflows` permission)',
);
const locked = (why: string) =>
  reply([`error: cannot lock ref 'refs/heads/main': ${why}`], '[remote rejected] (failed to update ref)');

test.each([
  ['race', '(fetch first)', reply([], '[rejected] (fetch first)')],
  ['race', '(non-fast-forward)', reply([], '[rejected] (non-fast-forward)')],
  ['race', '(stale info)', reply([], '[rejected] (stale info)')],
  ['race', 'cannot lock ref', locked('is at 1a2b but expected 3c4d')],
  ['race', 'incorrect old value', reply([], '[remote rejected] (incorrect old value provided)')],
  ['name-clash', 'exists; cannot create', locked("'refs/heads/rescue' exists; cannot create 'refs/heads/rescue/1'")],
  ['protected', 'GH006', reply([GH006], BY_HOOK)],
  ['protected', 'GH013', reply([GH013], BY_RULE)],
  ['secret', 'PUSH PROTECTION', SECRET],
  ['signature', 'verified signatures', reply([GH013, '- Commits must have verified signatures.'], BY_RULE)],
  ['signature', 'valid signatures', reply([GH006, 'error: Commits must have valid signatures.'], BY_HOOK)],
  ['too-large', 'file size limit', LARGE],
  ['permission', 'denied to', reply(['Permission to acme/data.git denied to github-actions[bot].']) + HTTP_403],
  ['permission', 'not granted', reply(['Write access to repository not granted.']) + HTTP_403],
  ['permission', 'error: 403', HTTP_403],
  ['workflow-file', 'refusing to allow', WORKFLOW],
  [
    'outage',
    'due to timeout',
    reply([], '[remote rejected] (Unable to determine if workflow can be created or updated due to timeout)'),
  ],
  ['outage', 'commit_refs', reply(['fatal error in commit_refs'], '[remote rejected] (failure)')],
  ['outage', 'Internal Server Error', reply(['Internal Server Error'], '[remote failure]')],
  ['outage', 'failed to report status', reply([], '[remote failure] (remote failed to report status)')],
  ['outage', 'HTTP 500', 'error: RPC failed; HTTP 500 curl 22 The requested URL returned error: 500\n'],
  ['outage', 'hung up', 'fatal: the remote end hung up unexpectedly\n'],
  ['outage', 'no reply', ''],
  ['shallow', 'shallow update', reply([], '[remote rejected] (shallow update not allowed)')],
  ['read-only', 'was archived', reply(['This repository was archived so it is read-only.']) + HTTP_403],
  ['restricted', 'File path is restricted', RESTRICTED],
  ['race', 'cannot lock ref', reply(NEARLY_LARGE) + locked('is at 1a2b but expected 3c4d')],
  [
    'private-email',
    'GH007',
    reply(
      ['error: GH007: Your push would publish a private email address.'],
      '[remote rejected] (push declined due to email privacy restrictions)',
    ),
  ],
  ['ssh-key', 'publickey', `git@localhost: Permission denied (publickey).\n${SSH_END}`],
  ['deploy-key', 'read only', `ERROR: The key you are authenticating with has been marked as read only.\n${SSH_END}`],
  ['lfs-budget', 'LFS budget', 'batch response: This repository exceeded its LFS budget.\n'],
  [
    'outage',
    'Could not resolve host',
    "fatal: unable to access 'http://localhost/': Could not resolve host: localhost\n",
  ],
  [
    'unknown',
    'need a ticket',
    reply(['Commits need a ticket number'], '[remote rejected] (pre-receive hook declined)'),
  ],
  ['unknown', 'HTTP 400', 'error: RPC failed; HTTP 400 curl 22\nfatal: the remote end hung up unexpectedly\n'],
  ['unknown', 'certificate', "fatal: unable to access 'https://localhost/': server certificate verification failed\n"],
  ['credential', 'Authentication failed', "fatal: Authentication failed for 'http://localhost/acme/data/'\n"],
])('%s is told by "%s", which is quoted', (kind, words, text) => {
  const rejection = classifyRejection(text);

  expect(rejection).toMatchObject({ kind, what: expect.stringContaining(words) });
  expect(isTransient(rejection)).toBe(['race', 'outage', 'shallow'].includes(kind));
  expect(isUnanswered(rejection)).toBe(['outage', 'unknown'].includes(kind));
  expect(rejection.remedy.includes('clears by itself')).toBe(kind === 'outage');
});

test('the files that the remote objects to are named', () => {
  expect([SECRET, LARGE, WORKFLOW, RESTRICTED].map((text) => classifyRejection(text).files)).toEqual([
    ['a b:c.txt', '.env'],
    ['big data.db'],
    ['.github/workflows/a.yml'],
    ['a b.yml', 'c/d'],
  ]);
});

test('a password in the address is not quoted', () => {
  const { what } = classifyRejection("fatal: Authentication failed for 'http://bot:hunter22@localhost/acme/data/'");

  expect(what).toContain('http://localhost/acme/data');
});
