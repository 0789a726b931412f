import { count, mask, shortened } from '../../system/messages/index.js';
import type { DescribedFile } from './describe-changes.js';

/** The commit subjects for a job that sets no `message`. Only these commits get a body that lists the changes. */
export function defaultMessages(job: string): { update: string; failure: string } {
  return { update: `Update from ${job}`, failure: `Record a failure of ${job}` };
}

/** `files` counts every file in the commit, including those that `described` leaves out. */
export function withBody(subject: string, described: DescribedFile[], files: number): string {
  const lines = described.map(({ path, change }) => `${inertPath(path)}: ${change}`);
  const more = lines.length > 0 && files > lines.length ? [`and ${count(files - lines.length, 'more file')}`] : [];
  return [subject, '', ...lines, ...more].join('\n');
}

/** Escapes a name for a commit message, where GitHub would act on `[skip ci]`, `fixes #1` or `@someone`. */
export function inertText(text: string): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const name = mask(text);
  const inert = JSON.stringify(name).replace(/[#@[<&`:\p{Cc}\p{Zl}\p{Zp}]|(?<=\bGH)-(?=\d)/giu, escaped);
  return inert === `"${name}"` ? name : inert;
}

/** A subject from a job that is not trusted. The job's name keeps it from passing for one of Holdfast's own. */
export function foreignSubject(job: string, message: string): string {
  const line = shortened(message.trim().split(/[\r\n]/)[0] as string, 200);
  return `${job}: ${/[#@[<&\p{Cc}]|GH-\d|:\/\//iu.test(line) ? inertText(line) : line}`;
}

/** A path with no dot or slash is quoted, or git would read its line as a trailer such as Co-authored-by. */
function inertPath(path: string): string {
  const inert = inertText(path);
  return /^"|[./]/.test(inert) ? inert : `"${inert}"`;
}

/** The start of the message of a commit that brings files from one branch to another. */
export const HANDOVER_SUBJECT = 'Take over the files of';

export function handoverMessage(from: string): string {
  return `${HANDOVER_SUBJECT} ${inertText(from)}`;
}
