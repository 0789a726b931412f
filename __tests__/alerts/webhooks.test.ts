import { expect, test } from '@jest/globals';
import type { Incident } from '../../src/alerts/incident.js';
import { WebhookChannel } from '../../src/alerts/webhook-channel.js';
import { type Handler, type Received, serve } from '../rig/serve.js';
import { OPEN } from './incidents.js';

const DISCORD = '/api/webhooks/1/token';
const SLACK = '/services/T0/B0/token';
const RUN = 'http://github.localhost/acme/data/actions/runs/7';
const LONG = { lines: Array(30).fill('<🏺> '.repeat(100)), remedies: ['Do this.'], runUrl: RUN };

async function tell(path: string, incident: Partial<Incident>, handler?: Handler) {
  const server = await serve(handler);
  await new WebhookChannel(server.url + path, 'acme/data').tell({ ...OPEN, ...incident }, 2).finally(server.close);
  const { body, query } = server.received.at(-1) as Received;
  return { payload: JSON.parse(body), query, requests: server.received.length };
}

test('Discord gets at most 2,000 characters, with the remedy and the run, and may mention nobody', async () => {
  const { payload, query } = await tell(DISCORD, { ...LONG, title: '@everyone [x](y)' });

  expect(payload.content.length).toBeLessThanOrEqual(2000);
  expect(payload.content).toContain('@\u200Beveryone \\[x\\](y)');
  expect(payload.content).toContain('…\nTo do: Do this.');
  expect(payload.content).toContain(RUN);
  expect(payload.allowed_mentions).toEqual({ parse: [] });
  expect(query).toEqual({ wait: 'true' });
});

test('Slack gets at most 4,000 characters, in which only the run is a link and nothing is a mention', async () => {
  const { payload } = await tell(SLACK, { ...LONG, title: '<!channel> @here `@channel` <@U1> <x|y>' });

  expect(payload.text.length).toBeLessThanOrEqual(4000);
  expect(payload.text.match(/<.*?>|@\w+/g)).toEqual([`<${RUN}>`]);
});

test('any other address gets plain fields', async () => {
  const { payload } = await tell('/hook', { lines: ['<a>'], remedies: ['Do this.'], runUrl: RUN });

  expect(payload).toMatchObject({
    v: 1,
    event: 'opened',
    repository: 'acme/data',
    incident: 'lag',
    title: 'It is late.',
    evidence: ['<a>'],
    remedies: ['Do this.'],
    runUrl: RUN,
  });
});

test.each([DISCORD, SLACK])('a command that names a handle can be pasted from %s', async (path) => {
  const command = '`holdfast queue resolve dms @mona --as sent`';

  const { payload } = await tell(path, { lines: [command] });

  expect(payload.content ?? payload.text).toContain(command);
});

test.each([
  [DISCORD, 2000],
  [SLACK, 4000],
])('%s gets the cause, the last line printed, whole commands and the form, within its limit', async (path, most) => {
  const choices = Array.from({ length: 90 }, (_none, n) => ({
    label: `Row ${n}`,
    command: `holdfast ${n} 'a  \`b\`'`,
  }));
  const log = [...Array(50).fill('```'.repeat(30)), 'KeyError'];

  const { payload } = await tell(path, { ...LONG, choices, log, formUrl: `${RUN}/form` });

  const text: string = payload.content ?? payload.text;
  const commands = text.match(/^holdfast .*/gm) ?? [];
  expect(text.length).toBeLessThanOrEqual(most);
  expect(commands).toEqual(choices.slice(0, Math.max(3, commands.length)).map(({ command }) => command));
  expect(text).toMatch(/It is late.*\nKeyError\n```.*has more.*\/form>$/s);
  expect(text.match(/```/g)).toHaveLength(2 * commands.length + 2);
});

test('a short rate limit is waited out, and a long one is left to the next run', async () => {
  const limit = (seconds: number) => ({ status: 429, body: { retry_after: seconds } });
  const replies = [limit(0.05)];

  expect(await tell(DISCORD, {}, () => replies.shift())).toMatchObject({ requests: 2 });
  await expect(tell(DISCORD, {}, () => limit(300))).rejects.toThrow('429');
});

test('a webhook that missed the opening gets the detail with the ending', async () => {
  const ended = { lines: ['It was this.'], endedAt: 2 };

  expect((await tell(SLACK, { ...ended, owed: ['webhook'] })).payload.text).toContain('It was this.');
  expect((await tell(SLACK, { ...ended, notifiedAt: 1 })).payload.text).not.toContain('It was this.');
});
