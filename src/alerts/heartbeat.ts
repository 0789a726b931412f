import { createHash } from 'node:crypto';
import { log, mask, messageOf } from '../system/messages/index.js';
import { post } from './post.js';

/** Sends healthchecks.io's start or exit-status ping. `run` pairs the two pings, even across main and post steps. */
export async function ping(address: string, run: string, signal: 'start' | number, text = ''): Promise<void> {
  const url = new URL(address);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${signal}`;
  const digest = createHash('sha256').update(run).digest('hex');
  url.searchParams.set('rid', digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5'));
  const send = async () => {
    // healthchecks.io answers 200 even to a ping that it ignores, and gives the reason in brackets.
    const ignored = /^OK \(([a-z ]{1,40})\)/.exec(await post(url, mask(text), 'text/plain'))?.[1];
    if (ignored) throw new Error(`the monitor ignored it: ${ignored}`);
  };
  // A lost ping pages someone, whereas a repeated ping does no harm, so a failed ping is sent once more.
  await send()
    .catch(send)
    .catch((error) => log.warn(`The heartbeat could not be sent (${messageOf(error)}). Check \`heartbeat-url\`.`));
}
