// A job, the commands inside it and the run around it are separate processes. Any of them may be the one that learns of
// a secret, and any other the one that stores text, so they tell each other through a file in the run's folder.
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { addSecret, followSecrets, secretValues } from '../messages/index.js';

const MASK_COMMAND = /^[ \t]*::add-mask::(.+)(?:\r?\n|$)/gm;

let file: string | undefined;

export function shareSecretsIn(runFolder: string): void {
  const shared = join(runFolder, 'secrets.jsonl');
  let sizeRead = 0;
  file = shared;
  followSecrets(() => {
    try {
      const size = statSync(shared, { throwIfNoEntry: false })?.size ?? 0;
      if (size === sizeRead) return [];
      sizeRead = size;
      return (readFileSync(shared, 'utf8').match(/^".*"$/gm) ?? []).map((line) => JSON.parse(line));
    } catch {
      return [];
    }
  });
}

export function shareSecret(value: string): void {
  if (secretValues().includes(value)) return;
  addSecret(value);
  try {
    if (file) appendFileSync(file, `\n${JSON.stringify(value)}\n`, { mode: 0o600 });
  } catch {
    // The job has removed the folder or filled the disk. This process still masks the value.
  }
}

/** Takes the values of the runner's `::add-mask::` command for secrets, and returns the text without those lines. */
export function obeyMasks(printed: string): string {
  return printed.replace(MASK_COMMAND, (_line, value: string) => {
    shareSecret(value.replace(/%(0D|0A|25)/g, decodeURIComponent));
    return '';
  });
}
