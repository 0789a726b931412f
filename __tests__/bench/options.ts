import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Inputs } from '../rig/runner/manifest.js';

export interface Options {
  sections: string[];
  rounds: number;
  /** Another action's folder, to be measured in Holdfast's place. */
  actionDir?: string;
  /** Another checkout of Holdfast, to be measured in turn with this checkout. */
  againstDir?: string;
  inputs: Inputs;
}

const OPEN_TO_ANY_ACTION = ['steps', 'scale', 'contention'];

export function readOptions(sections: string[]): Options {
  try {
    return parse(sections);
  } catch (error) {
    console.error((error as Error).message);
    console.error(
      `Usage: npm run bench -- [${sections.join('|')}]… [--rounds N] [--against FOLDER] [--action FOLDER] [--with KEY=VALUE]…`,
    );
    process.exit(2);
  }
}

function parse(sections: string[]): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string' },
      against: { type: 'string' },
      action: { type: 'string' },
      with: { type: 'string', multiple: true },
    },
  });
  const actionDir = values.action && actionFolder(values.action);
  const againstDir = values.against && actionFolder(values.against);
  const hasOtherAction = Boolean(actionDir || againstDir);
  const offered = hasOtherAction ? OPEN_TO_ANY_ACTION : sections;
  const unknown = positionals.find((name) => !offered.includes(name));
  if (unknown) throw new Error(`${unknown} is not one of ${offered.join(', ')}.`);
  const rounds = Number(values.rounds ?? 7);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number above zero.');
  const byDefault = hasOtherAction ? ['steps'] : sections;
  const inputs = Object.fromEntries((values.with ?? []).map(keyAndValue));
  return { sections: positionals.length > 0 ? positionals : byDefault, rounds, actionDir, againstDir, inputs };
}

function actionFolder(path: string): string {
  const folder = resolve(process.env.INIT_CWD ?? '.', path);
  if (!existsSync(join(folder, 'action.yml'))) throw new Error(`${folder} has no action.yml.`);
  return folder;
}

function keyAndValue(text: string): [string, string] {
  const at = text.indexOf('=');
  if (at < 1) throw new Error(`--with takes KEY=VALUE, not ${text}.`);
  return [text.slice(0, at), text.slice(at + 1)];
}
