import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { startBluesky } from './bluesky.js';
import { freshWorld } from './fresh.js';
import { startMastodon } from './mastodon.js';

async function call(url: string, token: string, body?: object, extra = {}) {
  const json = !(body instanceof URLSearchParams);
  const headers = { authorization: `Bearer ${token}`, ...(json && { 'content-type': 'application/json' }), ...extra };
  const response = await fetch(url, {
    headers,
    ...(body && { method: 'POST', body: json ? JSON.stringify(body) : body }),
  });
  const text = await response.text();
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: response.status === 502 ? text : JSON.parse(text),
  };
}

async function onMastodon() {
  const site = await startMastodon(await freshWorld());
  const post = (body: object, headers = {}) => call(`${site.url}/api/v1/statuses`, site.token, body, headers);
  const get = async (path: string, token = site.token) => (await call(`${site.url}/api/v1/${path}`, token)).body;
  return { site, post, get };
}

async function onBluesky() {
  const site = await startBluesky(await freshWorld());
  const xrpc = `${site.url}/xrpc/com.atproto`;
  const logIn = (password = site.password) =>
    call(`${xrpc}.server.createSession`, '', { identifier: site.handle, password });
  const { accessJwt, did } = (await logIn()).body;
  const where = { repo: did, collection: 'app.bsky.feed.post', rkey: '3jzfcijpj2z2a' };
  const write = (verb: string, fields = {}, input = {}) => {
    const record = { text: 'Go to this site', createdAt: '1985-04-12T23:20:50.123Z', ...fields };
    return call(`${xrpc}.repo.${verb}Record`, accessJwt, { ...where, record, ...input });
  };
  return { site, logIn, write, get: () => call(`${xrpc}.repo.getRecord?${new URLSearchParams(where)}`, '') };
}

test("Mastodon renders a link as its documentation's example does, and counts it as 23", async () => {
  const { post } = await onMastodon();
  const hidden = '/07/i-lost-my-193000-inheritance-with-one-wrong-digit-on-my-sort-code';
  const link = `https://www.theguardian.com/money/2019/dec${hidden}`;

  expect((await post(new URLSearchParams({ status: `"Lost"\n\n${link}` }))).body.content).toBe(
    `<p>&quot;Lost&quot;</p><p><a href="${link}" rel="nofollow noopener noreferrer" target="_blank">` +
      '<span class="invisible">https://www.</span><span class="ellipsis">theguardian.com/money/2019/dec</span>' +
      `<span class="invisible">${hidden}</span></a></p>`,
  );
  expect((await post({ status: `${'👩‍🚀'.repeat(476)} ${link}` })).status).toBe(200);
  expect((await post({ status: `${'x'.repeat(477)} ${link}` })).status).toBe(422);
  expect((await post({ status: ' ' })).body).toEqual({ error: "Validation failed: Text can't be blank" });
  expect((await post({ status: 'x' }, { authorization: '' })).body).toEqual({ error: 'The access token is invalid' });
  expect((await post({ status: 'x', in_reply_to_id: '1' })).status).toBe(404);
});

test('Mastodon answers a known key with the first status, until it forgets the key', async () => {
  const { site, post } = await onMastodon();
  const key = { 'Idempotency-Key': 'a' };
  site.failNext('bad-gateway');
  site.failNext('accept-and-drop');

  expect((await post({ status: 'lost' }, key)).status).toBe(502);
  await expect(post({ status: 'one' }, key)).rejects.toThrow();
  expect((await post({ status: 'two' }, key)).body.content).toBe('<p>one</p>');
  site.keyLifetimeMs = 0;
  await post({ status: 'three' }, key);
  expect(site.statuses.map(({ text }) => text)).toEqual(['one', 'three']);
});

