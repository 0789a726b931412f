// The run, its job and the Holdfast commands inside the job are separate processes. One may learn of a secret while
// another stores text that contains it, so they share their secrets through a file in the run's folder.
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

/** Registers the value of each `::add-mask::` line as a secret, and returns the text without those lines. */
export function obeyMasks(printed: string): string {
  return printed.replace(MASK_COMMAND, (_line, value: string) => {
    shareSecret(value.replace(/%(0D|0A|25)/g, decodeURIComponent));
    return '';
  });
}
