import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/system/messages/finding.js';
import { freshWorld } from '../rig/fresh.js';
import {
  BASE,
  frozen,
  frozenRecords,
  INCIDENTS_REF,
  newer,
  plantIssue,
  plantNote,
  plantRescueBranch,
  RESCUE_BRANCH,
} from './frozen.js';

const REFUSAL = 'was written by a newer Holdfast';

function newerRecords(...kinds: Parameters<typeof frozenRecords>[0][]) {
  const files = kinds.flatMap((kind) => Object.entries(frozenRecords(kind)));
  return Object.fromEntries(files.map(([path, text]) => [path, newer(text)]));
}

test('each check of newer records is an error that names the file, and never ok', async () => {
  const job = await (await freshWorld(newerRecords('ledger', 'effects', 'coverage', 'receipts'))).job();

  const { code, stdout } = await job.cli(['check', '--json']);

  const errors = (JSON.parse(stdout) as Finding[]).filter(({ level }) => level === 'error');
  expect(code).toBe(1);
  expect(errors.map(({ check }) => check)).toEqual([
    'failures:watch',
    'held:once',
    'held:posts',
    'each:stats-jsonl',
    'rescues',
  ]);
  for (const { summary } of errors) expect(summary).toMatch(RegExp(`^\\.holdfast/.+, line 1, ${REFUSAL}`));
});

test('a newer event stops a side effect, whichever key it is about', async () => {
  const world = await freshWorld(newerRecords('effects'));
  const job = await world.job();

  const { code, stderr } = await job.cli(['once', 'fresh', '--', 'touch', 'happened']);

  expect([code, stderr]).toEqual([1, expect.stringContaining(REFUSAL)]);
  expect([job.read('happened'), world.git.pushes]).toEqual([undefined, []]);
});

test('a newer event in the outbox stops a side effect too', async () => {
  const job = await (await freshWorld()).job();
  const waiting = frozen('outbox/1798225301361879-140c6b8e.json').replace('\\"v\\":1', '\\"v\\":2');
  job.write({ '.git/holdfast/outbox/main/1.json': waiting });

  const { code, stderr } = await job.cli(['once', 'fresh', '--', 'touch', 'happened']);

  expect([code, stderr, job.read('happened')]).toEqual([1, expect.stringContaining(REFUSAL), undefined]);
});

test('with newer receipts a rescue is not applied, and the job does not start', async () => {
  const world = await freshWorld({ ...BASE, ...newerRecords('receipts') });
  plantRescueBranch(world);

  const { errors, job } = await world.run({ run: 'touch started' });

  expect(errors.join('\n')).toContain(REFUSAL);
  expect([job.read('started'), world.remote.read('notes.txt')]).toEqual([undefined, 'old\n']);
  expect(world.remote.rescues()).toContain(RESCUE_BRANCH);
});

test('a run lands its work and leaves a newer rescue, ledger and issue as they are', async () => {
  const ledger = newerRecords('ledger');
  const world = await freshWorld({ ...BASE, ...ledger });
  const { remote } = world;
  plantRescueBranch(world);
  const manifest = '.holdfast/rescue/manifest.json';
  remote.commit({ [manifest]: newer(remote.read(manifest, `${RESCUE_BRANCH}^`) ?? '') }, { branch: RESCUE_BRANCH });
  const rescue = remote.commit({ [manifest]: null }, { branch: RESCUE_BRANCH });
  const marker = Buffer.from(newer(frozen('incidents-note.json'))).toString('base64url');
  plantIssue(world, `<!-- holdfast:${marker} -->`);

  const { code, warnings } = await world.run({ run: 'echo mine > mine.txt' });

  expect([code, remote.read('mine.txt'), remote.read('notes.txt')]).toEqual([0, 'mine\n', 'old\n']);
  expect(warnings.join('\n')).toMatch(RegExp(`${RESCUE_BRANCH}.*${REFUSAL}`));
  expect(remote.tip(RESCUE_BRANCH)).toBe(rescue);
  for (const [path, text] of Object.entries(ledger)) expect(remote.read(path)).toBe(text);
  expect(world.api.issues[0]).toMatchObject({ state: 'open', body: `<!-- holdfast:${marker} -->` });
});

test('a healthy run leaves a newer incidents note alone, and ends nothing in it', async () => {
  const world = await freshWorld();
  const webhook = await world.serve();
  const note = newer(frozen('incidents-note.json'));
  plantNote(world, note);

  const { code } = await world.run({ 'alert-webhook': webhook.url });

  expect([code, webhook.received, world.remote.read('note.json', INCIDENTS_REF)]).toEqual([0, [], note]);
});
