// Jobs and earlier steps change git's settings for their own ends: to deploy elsewhere, or to fetch private packages. So
// Holdfast does not talk to `origin`, but to a remote of its own that it defines in the environment.

import { isDeepStrictEqual } from 'node:util';
import { machineSettings } from '../system/environment.js';
import { isSameRepository, repositoryOf } from './repository-name.js';

export type Setting = [key: string, value: string];

export const OWN_REMOTE = 'holdfast';

/** Where the remote is and how git signs in there, as they were before the job. It holds credentials. */
export interface Connection {
  root: string;
  /** As it is written in the clone's settings. */
  originUrl: string;
  fetchUrl: string;
  pushUrl: string;
  settings: Setting[];
}

const RELEVANT = /^(url\.|remote\.origin\.|http\.|credential\..*helper$|protocol\..*allow$|core\.sshcommand$)/;

/**
 * `resolve` asks git for origin's address after its rewriting. `serverUrl` is given on a runner, where an origin on that
 * server is known to be right as it is written.
 */
export async function readConnection(
  root: string,
  all: Setting[],
  resolve: (options: string[]) => Promise<string>,
  serverUrl?: string,
): Promise<Connection> {
  const settings = all.filter(([key]) => RELEVANT.test(key));
  const [originUrl = ''] = valuesOf(settings, 'remote.origin.url');
  const isRewritten = originUrl && settings.some(([key]) => key.startsWith('url.') || key === 'remote.origin.pushurl');
  if (!isRewritten) return { root, originUrl, fetchUrl: originUrl, pushUrl: originUrl, settings };
  const [fetching, pushing] = await Promise.all([resolve([]), resolve(['--push'])]);
  const isCertain = serverUrl !== undefined && originUrl.startsWith(`${serverUrl}/`);
  // A rewriting of the whole server to SSH is there for other repositories, whose key this one does not know.
  const fetchUrl = !isCertain || (leadsTo(fetching, originUrl) && fetching.startsWith('http')) ? fetching : originUrl;
  const isChosen = pushing !== fetching && [originUrl, fetchUrl].some((url) => leadsTo(pushing, url, !isCertain));
  return { root, originUrl, fetchUrl, pushUrl: isChosen ? pushing : fetchUrl, settings };
}

/** Defines Holdfast's remote, and overrides what has changed since `connection` was read. `header` is the token's. */
export function connectionSettings(connection: Connection, current: Setting[], header: string[]): Setting[] {
  const { fetchUrl, pushUrl, settings } = connection;
  const copied = settings.filter(([key]) => /^remote\.origin\.(fetch|promisor|partialclonefilter)$/.test(key));
  const changed = changedKeys(connection, current);
  return [
    // Git rewrites an address once, by the longest rule that matches. So no other rule applies to these two.
    [`url.${fetchUrl}.insteadOf`, 'holdfast-fetch:'],
    [`url.${pushUrl}.insteadOf`, 'holdfast-push:'],
    [`remote.${OWN_REMOTE}.url`, 'holdfast-fetch:'],
    [`remote.${OWN_REMOTE}.pushurl`, 'holdfast-push:'],
    ...copied.map(([key, value]): Setting => [key.replace('origin', OWN_REMOTE), value]),
    ...changed.flatMap((key) => asItWas(key, connection, header)),
  ];
}

export function changedKeys({ settings }: Connection, current: Setting[]): string[] {
  const keys = new Set([...settings, ...current].flatMap(([key]) => (RELEVANT.test(key) ? key : [])));
  return [...keys].filter((key) => !isDeepStrictEqual(valuesOf(settings, key), valuesOf(current, key)));
}

/** A setting cannot be unset from the environment. An empty value clears a list, and the rest get git's defaults. */
function asItWas(key: string, { fetchUrl, pushUrl, settings }: Connection, header: string[]): Setting[] {
  const earlier = valuesOf(settings, key).at(-1);
  if (key === 'core.sshcommand') return [[key, earlier ?? 'ssh']];
  if (key.startsWith('protocol.')) return [[key, earlier ?? 'user']];
  if (key.startsWith('credential.'))
    return [['credential.helper', ''], ...settings.filter(([other]) => other.startsWith('credential.'))];
  if (!key.startsWith('http.')) return [];

  const name = key.split('.').at(-1) as string;
  return [...new Set([fetchUrl, pushUrl])].flatMap((url) => {
    const applies = (other: string) =>
      other === `http.${name}` ||
      (other.endsWith(`.${name}`) && `http.${url}/`.startsWith(other.slice(0, -name.length - 1)));
    const values = settings.flatMap(([other, value]) => (applies(other) ? value : []));
    const { https_proxy, http_proxy } = machineSettings();
    const lists: Record<string, string[]> = {
      extraheader: ['', ...values, ...header],
      curloptresolve: ['', ...values],
      proxy: [(url.startsWith('https:') ? https_proxy : http_proxy) ?? '', ...values],
    };
    // The setting for the longest matching address wins.
    return url.startsWith('http')
      ? (lists[name] ?? values).map((value): Setting => [`http.${url}.${name}`, value])
      : [];
  });
}

/** Whether two addresses name one repository. On a person's machine, a host may be an alias from their SSH settings. */
export function leadsTo(url: string, other: string, mayBeAlias = false): boolean {
  const hostOf = (address: string) =>
    /^(?:[\w+]+:\/\/)?(?:[^/@]*@)?(?:ssh\.)?([^/:]*)/.exec(address)?.[1]?.toLowerCase();
  const isAlias = mayBeAlias && !/^(\/|\.|https?:|file:)/.test(url);
  return isSameRepository(repositoryOf(url), repositoryOf(other)) && (isAlias || hostOf(url) === hostOf(other));
}

function valuesOf(settings: Setting[], wanted: string): string[] {
  return settings.flatMap(([key, value]) => (key === wanted ? [value ?? 'true'] : []));
}
