import { sign } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { input, request } from './request.mjs';

const { GITHUB_REPOSITORY: repository, GITHUB_OUTPUT, GITHUB_STATE } = process.env;
const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');

const iat = Math.floor(Date.now() / 1000) - 30;
const claims = `${encode({ alg: 'RS256', typ: 'JWT' })}.${encode({ iat, exp: iat + 600, iss: input('client-id') })}`;
const asApp = `bearer ${claims}.${sign('sha256', Buffer.from(claims), input('private-key')).toString('base64url')}`;

const { id, app_slug: slug } = await request('GET', `/repos/${repository}/installation`, asApp);
const repositories = [repository.split('/')[1]];
const { token } = await request('POST', `/app/installations/${id}/access_tokens`, asApp, { repositories });

process.stdout.write(`::add-mask::${token}\n`);
appendFileSync(GITHUB_OUTPUT, `token=${token}\ninstallation-id=${id}\napp-slug=${slug}\n`);
appendFileSync(GITHUB_STATE, `token=${token}\n`);
