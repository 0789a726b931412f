import { expect, test } from '@jest/globals';
import { webAddressOf } from '../../src/git/visibility.js';

test.each([
  ['https://x-access-token:hush@git.example/mona/data', 'https://git.example/mona/data'],
  ['git@git.example:mona/data.git', 'https://git.example/mona/data.git'],
  ['ssh://git@git.example:2222/mona/data.git', 'https://git.example/mona/data.git'],
  ['ssh://git.example/mona/data.git', 'https://git.example/mona/data.git'],
  ['../data.git', undefined],
  ['mirrors/data.git', undefined],
  ['/srv/data.git', undefined],
  ['file:///srv/data.git', undefined],
  ['', undefined],
])('the remote %j is on the web at %s', (remote, address) => {
  expect(webAddressOf(remote)).toBe(address);
});
