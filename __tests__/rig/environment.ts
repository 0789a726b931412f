import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Site } from './site.js';

/** A variable set to undefined is left out of the child's environment. */
export type Env = Record<string, string | undefined>;

// Detached maintenance would still be writing when the world's folder is removed.
const GIT_CONFIG = `[gc]
  auto = 0
[maintenance]
  auto = false
[receive]
  autogc = false
[init]
  defaultBranch = main
[user]
  useConfigOnly = true
`;

/** Creates `home` and returns an environment that takes nothing from the machine but its PATH. */
export function hermeticEnv(site: Site, home: string, gitConfig = ''): Env {
  const temp = join(home, 'tmp');
  mkdirSync(temp, { recursive: true });
  writeFileSync(join(home, '.gitconfig'), GIT_CONFIG + gitConfig);
  return {
    PATH: [join(site.dir, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: home,
    TMPDIR: temp,
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
    GITHUB_SERVER_URL: site.serverUrl,
    GITHUB_API_URL: site.apiUrl,
    GITHUB_GRAPHQL_URL: `${site.apiUrl}/graphql`,
  };
}
