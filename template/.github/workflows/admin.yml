name: Admin

# Settles what an alert asks about, from a browser. Whoever may write to the repository may use it.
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
      # Not the jobs' own group, in which it would wait behind the very run that is stuck.
      group: holdfast-admin
      cancel-in-progress: false
      queue: max
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # Whichever branch the form was opened on. A line names any other with --branch.
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: true
      - uses: OWNER/holdfast@v1
        env:
          # In a variable, so that no shell reads it.
          LINE: ${{ inputs.line }}
        with:
          run: holdfast admin -- "$LINE"
          # Nothing lands but what the line asks for.
          recover: false
          alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
