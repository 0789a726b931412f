import { createHash } from 'node:crypto';

/**
 * The page's only script. A page that stopped being published would stay green, and only the reader's clock can tell.
 * A day is four runs of the template's watchdog.
 */
export const AGE_SCRIPT = `
const time = document.querySelector('time');
const hours = Math.max(0, Math.floor((Date.now() - Date.parse(time.dateTime)) / 3600000));
const age = hours < 1 ? 'under an hour' : hours < 2 ? 'an hour' : hours < 48 ? hours + ' hours' : Math.floor(hours / 24) + ' days';
time.append(', ' + age + ' ago');
if (hours >= 24) {
  document.querySelector('header svg').remove();
  document.getElementById('stale').hidden = false;
}
`;

/** For the page's content security policy, which lets nothing else run. */
export const AGE_SCRIPT_HASH = `sha256-${createHash('sha256').update(AGE_SCRIPT).digest('base64')}`;
