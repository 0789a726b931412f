# Generated from the root action.yml by `npm run generate`. run.yml needs it, since `$/` cannot name the root.
name: Holdfast
description: Run an unattended job and commit its result. Never lost, never twice, never silent.
branding: { icon: anchor, color: blue }

inputs:
  run:
    description: The job, run by `bash -eo pipefail`. Without it, what earlier steps changed is landed.
  validate:
    description: A command that judges what is about to land, with each changed file's previous version under `$HOLDFAST_BEFORE`. If it fails, the changes are set aside.
  job:
    description: The job's name in the ledger and in alerts. By default, the calling workflow's file name less its extension.
  paths:
    description: Git pathspecs to land, one a line. By default, everything.
  generated:
    description: Pathspecs of files that the job rewrites whole. When both sides changed one, the newer version wins.
  keep-on-failure:
    description: Pathspecs of files that land even when the job fails. Rows added to a row file do too, unless `validate` refuses them.
  branch:
    description: The branch to read and write, created if it is missing. By default, the one checked out.
  data-branch:
    description: A branch that holds only the files in `paths`. The job reads them from there, and its result lands there.
  pull-request:
    description: "`true`, or lines of YAML with `labels`, `reviewers`, `draft`, `auto-merge` and `head`. The files in `paths` go to one pull request a job."
  tag:
    description: Annotated tags for the commit that lands, one a line. A leading `+` lets one move.
  sign:
    description: Whether GitHub signs the commits. `auto` signs once the remote asks for it; or `true` or `false`.
    default: auto
  repository-path:
    description: The clone that is written.
    default: .
  working-directory:
    description: Where the job starts.
    default: .
  message:
    description: The commit message. By default, `Update from JOB`, with a body that says what changed.
  author:
    description: Who commits, as `Name <email>`. By default, the Actions bot.
  timeout:
    description: How long the job may run, such as `90s`, `30m` or `2h`.
    default: 30m
  push-retries:
    description: How often to rebase and push again before the rescue branch.
    default: "3"
  env:
    description: Public variables for the job, as `NAME=value` lines or `NAME<<END` blocks.
  secret-env:
    description: Like `env`. Each value is masked, and a file that would newly hold one is withheld.
  max-shrink:
    description: Set aside a file that shrinks by more than this, such as `50%`. Deleting a file shrinks it by 100%.
  recover:
    description: Whether to land the results that earlier runs could not push.
    default: "true"
  dry-run:
    description: Run the job with `HOLDFAST_DRY_RUN=1` and show what would land. Nothing is pushed, sent or alerted.
    default: "false"
  job-status:
    description: How the earlier steps went. Anything but `success` skips `run` and is recorded as a failure.
    default: ${{ job.status }}
  wrap:
    description: Sync and recover now, and land when the job ends. For jobs whose work is a `uses:` step.
    default: "false"
  alert-after:
    description: How many runs in a row must fail before the job's own failure alerts. A result that missed the branch alerts at once.
    default: "1"
  alert-issue:
    description: Whether to open a GitHub issue for each incident. Needs `issues` write permission.
    default: "true"
  alert-webhook:
    description: A Discord or Slack webhook, or any URL that takes JSON. Told when an incident opens, daily, and when it ends.
  heartbeat-url:
    description: A healthchecks.io ping URL. Only an outside monitor can notice that nothing runs at all.
  token:
    description: For GitHub's API, and for git when the checkout kept no credential.
    default: ${{ github.token }}
  write-token:
    description: Takes the place of `token` for git, signing and pull requests, so that alerts and artifacts outlast an App's token.

outputs:
  outcome:
    description: "`unchanged`, `pushed`, `proposed`, `rescued`, `archived`, `lost` or `previewed`."
  changed:
    description: "`true` if a file outside `.holdfast/` changed on the branch, or would have in a dry run."
  sha:
    description: The branch's tip when the run ended. If a re-run finds its own tag on an earlier commit, that commit.
  rescue-branch:
    description: The branch that holds the result, if it was rescued.
  artifact-id:
    description: The artifact that holds the result, or else what was set aside.
  pull-request-number:
    description: The job's pull request, if one is open or was merged in this run.
  pull-request-url:
    description: Its address.
  exit-code:
    description: The job's exit code; 124 after a timeout and 130 after a cancellation.
  stage:
    description: Where the run failed. Empty if it did not.

runs:
  using: node24
  main: ../../../dist/index.js
  post: ../../../dist/post.js
