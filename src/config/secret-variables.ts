// The runner does not say which of a step's variables came from `secrets`, so their names have to.
import { existsSync } from 'node:fs';

/** A name that says what its value is. Such a variable is a known secret. */
const SECRET_NAME =
  /(TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|COOKIES?|CREDENTIALS?|_(PASS|PWD|PAT|DSN|PEM)|(API|SECRET|PRIVATE|ACCESS|ACCOUNT|SIGNING|ENCRYPTION|DEPLOY|SSH|AUTH|ROLE)_?KEY)(_?\d+)?$/i;
const SECRET_ADDRESS = /(HOOK|HEARTBEAT)(_URL)?$/i;
/** Site generators publish these on purpose, and a page token is a place in a list. */
const PUBLIC_NAME = /PUBLIC|PUBLISHABLE|^(VITE|REACT_APP|GATSBY)_|(PAGE|NEXT|SYNC)_?TOKEN/i;
/** As in `SORT_KEY` and `MAX_TOKENS`, these words also stand in the names of harmless things. */
const DOUBTFUL_NAME = /TOKEN|SECRET|PASSW|COOKIE|CREDENTIAL|HOOK|(?<![A-Z])(PASS|PAT|PIN|AUTH|DSN|KEY|PEM)(?![A-Z])/i;
const RUNNERS_OWN =
  /^GITHUB_(REPOSITORY|WORKFLOW|SHA|REF|JOB|EVENT|ACT|TRIGGERING|(HEAD|BASE)_REF|(SERVER|API|GRAPHQL)_URL)|^(RUNNER|HOLDFAST|INPUT|STATE)_|^GIT_(CONFIG_KEY|AUTHOR|COMMITTER)|^no_proxy$|PATH$/i;
const FROM_SECRETS = /^[ \t]*(\w+):[ \t"']*\$\{\{\s*secrets\.[\w-]+\s*\}\}/gm;
/** As in `POSTGRES_PASSWORD: postgres` and `COOKIES: cookies.txt`, which would withhold every file with that word. */
const PLAIN_VALUE = /^[a-z]{1,10}$|^[\w./-]+\.(txt|json|ya?ml|pem)$/i;
/** People keep handles and addresses in `secrets` too, and their results are full of those. */
const HOLDS_KEY = /^[\w+.-]+:\/\/[^/:@]*:[^/@]+@|^(?=.*\d)(?=.*[a-z])[\w+/=:-]{20,}$/i;
const LONG_VALUE = 16;

export interface SortedVariables {
  known: string[];
  suspected: string[];
}

/**
 * The values of `env` that are secret, and those that may be. `declared` is the input `env`, whose values are public.
 * The text of the calling workflow settles a doubtful name, as in `OPENAI_KEY: ${{ secrets.OPENAI_KEY }}`.
 */
export function secretVariables(
  env: NodeJS.ProcessEnv,
  declared: Record<string, string>,
  workflow = '',
): SortedVariables {
  const fromSecrets = new Set([...workflow.matchAll(FROM_SECRETS)].map(([, name]) => name));
  const publicValues = new Set(Object.values(declared));
  const sorted: SortedVariables = { known: [], suspected: [] };
  for (const [name, value = ''] of Object.entries({ ...env, ...declared })) {
    if (value.length < 4 || (value.startsWith('/') && existsSync(value))) continue;
    const isNamed = SECRET_NAME.test(name) || (SECRET_ADDRESS.test(name) && value.includes('://'));
    const isDoubtful = DOUBTFUL_NAME.test(name) && !RUNNERS_OWN.test(name);
    const isLong = value.length >= LONG_VALUE && !value.startsWith('/') && !RUNNERS_OWN.test(name);
    if (publicValues.has(value) || PUBLIC_NAME.test(name)) {
      if (isNamed || (isDoubtful && isLong)) sorted.suspected.push(value);
    } else if (
      fromSecrets.has(name) ? isNamed || isDoubtful || HOLDS_KEY.test(value) : isNamed && !PLAIN_VALUE.test(value)
    )
      sorted.known.push(value);
    else if (isNamed || isDoubtful || isLong) sorted.suspected.push(value);
  }
  return sorted;
}
