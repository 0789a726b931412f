import { readdirSync, statSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';

const USES = ['--uses', 'acme/holdfast@v1'];
const freshClone = async (files = {}) => (await freshWorld(files)).laptop();

test('by default it writes a scraper, a watchdog and the admin form, which call the given Holdfast, and says what neither can notice', async () => {
  const laptop = await freshClone({ 'docs/index.md': '' });

  const { code, stdout } = await laptop.cli(['init', '--uses', 'acme/fork@release/2'], { cwd: 'docs' });

  expect(code).toBe(0);
  expect(stdout).toContain('outside monitor');
  expect(readdirSync(`${laptop.workspace}/.github/workflows`)).toEqual(['admin.yml', 'scrape.yml', 'watchdog.yml']);
  expect(laptop.read('.github/workflows/watchdog.yml')?.match(/uses: acme.*/g)).toEqual([
    'uses: acme/fork/.github/workflows/run.yml@release/2',
    'uses: acme/fork@release/2',
  ]);
});

test('a later part calls the Holdfast that the workflows do, unless they disagree', async () => {
  const laptop = await freshClone();
  await laptop.cli(['init', 'scrape', '--uses', 'acme/fork@release/2']);

  await laptop.cli(['init', 'post']);
  await laptop.sh('sed -i s,@release/2,@v2, .github/workflows/scrape.yml');
  const { code, stderr } = await laptop.cli(['init', 'watchdog']);

  expect(laptop.read('.github/workflows/post.yml')).toContain('acme/fork/.github/workflows/run.yml@release/2');
  expect([code, stderr]).toEqual([2, expect.stringContaining('call acme/fork@release/2, acme/fork@v2.')]);
});

test('the four parts are the whole template, and the doctor finds nothing in them', async () => {
  const laptop = await freshClone();
  const template = readdirSync('template', { recursive: true, encoding: 'utf8' }).filter(
    (path) => path !== 'README.md' && statSync(`template/${path}`).isFile(),
  );

  const { stdout } = await laptop.cli(['init', 'scrape', 'post', 'agent', 'watchdog', ...USES, '--json']);

  expect(JSON.parse(stdout).written.sort()).toEqual(template.sort());
  expect(await laptop.cli(['doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^0 errors, 0 warnings/),
  });
});

test('it overwrites and hides nothing, and prints the queue that it could not add', async () => {
  const own = { '.github/workflows/post.yml': '# mine\n', '.github/holdfast.yaml': 'writer: ci\n' };
  const laptop = await freshClone(own);

  const { code, stdout } = await laptop.cli(['init', 'post', ...USES]);

  expect(code).toBe(0);
  expect(await laptop.git('status', '--porcelain')).toBe('?? .github/workflows/admin.yml\n?? poster/');
  expect(stdout).toMatch(/kept {2}\.github\/workflows\/post\.yml.*queues:\n {2}posts:/s);
});

test('each part brings its own configuration, and a second adds to one that nobody has edited', async () => {
  const laptop = await freshClone();
  const keysAfter = async (part: string) => {
    await laptop.cli(['init', part, ...USES]);
    return laptop.read('.github/holdfast.yml')?.match(/^[\w-]+(?=:)/gm);
  };

  expect(await keysAfter('watchdog')).toBeUndefined();
  expect(await keysAfter('scrape')).toEqual(['timezone', 'checks']);
  expect(await keysAfter('post')).toEqual(['timezone', 'checks', 'queues', 'skip-checks']);
  expect(await keysAfter('agent')).toEqual(['timezone', 'checks', 'queues', 'budgets', 'skip-checks']);
  expect(laptop.read('.github/holdfast.yml')).toMatch(/^ {2}posts:.*^ {2}drafts:/ms);
  await laptop.sh('rm .github/holdfast.yml');
  expect(await keysAfter('post')).toEqual(['timezone', 'queues', 'skip-checks']);
  await laptop.sh('echo "# Mine" >> .github/holdfast.yml');
  expect(await keysAfter('scrape')).toEqual(['timezone', 'queues', 'skip-checks']);
});

test('a wrong call writes nothing', async () => {
  const laptop = await freshClone();
  const calls = {
    'init scrape': '--uses',
    'init --uses acme/holdfast': 'owner/repo@ref',
    'init --uses OWNER/holdfast@v1': 'owner/repo@ref',
    'init scrape watchdgo --uses acme/holdfast@v1': 'Did you mean `watchdog`?',
  };

  for (const [call, words] of Object.entries(calls))
    expect(await laptop.cli(call.split(' '))).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect(await laptop.git('status', '--porcelain')).toBe('');
});
