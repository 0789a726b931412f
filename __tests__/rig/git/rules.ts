import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../environment.js';

export interface Rules {
  /** Branches under classic protection (GH006). */
  protect: string[];
  /** Branches under a ruleset (GH013). */
  ruleset: string[];
  signatures: boolean;
  readOnly: boolean;
  archived: boolean;
  maxFileBytes?: number;
  /** An extended regular expression, as for `git grep -E`. */
  secretPattern?: string;
  /** A file that a push ruleset lets nobody change. */
  restrictedPath?: string;
  workflows: boolean;
}

const PRELUDE = String.raw`#!/bin/sh
refuse() {
  printf '%s %s\n' "$ref" "$1" >> "$RULE_REASONS"
  shift
  printf '%s\n' "$@" >&2
  exit 1
}
violate() {
  refuse 'push declined due to repository rule violations' \
    "error: GH013: Repository rule violations found for $ref." '' "$@" ''
}
absent() { case $1 in *[!0]*) return 1 ;; esac; }
`;

// Content rules decline the whole push, before its objects leave quarantine.
const PRE_RECEIVE = String.raw`${PRELUDE}
while read -r old new ref; do
  case $ref in refs/heads/*) ;; *) continue ;; esac
  absent "$new" && continue
  if [ -n "$RULE_MAX_BYTES" ]; then
    large=$(git rev-list --objects "$new" --not --branches |
      git cat-file --batch-check='%(objecttype) %(objectsize) %(rest)' |
      awk -v limit="$RULE_MAX_BYTES" -v owner="GitHub's" '$1 == "blob" && $2 > limit + 0 {
        size = $2 / 1048576
        sub(/^blob [0-9]+ /, "")
        printf "error: File %s is %.2f MB; this exceeds %s file size limit of 100.00 MB\n", $0, size, owner
      }')
    [ -z "$large" ] || refuse 'pre-receive hook declined' "$large" \
      'error: GH001: Large files detected. You may want to try Git Large File Storage - https://git-lfs.github.com.'
  fi
  if [ -n "$RULE_PATH" ] && [ -n "$(git rev-list "$new" --not --branches -- "$RULE_PATH")" ]; then
    violate '- GITHUB PUSH PROTECTION' '  —————————————————————————————————————————' \
      '    Resolve the following violations before pushing again' '' \
      '    - File path is restricted' '      Found 1 violation:' '' "      $RULE_PATH"
  fi
  if [ -n "$RULE_SECRET" ]; then
    places=$(for commit in $(git rev-list "$new" --not --branches); do
      git diff-tree -r -z -c --root --no-commit-id --name-only "$commit" |
        xargs -0r git --literal-pathspecs grep -IEnz -e "$RULE_SECRET" "$commit" -- |
        tr '\0' '\t' |
        awk -F '\t' '{ printf "         - commit: %s\n           path: %s:%s\n", substr($1, 1, 40), substr($1, 42), $2 }'
    done)
    [ -z "$places" ] || violate '- GITHUB PUSH PROTECTION' \
      '  —————————————————————————————————————————' \
      '    Resolve the following violations before pushing again' '' \
      '    - Push cannot contain secrets' '' \
      '      —— GitHub Personal Access Token ——————————————————————' \
      '       locations:' "$places"
  fi
done
exit 0
`;

// Branch rules decline one ref and let the rest of the push through.
const UPDATE = `${PRELUDE}
ref=$1 old=$2 new=$3
case $ref in refs/heads/*) ;; *) exit 0 ;; esac
case " $RULE_PROTECT " in *" $ref "*)
  refuse 'protected branch hook declined' "error: GH006: Protected branch update failed for $ref." '' \\
    '- Changes must be made through a pull request.' ;;
esac
case " $RULE_RULESET " in *" $ref "*) violate '- Changes must be made through a pull request.' ;; esac
absent "$new" && exit 0
[ -z "$RULE_SIGNATURES" ] || violate '- Commits must have verified signatures.'
if [ -n "$RULE_WORKFLOWS" ]; then
  absent "$old" && old=refs/heads/main
  path=$(git diff-tree -r --name-only "$old" "$new" -- .github/workflows | head -n 1)
  [ -z "$path" ] ||
    refuse 'refusing to allow a GitHub App to create or update workflow \`'"$path"'\` without \`workflows\` permission'
fi
exit 0
`;

/** The variables that turn the hooks on for one push, or undefined if no rule needs them. */
export function hookEnv(rules: Rules, hooksDir: string, reasonsFile: string): Env | undefined {
  const refs = (branches: string[]) => branches.map((branch) => `refs/heads/${branch}`).join(' ');
  const settings = {
    RULE_PROTECT: refs(rules.protect),
    RULE_RULESET: refs(rules.ruleset),
    RULE_SIGNATURES: rules.signatures ? '1' : '',
    RULE_WORKFLOWS: rules.workflows ? '1' : '',
    RULE_MAX_BYTES: rules.maxFileBytes?.toString(),
    RULE_SECRET: rules.secretPattern,
    RULE_PATH: rules.restrictedPath,
  };
  if (!Object.values(settings).some(Boolean)) return undefined;
  if (!existsSync(hooksDir)) {
    mkdirSync(hooksDir);
    writeFileSync(join(hooksDir, 'pre-receive'), PRE_RECEIVE, { mode: 0o755 });
    writeFileSync(join(hooksDir, 'update'), UPDATE, { mode: 0o755 });
  }
  return {
    ...settings,
    RULE_REASONS: reasonsFile,
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'core.hooksPath',
    GIT_CONFIG_VALUE_0: hooksDir,
  };
}

/** The status line that the hooks chose for each ref they refused. */
export function readReasons(reasonsFile: string): Map<string, string> {
  const lines = existsSync(reasonsFile) ? readFileSync(reasonsFile, 'latin1') : '';
  return new Map([...lines.matchAll(/^([^ ]+) (.*)\n/gm)].map(([, ref = '', reason = '']) => [ref, reason]));
}

export function protects(rules: Rules, branch: string): boolean {
  return rules.signatures || rules.protect.includes(branch) || rules.ruleset.includes(branch);
}
