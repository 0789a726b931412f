name: Admin

# This form runs a line that you paste from an alert. Anyone who may write to the repository can use it.
on:
  workflow_dispatch:
    inputs:
      line:
        description: A line from an alert, or one such as "status" or "recover"
        type: string
        required: true

permissions: { contents: write, issues: write, actions: read }

jobs:
  admin:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    concurrency:
      # A separate group keeps this job from waiting behind a job that is stuck.
      group: holdfast-admin
      cancel-in-progress: false
      queue: max
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # The form acts on the default branch wherever it was opened. A line can name another branch with --branch.
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: true
      - uses: OWNER/holdfast@v1
        env:
          # Passing the line in a variable keeps the shell from interpreting it.
          LINE: ${{ inputs.line }}
        with:
          run: holdfast admin -- "$LINE"
          # The form commits only what the line asks for.
          recover: false
          alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
