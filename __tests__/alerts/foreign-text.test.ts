import { expect, test } from '@jest/globals';
import { markdown } from '../../src/system/messages/markdown.js';
import { everythingPublished } from '../destinations/delivery/scenarios.js';
import { config } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { webhookIn } from './listeners.js';

test('what a check prints reaches people without its secrets, markup or mentions', async () => {
  const secret = 'tok_9f8e7d6c5b';
  const run = 'echo "Refused $API_KEY, ask @mona"; echo "<img src=x> [a](b) #12 $API_KEY <!--"; exit 1';
  const world = await freshWorld(config({ checks: { login: { type: 'command', run } } }));
  const hook = await webhookIn(world);

  const { summary } = await world.run({ ...hook.inputs, 'secret-env': `API_KEY=${secret}`, run: 'holdfast check' });

  const { title = '', body = '' } = world.api.issues[0] ?? {};
  const [shown = '', marker = ''] = body.split('<!-- holdfast:');
  const remembered = Buffer.from(marker, 'base64url').toString();
  for (const text of [title, shown, remembered, hook.received[0]?.body, everythingPublished(world)]) {
    expect(text).toContain('Refused');
    expect(text).not.toContain(secret);
  }
  for (const text of [shown, summary]) expect(text).toContain('\\<img src=x\\> \\[a\\](b) #\u200B12');
  expect(title + shown.replace(/`[^`]+`/g, '')).not.toContain('@mona');
});

// A link to an issue elsewhere would also leave a note on that issue.
test.each(['https://example.com/a/b/issues/1', 'www.example.com', 'GH-12', '@mona', 'a/b#1'])(
  '%s links to nothing, and is left whole inside code',
  (text) => {
    expect(markdown(text)).not.toContain(text);
    expect(markdown(text).replace(/[\\\u200B]/g, '')).toBe(text);
    expect(markdown(`\`${text}\``)).toBe(`\`${text}\``);
  },
);