test('Mastodon lists by pages, newest first, and shows a direct status only to its author', async () => {
  const { site, post, get } = await onMastodon();
  const alice = site.addAccount('alice@example.com');
  for (let i = 0; i < 41; i++) await post({ status: `${i}` });
  const { id } = (await post({ status: '@alice@example.com @nobody', visibility: 'direct' })).body;
  const list = `accounts/${(await get('accounts/verify_credentials')).id}/statuses`;

  const most = await get(`${list}?limit=80`);
  expect([(await get(list)).length, most.length]).toEqual([20, 40]);
  expect(most[0]).toMatchObject({ id, mentions: [alice] });
  expect(await get(`${list}?max_id=${most[39].id}`)).toMatchObject([{ content: '<p>1</p>' }, { content: '<p>0</p>' }]);
  expect((await get(`statuses/${id}/source`)).text).toBe('@alice@example.com @nobody');
  expect(await get(`statuses/${id}`, 'wrong')).toEqual({ error: 'Record not found' });
});

test('a limit lasts until the time that it names, and counts who knocks meanwhile', async () => {
  const { site, post, get } = await onMastodon();
  site.limitAfter(1, 1500);

  expect((await post({ status: 'a' })).status).toBe(200);
  const { status, headers } = await post({ status: 'b' });
  expect(await get('accounts/verify_credentials')).toEqual({ error: 'Too many requests' });
  expect([status, headers['retry-after'], site.ignoredLimit]).toEqual([429, undefined, 1]);
  expect(headers['x-ratelimit-reset']).toMatch(/T[\d:]{8}\.\d{6}Z$/);
  await sleep(Date.parse(String(headers['x-ratelimit-reset'])) - Date.now() + 20);
  expect((await post({ status: 'b' })).status).toBe(200);
});

// The keys and times are from interop-test-files/syntax in bluesky-social/atproto.
test('Bluesky holds a post to its lexicon', async () => {
  const { write } = await onBluesky();
  const link = { $type: 'app.bsky.richtext.facet#link', uri: 'https://example.com' };
  const linked = (feature: object) => ({ facets: [{ index: { byteStart: 6, byteEnd: 15 }, features: [feature] }] });

  for (const rkey of ['3jzfcijpj2z21', '3jzfcijpj2z2', '3jzf-cij-pj2z-2a', 'kjzfcijpj2z2a']) {
    expect((await write('put', {}, { rkey })).body.message).toMatch(/^Invalid record key/);
  }
  const times = ['1985-04-12T23:20:50', '1985-04-12 23:20:50.123Z', '1985-04-12T23:20:50.123-00:00', undefined];
  for (const bad of [
    ...times.map((createdAt) => ({ createdAt })),
    { text: 'x'.repeat(301) },
    linked({ uri: link.uri }),
  ]) {
    expect((await write('put', bad)).body.message).toMatch(/^Invalid app.bsky.feed.post record/);
  }
  expect((await write('put', linked(link), { rkey: 'j222222222222' })).status).toBe(200);
  expect((await write('create', { text: '🇳🇿'.repeat(300) }, { rkey: undefined })).status).toBe(200);
});

test('Bluesky keeps one post under a key', async () => {
  const { site, write, get } = await onBluesky();

  expect(await get()).toMatchObject({ status: 400, body: { error: 'RecordNotFound' } });
  const { uri, cid } = (await write('put', {}, { swapRecord: null })).body;
  expect((await write('create')).status).toBe(500);
  expect((await write('put', {}, { swapRecord: null })).body).toEqual({ uri, cid, validationStatus: 'valid' });
  expect((await write('put', { text: 'Other' }, { swapRecord: null })).body.error).toBe('InvalidSwap');
  await write('put', { text: 'Other' });
  expect([(await get()).body.value.text, site.posts.length]).toEqual(['Other', 1]);
});

test('Bluesky limits writes, and allows 30 logins in five minutes', async () => {
  const { site, logIn, write } = await onBluesky();
  site.limitAfter(0, 60_000);

  const { headers, body } = await write('put');
  expect(body).toEqual({ error: 'RateLimitExceeded', message: 'Rate Limit Exceeded' });
  expect(headers).toMatchObject({ 'retry-after': '60', 'ratelimit-reset': expect.stringMatching(/^\d{10}$/) });
  site.lift();
  for (let i = 1; i < 30; i++) expect((await logIn('wrong')).status).toBe(401);
  expect(await logIn()).toMatchObject({ status: 429, headers: { 'ratelimit-policy': '30;w=300' } });
});
