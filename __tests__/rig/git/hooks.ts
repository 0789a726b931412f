import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../environment.js';
import type { Rules } from './rules.js';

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
    [ -z "$RULE_NAMES_BLOBS" ] || places=$(printf '%s\n' "$places" | while read -r _ _ commit && read -r _ place; do
      printf '         - blob id: %s\n' "$(git rev-parse "$commit:$(echo "$place" | sed 's/:[0-9]*$//')")"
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
among() { case " $1 " in *" $ref "* | ' all ') ;; *) return 1 ;; esac; }
unsigned() {
  absent "$new" && return 1
  absent "$old" && known=--branches || known=$old
  for commit in $(git rev-list "$new" --not "$known"); do
    git verify-commit "$commit" 2> /dev/null || { echo "$commit"; return 0; }
  done
  return 1
}
violations() {
  among "$1" && printf '%s\\n' '' '- Changes must be made through a pull request.'
  among "$2" && commit=$(unsigned) &&
    printf '%s\\n' '' '- Commits must have verified signatures.' '  Found 1 violation:' '' "  $commit"
}
case $ref in refs/heads/*)
  if [ -n "$RULE_NO_REWRITES" ] && ! absent "$old"; then
    absent "$new" && violate '- Cannot delete this branch'
    git merge-base --is-ancestor "$old" "$new" || violate '- Cannot force-push to this branch'
  fi
  classic=$(violations "$RULE_PROTECT" "$RULE_CLASSIC_SIGNATURES")
  ruleset=$(violations "$RULE_RULESET" "$RULE_SIGNATURES")
  [ -z "$classic" ] || printf '%s\\n' "error: GH006: Protected branch update failed for $ref." "$classic" >&2
  [ -z "$ruleset" ] || violate "$(echo "$ruleset" | sed 1d)"
  [ -z "$classic" ] || refuse 'protected branch hook declined' ;;
refs/tags/*)
  if among "$RULE_TAGS"; then
    absent "$old" && violate '- Cannot create ref due to creations being restricted.'
    absent "$new" && violate '- Cannot delete this tag'
    violate '- Cannot update this protected ref.'
  fi ;;
esac
absent "$new" && exit 0
if [ -n "$RULE_WORKFLOWS" ]; then
  if absent "$old"; then
    old=refs/heads/main
    # A ref with a history of its own has not removed main's workflows.
    case $ref in refs/heads/*) ;; *)
      git merge-base "$old" "$new" > /dev/null 2>&1 || old=$(git hash-object -t tree /dev/null) ;;
    esac
  fi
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
    RULE_SIGNATURES: rules.signatures === true ? 'all' : refs(rules.signatures || []),
    RULE_CLASSIC_SIGNATURES: refs(rules.classicSignatures),
    RULE_TAGS: rules.protectedTags.map((tag) => `refs/tags/${tag}`).join(' '),
    RULE_WORKFLOWS: rules.workflows ? '1' : '',
    RULE_MAX_BYTES: rules.maxFileBytes?.toString(),
    RULE_SECRET: rules.secretPattern,
    RULE_NAMES_BLOBS: rules.namesBlobs ? '1' : '',
    RULE_NO_REWRITES: rules.noRewrites ? '1' : '',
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
