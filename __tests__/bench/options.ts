import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Inputs } from '../rig/runner/manifest.js';

export interface Options {
  sections: string[];
  rounds: number;
  /** Another action's folder, to be measured in Holdfast's place. */
  actionDir?: string;
  inputs: Inputs;
}

const OPEN_TO_ANY_ACTION = ['steps', 'scale', 'contention'];

export function readOptions(sections: string[]): Options {
  try {
    return parse(sections);
  } catch (error) {
    console.error((error as Error).message);
    console.error(
      `Usage: npm run bench -- [${sections.join('|')}]… [--rounds N] [--action FOLDER] [--with KEY=VALUE]…`,
    );
    process.exit(2);
  }
}

function parse(sections: string[]): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: 'string' }, action: { type: 'string' }, with: { type: 'string', multiple: true } },
  });
  const actionDir = values.action && resolve(process.env.INIT_CWD ?? '.', values.action);
  if (actionDir && !existsSync(join(actionDir, 'action.yml'))) throw new Error(`${actionDir} has no action.yml.`);
  const offered = actionDir ? OPEN_TO_ANY_ACTION : sections;
  const unknown = positionals.find((name) => !offered.includes(name));
  if (unknown) throw new Error(`${unknown} is not one of ${offered.join(', ')}.`);
  const rounds = Number(values.rounds ?? 7);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number above zero.');
  const usual = actionDir ? ['steps'] : sections;
  const inputs = Object.fromEntries((values.with ?? []).map(keyAndValue));
  return { sections: positionals.length > 0 ? positionals : usual, rounds, actionDir, inputs };
}

function keyAndValue(text: string): [string, string] {
  const at = text.indexOf('=');
  if (at < 1) throw new Error(`--with takes KEY=VALUE, not ${text}.`);
  return [text.slice(0, at), text.slice(at + 1)];
}
