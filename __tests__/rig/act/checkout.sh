#!/usr/bin/env bash
# Stands in for actions/checkout, over the world's git server. act's own substitute copies a folder and ignores inputs.
set -euo pipefail

folder=$GITHUB_WORKSPACE/${INPUT_PATH:-.}
mkdir -p "$folder"
cd "$folder"
# The real action also empties a folder whose repository it cannot reuse.
find . -mindepth 1 -delete
git init --quiet
git remote add origin "$GITHUB_SERVER_URL/${INPUT_REPOSITORY:-$GITHUB_REPOSITORY}"

credentials=$(mktemp "$RUNNER_TEMP/git-credentials-XXXXXX.config")
basic=$(printf 'x-access-token:%s' "$INPUT_TOKEN" | base64 -w0)
echo "::add-mask::$basic"
git config --file "$credentials" "http.$GITHUB_SERVER_URL/.extraheader" "AUTHORIZATION: basic $basic"
for scope in '' '/worktrees/*' '/modules/'; do
  git config "includeIf.gitdir:$(pwd -P)/.git$scope.path" "$credentials"
done

export GIT_LFS_SKIP_SMUDGE=1
ref=${INPUT_REF:-$GITHUB_REF}
depth=()
if [ "${INPUT_FETCH_DEPTH:-1}" = 0 ]; then
  git fetch --quiet --tags origin
else
  depth=("--depth=${INPUT_FETCH_DEPTH:-1}")
fi

if [[ $ref =~ ^[0-9a-f]{40}$|^refs/(tags|pull)/ ]]; then
  git fetch --quiet --no-tags "${depth[@]}" origin "$ref"
  git checkout --quiet --detach FETCH_HEAD
else
  branch=${ref#refs/heads/}
  # Without a `ref` it is the event's commit, however far the branch has moved since.
  if [ -n "${INPUT_REF:-}" ]; then source=refs/heads/$branch; else source=$GITHUB_SHA; fi
  git fetch --quiet --no-tags "${depth[@]}" origin "+$source:refs/remotes/origin/$branch"
  git checkout --quiet --force -B "$branch" "refs/remotes/origin/$branch"
fi

if [ "${INPUT_LFS:-}" = true ]; then
  git lfs install --local
  GIT_LFS_SKIP_SMUDGE=0 git lfs pull
fi

case ${INPUT_SUBMODULES:-} in
  true) git -c "include.path=$credentials" submodule update --init "${depth[@]}" ;;
  recursive) git -c "include.path=$credentials" submodule update --init --recursive "${depth[@]}" ;;
esac

if [ "${INPUT_PERSIST_CREDENTIALS:-true}" = false ]; then rm "$credentials"; fi
