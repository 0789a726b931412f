// What the stand-ins share. Each is a program that prints what one version of a real agent prints, less the timings and
// statistics. `$STAND_IN_ENDING` names how the run ends, and `$STAND_IN_REPLY` is what the model says.
import { mkdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { parseArgs } from 'node:util';

export const { STAND_IN_ENDING: ending = 'success', STAND_IN_REPLY: reply = 'I wrote the draft.' } = process.env;

export const emit = (event) => writeSync(1, `${JSON.stringify(event)}\n`);
export const warn = (text) => writeSync(2, `${text}\n`);

export function stop(code, text) {
  warn(text);
  process.exit(code);
}

/** A flag is `true` for a switch, `String` for any value, or its list of choices. */
export function readArguments(flags, short, exitCode, args = process.argv.slice(2)) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, takes]) => [
      name,
      { type: takes === true ? 'boolean' : 'string', ...(short[name] && { short: short[name] }) },
    ]),
  );
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    for (const [name, value] of Object.entries(values))
      if (Array.isArray(flags[name]) && !flags[name].includes(value)) throw new Error(`invalid value for --${name}`);
    const prompt = values.prompt ?? positionals[0] ?? readFileSync(0, 'utf8');
    if (!prompt.trim()) throw new Error('no prompt');
    return { ...values, prompt };
  } catch (error) {
    return stop(exitCode, `error: ${error.message}`);
  }
}

/** The draft repeats the prompt, which shows that the prompt arrived. */
export function writeDraft(prompt) {
  mkdirSync('drafts', { recursive: true });
  writeFileSync('drafts/today.md', prompt);
}

export function chosen(endings) {
  return endings[ending] ?? stop(99, `This stand-in has no ending "${ending}".`);
}

export const die = () => process.kill(process.pid, 'SIGKILL');
