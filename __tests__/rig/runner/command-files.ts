import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Env } from '../environment.js';

const NAMES = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'] as const;
type Name = (typeof NAMES)[number];

/** The files through which one step talks to the runner. */
export class CommandFiles {
  readonly env: Env = {};
  readonly #dir: string;

  constructor(parent: string) {
    this.#dir = mkdtempSync(join(parent, 'commands-'));
    for (const name of NAMES) {
      this.env[name] = join(this.#dir, name);
      writeFileSync(join(this.#dir, name), '');
    }
  }

  text(name: Name): string {
    const file = join(this.#dir, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  pairs(name: Name): Record<string, string> {
    const pairs: Record<string, string> = {};
    const lines = this.text(name).split('\n');
    for (let line = lines.shift(); line !== undefined; line = lines.shift()) {
      if (line === '') continue;
      const [, key, operator, rest = ''] = line.match(/^(.+?)(=|<<)(.*)$/s) ?? [];
      const end = operator === '<<' ? lines.indexOf(rest) : 0;
      if (key === undefined || end < 0) throw new Error(`The runner could not parse this line of ${name}: ${line}`);
      pairs[key] =
        operator === '='
          ? rest
          : lines
              .splice(0, end + 1)
              .slice(0, -1)
              .join('\n');
    }
    return pairs;
  }

  /** Applies what the step exported for the steps after it. */
  exportTo(env: Env): void {
    const { NODE_OPTIONS: _, ...exported } = this.pairs('GITHUB_ENV');
    Object.assign(env, exported);
    for (const folder of this.text('GITHUB_PATH').split('\n')) if (folder) env.PATH = folder + delimiter + env.PATH;
  }
}
