import { networkTimeoutMs, request } from '../system/http/request.js';

/** The remote's web address without credentials. Undefined if the remote is a local folder. */
export function webAddressOf(remoteUrl: string): string | undefined {
  if (/^https?:\/\//.test(remoteUrl)) return remoteUrl.replace(/\/\/[^/]*@/, '//');
  const [, host, path] =
    /^(?!file:)(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]{2,})(?::\d+\/|:|(?<=\/\/.*)\/)(.*)/.exec(remoteUrl) ?? [];
  return host && `https://${host}/${path}`;
}

/** Whether anyone can clone the repository. A repository that does not answer counts as private. */
export async function isOpenToAll(webAddress: string): Promise<boolean> {
  const signal = AbortSignal.timeout(networkTimeoutMs());
  const reply = await request(`${webAddress}/info/refs?service=git-upload-pack`, { signal }).catch(() => undefined);
  await reply?.body?.cancel();
  return reply?.ok === true && reply.headers.get('content-type') === 'application/x-git-upload-pack-advertisement';
}
