import { count, mask } from '../../system/messages/index.js';
import type { DescribedFile } from './describe-changes.js';

/** The subjects of a job's commits where it has given none. Only these get a body that says what changed. */
export function defaultMessages(job: string): { update: string; failure: string } {
  return { update: `Update from ${job}`, failure: `Record a failure of ${job}` };
}

/** `files` is how many the commit changes, described or not. */
export function withBody(subject: string, described: DescribedFile[], files: number): string {
  const lines = described.map(({ path, change }) => `${inertPath(path)}: ${change}`);
  const more = lines.length > 0 && files > lines.length ? [`and ${count(files - lines.length, 'more file')}`] : [];
  return [subject, '', ...lines, ...more].join('\n');
}

/** For a name or an id in a commit message, where GitHub would obey `[skip ci]`, `fixes #1` or `@someone`. */
export function inertText(text: string): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const name = mask(text);
  const inert = JSON.stringify(name).replace(/[#@[<&`:\p{Cc}\p{Zl}\p{Zp}]|(?<=\bGH)-(?=\d)/giu, escaped);
  return inert === `"${name}"` ? name : inert;
}

/** Without a dot or a slash, its line would have the form of a trailer, such as Co-authored-by. */
function inertPath(path: string): string {
  const inert = inertText(path);
  return /^"|[./]/.test(inert) ? inert : `"${inert}"`;
}
