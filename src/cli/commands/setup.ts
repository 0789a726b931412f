import { type Context, gitAccess } from '../../config/context.js';
import { findRoot } from '../../git/layout.js';
import { Repository } from '../../git/repository.js';
import { repositoryOf } from '../../git/repository-name.js';
import { apiFor } from '../../github/api.js';
import { SILENCE } from '../../setup/diagnosis.js';
import { doctor as diagnose } from '../../setup/doctor.js';
import { init as writeParts } from '../../setup/init.js';
import { count } from '../../system/messages/index.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';

export async function doctor(context: Context, options: JsonOption): Promise<void> {
  const root = findRoot('.');
  const originUrl = root ? (await Repository.open(root, gitAccess(context))).originUrl : '';
  const api = apiFor(context, originUrl, context.options.token);
  const diagnoses = await diagnose(root ?? '.', api, Date.now(), repositoryOf(originUrl).split('/')[0]);

  const errors = diagnoses.filter(({ level }) => level === 'error').length;
  const blocks = diagnoses.map(
    ({ file, line, level, what, fix }) => `${file}${line ? `:${line}` : ''}: ${level}: ${what}\n  Fix: ${fix}`,
  );
  const tally = `${count(errors, 'error')}, ${count(diagnoses.length - errors, 'warning')}.`;
  const unread = api
    ? ''
    : " The repository's settings were not read: reading them needs GH_TOKEN and an origin on GitHub.";
  printData(options, { diagnoses, settingsRead: Boolean(api) }, () => [...blocks, tally + unread].join('\n\n'));
  if (errors > 0) process.exitCode = 1;
}

export function init(_context: Context, parts: string[], options: JsonOption & { uses?: string }): void {
  const result = writeParts(findRoot('.') ?? '.', parts, options.uses);
  const { written, kept, toAdd } = result;
  const paragraphs = [
    [...written.map((file) => `wrote ${file}`), ...kept.map((file) => `kept  ${file}, which was there already`)].join(
      '\n',
    ),
    toAdd && `Add this to your configuration:\n\n${toAdd}`,
    written.length > 0 &&
      'Commit and push to the default branch, and the schedules start. `holdfast doctor` checks the set-up.',
    written.length > 0 &&
      `${SILENCE} For the monitor, put a healthchecks.io ping URL in the secret HEARTBEAT_URL, which the workflow of \`holdfast init watchdog\` uses.`,
  ];
  printData(options, result, () => paragraphs.filter(Boolean).join('\n\n'));
}
