import { type Command, Option } from 'commander';
import type { Context } from '../config/context.js';

export interface JsonOption {
  json?: boolean;
}

export type CommandCode = (context: Context, ...args: never[]) => unknown;

/** Makes a command's action, which imports its code only when called, so that `holdfast stage` starts quickly. */
export type LazyAction = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, CommandCode>>,
  name: Name,
) => (...args: unknown[]) => Promise<void>;

export const JSON_FLAG = ['--json', 'print the result as JSON'] as const;

export function branchOption(): Option {
  return new Option(
    '--branch <name>',
    'the branch that the job writes (default: the one checked out); side effects off the default branch require it',
  );
}

export function dataBranchOption(): Option {
  return new Option('--data-branch <name>', "the job's data branch, if it has one");
}

/** Adds a command that reads a job's records, and so takes `--branch`, `--data-branch` and `--json`. */
export function commandOnBranch(parent: Command, name: string): Command {
  return parent
    .command(name)
    .addOption(branchOption())
    .addOption(dataBranchOption())
    .option(...JSON_FLAG);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...calls: string[]): string {
  return `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  holdfast ${call}`).join('\n')}`;
}
