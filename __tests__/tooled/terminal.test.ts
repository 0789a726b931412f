import { expect, test } from '@jest/globals';
import { freshTerminal } from '../cli/terminal.js';
import { jsonl } from '../effects/scenarios.js';

const FILES = {
  'in.jsonl': jsonl(['a', 'b']),
  '.github/holdfast.yml': 'writer: anywhere\nqueues: { posts: { file: in.jsonl, send: sleep 0.2 } }\n',
};

test.each([
  ['each in.jsonl --out out.jsonl --concurrency 1 -- true', /in\.jsonl █+ 2\/2/, /a: ok.*b: ok.*2 of 2 collected/s],
  ['queue drain posts', /posts █+░+ 1\/2/, /a: sent.*b: sent.*2 sent/s],
])('on a terminal, `%s` shows a bar and keeps its lines', async (command, bar, lines) => {
  const { laptop } = await freshTerminal(FILES);

  const { stdout } = await laptop.sh(`script -qec 'stty cols 80; holdfast ${command}' /dev/null`);

  expect(stdout).toMatch(bar);
  expect(stdout).toMatch(lines);
});
