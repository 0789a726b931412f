import { split } from 'shlex';
import { didYouMean, shellWord, shortened, UsageError } from '../system/messages/index.js';

const COMMANDS = ['queue', 'recover', 'status', 'ledger', 'check', 'doctor', 'catch-up'];
const LONGEST_LINE = 65_535;
const EXPECTED = `Paste one line from an alert, or give one of ${COMMANDS.join(', ')}.`;

/** Splits a pasted or typed line into arguments for `holdfast`, and throws unless it is an operator's command. */
export function parseAdminLine(line: string): string[] {
  if (line.length > LONGEST_LINE)
    throw new UsageError(`The line is past the limit of ${LONGEST_LINE} characters.`, EXPECTED);
  const all = wordsOf(line);
  const [typed, ...rest] = all.slice(all[0]?.toLowerCase() === 'holdfast' ? 1 : 0);
  if (!typed) throw new UsageError('The line has no command.', EXPECTED);
  // A phone's keyboard capitalises the first word, and joins two hyphens into a dash.
  const command = typed.toLowerCase();
  const words = rest.map((word) => word.replace(/^[—–](?=[a-z][a-z-]+$)/, '--'));
  if (!COMMANDS.includes(command)) {
    const what = `${JSON.stringify(shortened(typed, 80))} is not an operator's command.`;
    throw new UsageError(what, didYouMean(command, COMMANDS, EXPECTED));
  }
  if (command === 'queue' && words.find((word) => !word.startsWith('-')) === 'drain')
    throw new UsageError(
      "A drain sends rows, so only the queue's own workflow may run it.",
      'Run that workflow instead.',
    );
  // A shell operator or a second command would be taken for row ids, and recorded permanently.
  const isSecond = (word: string, index: number) => word === 'holdfast' && COMMANDS.includes(words[index + 1] ?? '');
  if (words.some((word, index) => /^\d?[;&|<>]+$/.test(word) || isSecond(word, index)))
    throw new UsageError(
      'The line has more than one command, or a redirection.',
      'The line is not run by a shell. Give one command.',
    );
  return [command, ...words];
}

function wordsOf(line: string): string[] {
  const bare = line
    .trim()
    .replace(/^`(.*)`$/s, '$1')
    .replace(/^\$ /, '');
  const curled = /(?<=^| )(?:“([^“”]*)”|‘([^‘’]*)’)(?= |$)/g;
  try {
    // Phones type curly quotes for plain ones. If the line has plain quotes too, the curly ones are part of a value.
    return split(/['"]/.test(bare) ? bare : bare.replace(curled, (_all, one, other) => shellWord(one ?? other)));
  } catch {
    throw new UsageError('The line ends inside a quote, or with a backslash.', 'Copy the whole line.');
  }
}
