import type { AlertSettings } from '../alerts/alert.js';
import type { Context } from '../config/context.js';
import { addSecret, log } from '../system/messages/index.js';

/** For a command that is a step of its own, with no run to alert for it. */
export function channelsOfStep({ alertWebhook: address }: Context): AlertSettings {
  if (address) addSecret(address);
  const webhook = address && URL.canParse(address) ? address : undefined;
  if (address && !webhook) log.warn('HOLDFAST_ALERT_WEBHOOK is not a URL, so no webhook is told.');
  return { issue: true, webhook };
}
