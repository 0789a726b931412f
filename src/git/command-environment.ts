import { inheritedEnv } from '../system/environment.js';
import type { Setting } from './connection.js';

export const FIXED_SETTINGS: Setting[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.safecrlf', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['push.gpgSign', 'false'],
  ['push.pushOption', ''],
  ['push.negotiate', 'false'],
  ['i18n.commitEncoding', 'UTF-8'],
  ['i18n.logOutputEncoding', 'UTF-8'],
  ['color.ui', 'false'],
  ['core.useReplaceRefs', 'false'],
];

/** In a container job the checkout belongs to another user, and git refuses it unless it is marked safe. */
export function trust(root: string): Setting {
  return ['safe.directory', root];
}

/**
 * Git must print English, because rejections are recognised by their words. It must not prompt, buffer its answers, or
 * inherit variables that point at another repository.
 */
export function neutralEnv(): NodeJS.ProcessEnv {
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...inherited } = inheritedEnv();
  return { ...inherited, LC_ALL: 'C', GIT_FLUSH: '1', GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'never' };
}

/** Settings are passed as environment variables, so that credentials appear in no file and no process list. */
export function settingsEnv(settings: Setting[]): Record<string, string> {
  const inherited = Number(inheritedEnv().GIT_CONFIG_COUNT ?? 0);
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${inherited + index}`, key],
    [`GIT_CONFIG_VALUE_${inherited + index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(inherited + settings.length) };
}
