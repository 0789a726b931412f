import { describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { choose, issueStates } from '../alerts/listeners.js';
import type { World } from '../rig/world.js';
import { drain, renamed, renameQueue } from './renamed-queue.js';
import { CONFIG, freshQueue, jsonl } from './scenarios.js';

test('a queue that is renamed and renamed back repeats nothing that it sent in between', async () => {
  const { world, platform } = await renamed();
  await choose(world, /under a new name/);
  await drain(world, 'toots');

  renameQueue(world, 'toots', 'posts');
  await drain(world);
  await choose(world, /under a new name/);
  await drain(world);

  expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({
    posts: ['a', 'b', 'c'],
    issues: ['closed', 'closed'],
  });
});

describe('a queue whose name has gone', () => {
  const configure = ({ remote }: World, queues: Record<string, object>, files = {}) => {
    const settings = parse(remote.read(CONFIG) ?? '');
    const {
      posts: { send },
    } = settings.queues;
    const entries = Object.entries(queues).map(([name, more]) => [name, { send, file: `${name}.jsonl`, ...more }]);
    remote.commit({ [CONFIG]: stringify({ queues: Object.fromEntries(entries) }), ...files });
  };

  test('is asked about by each half, if it was split', async () => {
    const { world, platform, job } = await freshQueue(['a', 'b']);
    await drain(world);
    configure(world, { news: {}, tips: {} }, { 'news.jsonl': jsonl(['a', 'c']), 'tips.jsonl': jsonl(['b', 'd']) });
    await world.run({ run: 'holdfast queue rename posts news; holdfast queue drain news; holdfast queue drain tips' });
    expect(platform.posts).toEqual(['a', 'b', 'c']);

    await choose(world, /tips is posts/);
    await drain(world, 'tips');

    expect(platform.posts).toEqual(['a', 'b', 'c', 'd']);
    expect(await job.cli(['queue', 'separate', 'posts', 'tips'])).toMatchObject({ code: 2 });
  });

  test('is known although a spreadsheet has saved its ids too', async () => {
    const { world, platform } = await freshQueue(['0012', '2026-07-14']);
    await drain(world);
    configure(world, { toots: {} }, { 'toots.jsonl': jsonl(['12', '7/14/2026']) });

    await drain(world, 'toots');

    expect({ sent: platform.posts.length, issues: issueStates(world) }).toEqual({ sent: 2, issues: ['open'] });
  });

  test('fails the drain if only the job has its rows', async () => {
    const { world, platform } = await freshQueue(['a']);
    await drain(world);
    configure(world, { toots: {} }, { 'toots.jsonl': '' });

    await world.run({ run: `echo '{"id":"a"}' > toots.jsonl; holdfast queue drain toots`, paths: 'README.md' });

    expect(platform.posts).toEqual(['a']);
    expect(world.api.issues).toMatchObject([{ body: expect.stringContaining('holdfast queue rename posts toots') }]);
  });

  test('is offered to the newcomer of its `dedupe-group`', async () => {
    const group = { 'dedupe-group': 'people' };
    const { world, platform } = await freshQueue(['ann'], { queue: group });
    await drain(world);
    configure(world, { hello: group, survey: group }, { 'hello.jsonl': '', 'survey.jsonl': jsonl(['ann']) });
    await drain(world, 'survey');

    await choose(world, /hello is posts/);
    await drain(world, 'survey');

    expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({ posts: ['ann'], issues: ['closed'] });
  });

  test('is not asked about once the name is back', async () => {
    const { world } = await freshQueue(['a']);
    await drain(world);
    renameQueue(world, 'posts', 'toots');
    await drain(world, 'toots');
    renameQueue(world, 'toots', 'posts');

    await drain(world);

    expect(issueStates(world)).toEqual(['closed']);
  });
});

test('a queue that has run beside another is not taken for it when that is removed', async () => {
  const { world, platform } = await freshQueue(['a', 'b'], { others: { mirror: ['a'] } });
  await world.run({ run: 'holdfast queue drain posts; holdfast queue drain mirror' });
  renameQueue(world, 'posts');
  world.remote.commit({ 'mirror.jsonl': jsonl(['a', 'b']) });

  await drain(world, 'mirror');

  expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({ posts: ['a', 'b', 'a', 'b'], issues: [] });
});

test('the doubt of a queue that has been removed can still be settled', async () => {
  const { world, platform } = await freshQueue(['a']);
  platform.treat = () => 'drop';
  await drain(world);
  renameQueue(world, 'posts');

  expect(await choose(world, /went out/)).toMatchObject({ code: 0 });
  expect(issueStates(world)).toEqual(['closed']);
});

const draft = (text: string) => `---\napproved: true\n---\n${text}\n`;
const DRAFTS = { file: 'drafts/*.md' };
const days = (...ids: string[]) => ({ 'days.csv': `id,text\n${ids.map((id, n) => `${id},Day ${n}\n`).join('')}` });
const greeting = (id: string) => ({ 'posts.jsonl': jsonl([{ id, text: 'Welcome aboard' }]) });
const articles = jsonl([
  { slug: 'one', url: 'https://a.example/1' },
  { slug: 'two', url: 'https://a.example/2' },
]);

describe('a row whose id changes', () => {
  test.each<[string, object, Record<string, string>, Record<string, string | null>]>([
    [
      'a renamed draft',
      DRAFTS,
      { 'drafts/lauch.md': draft('We are live') },
      { 'drafts/lauch.md': null, 'drafts/2026-news.md': draft('We are live') },
    ],
    [
      'a draft whose name and text are corrected',
      DRAFTS,
      { 'drafts/lauch.md': draft('We lauch today') },
      { 'drafts/lauch.md': null, 'drafts/launch.md': draft('We launch today') },
    ],
    [
      'dates that a spreadsheet saved',
      { file: 'days.csv' },
      days('2026-07-08', '2026-07-14'),
      days('7/8/2026', '7/14/2026'),
    ],
    [
      'a corrected id whose time is saved anew',
      { 'not-before': 'at', file: 'days.csv' },
      { 'days.csv': 'id,at,text\n1.10,2026-01-01 08:00,We are live\n' },
      { 'days.csv': 'id,at,text\n1.1,2026-01-01T08:00:00,We are live\n' },
    ],
    ['a number that pandas saved', {}, { 'posts.jsonl': jsonl(['12']) }, { 'posts.jsonl': jsonl(['12.0']) }],
    [
      'a corrected id',
      {},
      { 'posts.jsonl': jsonl([{ id: 'x', text: 'We are live' }]) },
      { 'posts.jsonl': jsonl([{ id: 'y', text: 'We are live' }]) },
    ],
  ])('is held, and is not sent if it is the same: %s', async (_name, settings, files, changes) => {
    const { world, platform } = await freshQueue([], { queue: settings, files });
    await drain(world);
    const sent = [...platform.posts];
    world.remote.commit(changes);

    await drain(world);
    expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({ posts: sent, issues: ['open'] });
    await choose(world, /the same row/);
    await drain(world);

    expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({ posts: sent, issues: ['closed'] });
  });

  test('is held when `id` names another field, and sent if a person says that it is new', async () => {
    const { world, platform } = await freshQueue([], { queue: { id: 'slug' }, files: { 'posts.jsonl': articles } });
    await drain(world);
    world.remote.commit({
      [CONFIG]: world.remote.read(CONFIG)?.replace('id: slug', 'id: url') ?? '',
      'posts.jsonl': articles.replaceAll('}', ',"added":true}'),
    });

    await drain(world);
    expect(platform.posts).toEqual(['one', 'two']);
    await choose(world, /all new/);
    await drain(world);

    expect(platform.posts).toEqual(['one', 'two', 'https://a.example/1', 'https://a.example/2']);
  });

  test.each<[string, object, Record<string, string>, Record<string, string | null>, string[]]>([
    [
      "tomorrow's draft",
      DRAFTS,
      { 'drafts/day-1.md': draft('Today is day 1') },
      { 'drafts/day-1.md': null, 'drafts/day-2.md': draft('Today is day 2') },
      ['day-1', 'day-2'],
    ],
    [
      'the day whose numbers are swapped',
      { file: 'days.csv' },
      days('7/8/2026'),
      days('7/8/2026', '8/7/2026'),
      ['7/8/2026', '8/7/2026'],
    ],
    [
      'the next person to get the same greeting',
      {},
      { 'posts.jsonl': jsonl(['ann', 'bob'].map((id) => ({ id, text: 'Welcome aboard' }))) },
      { 'posts.jsonl': jsonl([{ id: 'cat', text: 'Welcome aboard' }]) },
      ['ann', 'bob', 'cat'],
    ],
    ...[
      ['@ann', '@bob'],
      ['hello-2026-07-14', 'hello-2026-07-15'],
      ['1926-07-14', '2026-07-14'],
    ].map((ids) => [`the same text for ${ids[1]}`, {}, greeting(ids[0]), greeting(ids[1]), ids]),
    [
      'the next draft from one template',
      DRAFTS,
      { 'drafts/welcome-anna.md': draft('Please welcome Anna to the team') },
      { 'drafts/welcome-anna.md': null, 'drafts/welcome-nina.md': draft('Please welcome Nina to the team') },
      ['welcome-anna', 'welcome-nina'],
    ],
    ...[
      ['2026-07', '2026-07-01'],
      ['novel-12', 'november-12'],
      ['1.13.10', '13.1.10'],
    ].map((ids) => [`${ids[1]} beside ${ids[0]}`, { file: 'days.csv' }, days(ids[0]), days(...ids), ids]),
  ])('is not confused with %s', async (_name, settings, files, changes, posts) => {
    const { world, platform } = await freshQueue([], { queue: settings, files });
    await drain(world);
    world.remote.commit(changes);

    await drain(world);

    expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({ posts, issues: [] });
  });
});

test('a job that writes one text for each new id sends them all', async () => {
  const { world, platform } = await freshQueue([]);

  for (const id of ['ann', 'bob'])
    await world.run({ run: `echo '{"id":"${id}","text":"Welcome aboard"}' > posts.jsonl; holdfast queue drain posts` });

  expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({ posts: ['ann', 'bob'], issues: [] });
});

test('a held row alerts although it has left the file, until its old id is back', async () => {
  const { world } = await freshQueue(['12']);
  await drain(world);
  world.remote.commit({ 'posts.jsonl': jsonl(['12.0']) });

  await world.run({ run: 'holdfast queue drain posts; : > posts.jsonl' });
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('no longer in the file') }]);
  world.remote.commit({ 'posts.jsonl': jsonl(['12']) });
  await drain(world);

  expect(issueStates(world)).toEqual(['closed']);
});

