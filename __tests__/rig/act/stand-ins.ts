import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Bash scripts by action name, such as `actions/cache/restore`. The input `a-b` arrives as `$INPUT_A_B`. */
export type StandIns = Record<string, string>;

export const COMMON_STAND_INS: StandIns = {
  'actions/checkout': readFileSync('__tests__/rig/act/checkout.sh', 'utf8'),
  'actions/setup-node': 'echo "Node $INPUT_NODE_VERSION was asked for."',
  'actions/setup-python': 'echo "Python $INPUT_PYTHON_VERSION was asked for."',
  'actions/cache': `echo "Cache of \${INPUT_PATH:?} under \${INPUT_KEY:?}"`,
  'actions/cache/restore': `echo "Restored \${INPUT_PATH:?} from under \${INPUT_KEY:?}"`,
};

/** Folders that hold a whole action. Each imitates one commit of the real one, so a new pin has to be compared anew. */
export const IMITATIONS: Record<string, string> = {
  'actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3': '__tests__/rig/act/app-token',
};

// A JavaScript action, since a composite one would have to declare each input and output.
const MANIFEST = `name: Stand-in
description: Runs script.sh.
inputs:
  token:
    default: \${{ github.token }}
runs: { using: node24, main: main.cjs }
`;

const MAIN = `const env = { ...process.env };
for (const name of Object.keys(env)) if (name.startsWith('INPUT_')) env[name.replaceAll('-', '_')] = env[name];
const args = ['-eo', 'pipefail', __dirname + '/script.sh'];
process.exitCode = require('node:child_process').spawnSync('bash', args, { env, stdio: 'inherit' }).status ?? 1;
`;

export function writeStandIn(folder: string, script: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'action.yml'), MANIFEST);
  writeFileSync(join(folder, 'main.cjs'), MAIN);
  writeFileSync(join(folder, 'script.sh'), script);
}
