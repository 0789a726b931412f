import type { AlertSettings } from '../alerts/alert.js';
import type { Context } from '../config/context.js';
import { addSecret, log } from '../system/messages/index.js';

/** The alert channels of a command that runs as a plain workflow step, outside any Holdfast run. */
export function channelsOfStep({ alertWebhook: address }: Context): AlertSettings {
  if (address) addSecret(address);
  const webhook = address && URL.canParse(address) ? address : undefined;
  if (address && !webhook) log.warn('HOLDFAST_ALERT_WEBHOOK is not a URL, so no alert is sent to it.');
  return { issue: true, webhook };
}
