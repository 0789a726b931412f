// The runner does not say which variables came from `secrets`, so they are recognised by their names.
import { existsSync } from 'node:fs';

/** A variable with such a name is a known secret. */
const SECRET_NAME =
  /(TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|COOKIES?|CREDENTIALS?|_(PASS|PWD|PAT|DSN|PEM)|(API|SECRET|PRIVATE|ACCESS|ACCOUNT|SIGNING|ENCRYPTION|DEPLOY|SSH|AUTH|ROLE)_?KEY)(_?\d+)?$/i;
const SECRET_ADDRESS = /(HOOK|HEARTBEAT)(_URL)?$/i;
/** Site generators publish variables with these prefixes on purpose, and a page token is only a position in a list. */
const PUBLIC_NAME = /PUBLIC|PUBLISHABLE|^(VITE|REACT_APP|GATSBY)_|(PAGE|NEXT|SYNC)_?TOKEN/i;
/** These words also occur in harmless names, such as `SORT_KEY` and `MAX_TOKENS`. */
const DOUBTFUL_NAME = /TOKEN|SECRET|PASSW|COOKIE|CREDENTIAL|HOOK|(?<![A-Z])(PASS|PAT|PIN|AUTH|DSN|KEY|PEM)(?![A-Z])/i;
const SET_BY_RUNNER =
  /^GITHUB_(REPOSITORY|WORKFLOW|SHA|REF|JOB|EVENT|ACT|TRIGGERING|(HEAD|BASE)_REF|(SERVER|API|GRAPHQL)_URL)|^(RUNNER|HOLDFAST|INPUT|STATE)_|^GIT_(CONFIG_KEY|AUTHOR|COMMITTER)|^no_proxy$|PATH$/i;
const FROM_SECRETS = /^[ \t]*(\w+):[ \t"']*\$\{\{\s*secrets\.[\w-]+\s*\}\}/gm;
/**
 * Values as in `POSTGRES_PASSWORD: postgres` or `COOKIES: cookies.txt`. Treating them as secrets would keep every file
 * with that word off the branch.
 */
const PLAIN_VALUE = /^[a-z]{1,10}$|^[\w./-]+\.(txt|json|ya?ml|pem)$/i;
/** Tells a key from a user name or an address, which people also keep in `secrets` and which results are full of. */
const HOLDS_KEY = /^[\w+.-]+:\/\/[^/:@]*:[^/@]+@|^(?=.*\d)(?=.*[a-z])[\w+/=:-]{20,}$/i;
/** A line for the admin form. Masking its words would garble the error that quotes them. */
const COMMAND_LINE = /^[`$ ]*(holdfast )?(queue|recover|status|ledger|check|doctor|catch-up) /i;
const LONG_VALUE = 16;

/**
 * Sorts the values of `env` into known and suspected secrets. `declared` is the input `env`, whose values are public.
 * The calling workflow's text decides a doubtful name, as in `OPENAI_KEY: ${{ secrets.OPENAI_KEY }}`.
 */
export function secretVariables(
  env: NodeJS.ProcessEnv,
  declared: Record<string, string>,
  workflow = '',
): Record<'known' | 'suspected', string[]> {
  const fromSecrets = new Set([...workflow.matchAll(FROM_SECRETS)].map(([, name]) => name));
  const publicValues = new Set(Object.values(declared));
  const sorted = { known: [] as string[], suspected: [] as string[] };
  for (const [name, value = ''] of Object.entries({ ...env, ...declared })) {
    if (value.length < 4 || (value.startsWith('/') && existsSync(value))) continue;
    const isNamed = SECRET_NAME.test(name) || (SECRET_ADDRESS.test(name) && value.includes('://'));
    const isDoubtful = DOUBTFUL_NAME.test(name) && !SET_BY_RUNNER.test(name);
    const isLong =
      value.length >= LONG_VALUE && !value.startsWith('/') && !SET_BY_RUNNER.test(name) && !COMMAND_LINE.test(value);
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
