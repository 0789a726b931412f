import { generateKeyPairSync, verify } from 'node:crypto';
import type { Reply } from '../http.js';
import { REPOSITORY, type Site } from '../site.js';
import type { Call } from './api.js';
import { failure, timestamp } from './route.js';

const INSTALLATION = 1;
const PERMISSIONS = { contents: 'write', metadata: 'read', pull_requests: 'write' };

/** As GitHub offers one for download. */
export function newPrivateKey(): string {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
}

/** A GitHub App that is installed on the repository. It gives the site's `appToken` to whoever holds its key. */
export class App {
  readonly clientId = 'Iv23liMadeUpClientId';
  #privateKey?: string;

  constructor(private readonly site: Site) {}

  /** Made when first read, since that is slow. */
  get privateKey(): string {
    this.#privateKey ??= newPrivateKey();
    return this.#privateKey;
  }

  /** Undefined for a call that is not about the App. */
  handle({ method, path, by }: Call, authorization = ''): Reply | undefined {
    switch (`${method} ${path}`) {
      case `GET /repos/${REPOSITORY}/installation`:
        return this.#refuse(authorization) ?? { body: this.#installation() };
      case `POST /app/installations/${INSTALLATION}/access_tokens`:
        return this.#refuse(authorization) ?? { status: 201, body: this.#token() };
      // Only noted, among the calls: the token goes on working.
      case 'DELETE /installation/token':
        return by === 'app' ? { status: 204 } : undefined;
      default:
        return undefined;
    }
  }

  #refuse(authorization: string): Reply | undefined {
    const [header, claims = '', signature = ''] = authorization.replace(/^bearer /i, '').split('.');
    const signed = Buffer.from(`${header}.${claims}`);
    if (!verify('sha256', signed, this.privateKey, Buffer.from(signature, 'base64url')))
      return failure(401, 'A JSON web token could not be decoded');
    const { iss } = JSON.parse(Buffer.from(claims, 'base64url').toString());
    return iss === this.clientId ? undefined : failure(404, 'Integration not found');
  }

  #token() {
    const expiry = timestamp(new Date(Date.now() + 3_600_000));
    return {
      token: this.site.appToken,
      expires_at: expiry,
      permissions: PERMISSIONS,
      repository_selection: 'selected',
    };
  }

  #installation() {
    const { apiUrl, serverUrl } = this.site;
    return {
      id: INSTALLATION,
      account: null,
      app_id: 1,
      app_slug: 'holdfast-app',
      target_id: 1,
      target_type: 'User',
      repository_selection: 'selected',
      permissions: PERMISSIONS,
      events: [],
      single_file_name: null,
      access_tokens_url: `${apiUrl}/app/installations/${INSTALLATION}/access_tokens`,
      repositories_url: `${apiUrl}/installation/repositories`,
      html_url: `${serverUrl}/settings/installations/${INSTALLATION}`,
      created_at: timestamp(),
      updated_at: timestamp(),
      suspended_by: null,
      suspended_at: null,
    };
  }
}
