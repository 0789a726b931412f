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

const SECRET_NAME = /TOKEN|SECRET|PASSW|PASSPHRASE|API_?KEY|COOKIE|CREDENTIAL|HOOK/i;
/** As in `SORT_KEY`, these are also the names of harmless things. */
const DOUBTFUL_NAME = /(?<![A-Z])(PASS|PAT|PIN|AUTH|DSN|KEY|PEM)(?![A-Z])|_PWD/i;
const RUNNERS_OWN =
  /^GITHUB_(REPOSITORY|WORKFLOW|SHA|REF|JOB|EVENT|ACT|TRIGGERING|(HEAD|BASE)_REF|(SERVER|API|GRAPHQL)_URL)|^(RUNNER|HOLDFAST)_|^no_proxy$|PATH$/i;

/** The runner does not say which of a step's variables came from `secrets`. These values could have. */
export function possibleSecrets(env: NodeJS.ProcessEnv, declaredPublic: string[]): string[] {
  return Object.entries(env).flatMap(([name, value = '']) => {
    const isDeclared = declaredPublic.includes(name);
    const isNamed = SECRET_NAME.test(name) || (DOUBTFUL_NAME.test(name) && (!isDeclared || value.length >= 16));
    if (isNamed) return value.length >= 4 && !(value.startsWith('/') && existsSync(value)) ? value : [];
    return value.length >= 16 && !value.startsWith('/') && !isDeclared && !RUNNERS_OWN.test(name) ? value : [];
  });
}
