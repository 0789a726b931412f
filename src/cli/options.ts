import { Option } from 'commander';
import type { Context } from '../config/context.js';

export interface JsonOption {
  json?: boolean;
}

export type CommandCode = (context: Context, ...args: never[]) => unknown;

/** Makes a command's action. Its code is loaded when it is called, so that a job's `holdfast stage` stays quick. */
export type LazyAction = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, CommandCode>>,
  name: Name,
) => (...args: unknown[]) => Promise<void>;

export function jobsBranchOption(): Option {
  return new Option('--branch <name>', 'the branch that the jobs write (default: the one checked out)');
}

export function dataBranchOption(): Option {
  return new Option('--data-branch <name>', "the job's data branch, if it has one");
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...calls: string[]): string {
  return `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  holdfast ${call}`).join('\n')}`;
}