test('a held row keeps its place in a strict queue', async () => {
  const { world, platform } = await freshQueue(['1'], { queue: { order: 'strict' } });
  await drain(world);
  world.remote.commit({ 'posts.jsonl': jsonl(['1.0', '2']) });

  await drain(world);

  expect(platform.posts).toEqual(['1']);
});

test('a draft is held at its second renaming too', async () => {
  const text = draft('We are live');
  const { world, platform } = await freshQueue([], { queue: DRAFTS, files: { 'drafts/one.md': text } });
  await drain(world);

  for (const [from, to] of [
    ['one', 'launch'],
    ['launch', 'opening'],
  ]) {
    world.remote.commit({ [`drafts/${from}.md`]: null, [`drafts/${to}.md`]: text });
    await drain(world);
    await choose(world, /the same row/);
  }

  expect(platform.posts).toEqual(['one']);
});

test('an address or a handle has no letter case, and any other id has', async () => {
  const { world, platform } = await freshQueue(['Mona@Example.com', '@Octo', '@octo', 'dQw4'], {
    queue: { 'dedupe-group': 'people' },
    others: { survey: ['mona@example.com', '@OCTO', 'dqw4'] },
  });

  await world.run({ run: 'holdfast queue drain posts; holdfast queue drain survey' });

  expect(platform.posts).toEqual(['Mona@Example.com', '@Octo', 'dQw4', 'dqw4']);
});
