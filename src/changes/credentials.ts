import { existsSync, realpathSync } from 'node:fs';
import { delimiter, relative } from 'node:path';

/** Sign-in steps write a file, often into the workspace, and name it in one of these. */
const CREDENTIAL_VARIABLES = [
  'AWS_SHARED_CREDENTIALS_FILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'AZURE_CLIENT_CERTIFICATE_PATH',
  'AZURE_FEDERATED_TOKEN_FILE',
  'CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'GOOGLE_GHA_CREDS_PATH',
  'KUBECONFIG',
  'NETRC',
  'NPM_CONFIG_USERCONFIG',
  'PGPASSFILE',
];

/** Each file's path from `root`, with the variable that names it. */
export function credentialFiles(root: string, env: NodeJS.ProcessEnv): Map<string, string> {
  return new Map(
    CREDENTIAL_VARIABLES.flatMap((variable) => {
      const files = env[variable]?.split(delimiter).filter(existsSync) ?? [];
      return files.map((file) => [relative(root, realpathSync(file)), variable] as const);
    }),
  );
}

const SECRET_NAME = /TOKEN|SECRET|PASSW|(?<![A-Z])(PASS|PAT|PIN|AUTH|DSN)(?![A-Z])|KEY$|COOKIE|CREDENTIAL|HOOK/i;
const NEVER_SECRET = /^(GITHUB|RUNNER|HOLDFAST)_|^no_proxy$|PATH$/i;

/** The runner does not say which of a step's variables came from `secrets`. These values could have. */
export function possibleSecrets(env: NodeJS.ProcessEnv, declaredPublic: string[]): string[] {
  return Object.entries(env).flatMap(([name, value = '']) => {
    const isOpaque = value.length >= 16 && !NEVER_SECRET.test(name) && !declaredPublic.includes(name);
    const isPath = value.startsWith('/') && (!SECRET_NAME.test(name) || existsSync(value));
    return !isPath && (isOpaque || (SECRET_NAME.test(name) && value.length >= 4)) ? value : [];
  });
}
