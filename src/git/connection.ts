// Jobs and earlier steps change git's settings, for example to deploy elsewhere or to fetch private packages. So
// Holdfast does not use `origin`. It defines a separate remote through environment variables.

import { isDeepStrictEqual } from 'node:util';
import { machineSettings } from '../system/environment.js';
import { isSameRepository, repositoryOf } from './repository-name.js';

export type Setting = [key: string, value: string];

export const OWN_REMOTE = 'holdfast';

/** The remote's address and git's sign-in settings, as they were before the job. The settings include credentials. */
export interface Connection {
  root: string;
  /** The address as the clone's settings have it, before any `insteadOf` rule. */
  originUrl: string;
  fetchUrl: string;
  pushUrl: string;
  settings: Setting[];
}

const RELEVANT = /^(url\.|remote\.origin\.|http\.|credential\..*helper$|protocol\..*allow$|core\.sshcommand$)/;

/**
 * `resolve` asks git for origin's address after `insteadOf` rules. `serverUrl` is given only on a runner, where an
 * origin on that server is known to be correct as written.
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
  // A rule that rewrites the whole server to SSH is meant for other repositories. Its key cannot open this one.
  const fetchUrl = !isCertain || (leadsTo(fetching, originUrl) && fetching.startsWith('http')) ? fetching : originUrl;
  const isChosen = pushing !== fetching && [originUrl, fetchUrl].some((url) => leadsTo(pushing, url, !isCertain));
  return { root, originUrl, fetchUrl, pushUrl: isChosen ? pushing : fetchUrl, settings };
}

/** Defines Holdfast's remote, and undoes settings that changed since `connection` was read. `header` has the token. */
export function connectionSettings(connection: Connection, current: Setting[], header: string[]): Setting[] {
  const { fetchUrl, pushUrl, settings } = connection;
  const copied = settings.filter(([key]) => /^remote\.origin\.(fetch|promisor|partialclonefilter)$/.test(key));
  const changed = changedKeys(connection, current);
  return [
    // Git rewrites an address only once, so no other `insteadOf` rule applies to these two addresses.
    [`url.${fetchUrl}.insteadOf`, 'holdfast-fetch:'],
    [`url.${pushUrl}.insteadOf`, 'holdfast-push:'],
    [`remote.${OWN_REMOTE}.url`, 'holdfast-fetch:'],
    [`remote.${OWN_REMOTE}.pushurl`, 'holdfast-push:'],
    ...copied.map(([key, value]): Setting => [key.replace('origin', OWN_REMOTE), value]),
    ...changed.flatMap((key) => restoreSetting(key, connection, header)),
  ];
}

export function changedKeys({ settings }: Connection, current: Setting[]): string[] {
  const keys = new Set([...settings, ...current].flatMap(([key]) => (RELEVANT.test(key) ? key : [])));
  return [...keys].filter((key) => !isDeepStrictEqual(valuesOf(settings, key), valuesOf(current, key)));
}

/**
 * The environment can override a setting but cannot unset it. So a list is cleared with an empty value, and any other
 * setting gets git's default.
 */
function restoreSetting(key: string, { fetchUrl, pushUrl, settings }: Connection, header: string[]): Setting[] {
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
    // Git uses the setting with the longest matching address, so the full address overrides all others.
    return url.startsWith('http')
      ? (lists[name] ?? values).map((value): Setting => [`http.${url}.${name}`, value])
      : [];
  });
}

/** Whether two addresses name the same repository. On a laptop, a host may be an alias from the user's SSH settings. */
export function leadsTo(url: string, other: string, mayBeAlias = false): boolean {
  const hostOf = (address: string) =>
    /^(?:[\w+]+:\/\/)?(?:[^/@]*@)?(?:ssh\.)?([^/:]*)/.exec(address)?.[1]?.toLowerCase();
  const isAlias = mayBeAlias && !/^(\/|\.|https?:|file:)/.test(url);
  return isSameRepository(repositoryOf(url), repositoryOf(other)) && (isAlias || hostOf(url) === hostOf(other));
}

function valuesOf(settings: Setting[], wanted: string): string[] {
  return settings.flatMap(([key, value]) => (key === wanted ? [value ?? 'true'] : []));
}
