# What a soak run's body does with git.

# A step before Holdfast has no identity, and git by itself would wait for ever on a request that hangs.
git() {
  local date="$(($(date +%s) + SOAK_CLOCK_AHEAD_MS / 1000)) +0000"
  GIT_AUTHOR_DATE=$date GIT_COMMITTER_DATE=$date command git -c user.name=Job -c user.email=job@example.com \
    -c http.lowSpeedLimit=1 -c http.lowSpeedTime=3 "$@"
}

# commit [MESSAGE]
commit() {
  git add --all
  git commit --quiet --allow-empty --message "${1:-Work of run $GITHUB_RUN_ID}"
  tell committed
}

# pull --rebase|--no-rebase
pull() {
  git pull --quiet --no-edit "$1" origin main && return
  if [[ -e .git/rebase-merge || -e .git/MERGE_HEAD ]]; then tell astray; fi
  return 1
}

# rival FILE has somebody else push a row, so that a pull has something to conflict with.
rival() { request GET "$RIVAL/$1"; }

pull_under_stash() {
  tell stashed
  git stash --quiet --include-untracked
  pull --rebase
  git stash pop --quiet
  tell popped
}

leave_branch() {
  tell astray
  tell left
  git checkout --quiet -b experiment
}

collect_garbage() {
  git reflog expire --expire-unreachable=now --all
  git gc --quiet --prune=now
}

# What a job that wiped its folder builds again: everything that it knows of.
rebuild() { git checkout --quiet HEAD -- . ':!.holdfast'; }

# stash_draft [SPELLING]
stash_draft() {
  write drafts
  if [[ $1 ]]; then leak "$1" drafts; fi
  git stash --quiet --include-untracked -- drafts
}

# commit_draft_in_worktree [SPELLING]
commit_draft_in_worktree() (
  git worktree add --quiet -b draft "$RUNNER_TEMP/worktree"
  cd "$RUNNER_TEMP/worktree"
  mkdir drafts
  announce "drafts/$GITHUB_RUN_ID.txt" '' "$own_cell"
  echo "$own_cell" > "drafts/$GITHUB_RUN_ID.txt"
  if [[ $1 ]]; then leak "$1" drafts; fi
  git add drafts
  git commit --quiet --message Draft
  confirm
)
