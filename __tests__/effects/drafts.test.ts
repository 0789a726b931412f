import { expect, test } from '@jest/globals';
import { draft, drain, freshDrafts } from './scenarios.js';

test('each file is a row, in the order that people count, and other files are not', async () => {
  const files = {
    'drafts/part-10.md': 'Only text\n',
    'drafts/part-9.MD': draft('title: Nine\nn: 1860000000000000001'),
    'drafts/x.json': '{\n  "text": "JSON"\n}\n',
    'drafts/y.md': draft('id: 007'),
    ...{ 'drafts/._y.md': '\0', 'drafts/photo.png': '\0', 'drafts/old/z.md': 'Old', 'drafts.md': 'About' },
  };
  const { platform, job } = await freshDrafts(files, { file: 'drafts/*' });

  expect((await drain(job)).stderr).not.toContain('warning');

  expect(platform.bodies).toEqual([
    '{"title":"Nine","n":1860000000000000001,"body":"Text","id":"part-9"}\n',
    '{"body":"Only text","id":"part-10"}\n',
    '{"text":"JSON","id":"x"}\n',
    '{"id":"007","body":"Text"}\n',
  ]);
});
