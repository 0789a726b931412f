name: Post

on:
  schedule:
    # If you change these times, change the queue's `slots` in .github/holdfast.yml to match.
    - cron: "11 9,15 * * *"
  workflow_dispatch:
    inputs:
      dry-run:
        description: Show what would be sent, and send nothing
        type: boolean
      scheduled-at:
        description: To run for a time that has been done or missed, give that time or its date, or "now"
        type: string

permissions: { contents: write, issues: write, actions: read }

jobs:
  post:
    if: ${{ !github.event.repository.is_template }}
    uses: OWNER/holdfast/.github/workflows/run.yml@v1
    with:
      run: holdfast queue drain posts
      node-version: "24"
      # If GitHub drops a run, the next run drains the queue for that time too.
      catch-up: 3d
      scheduled-at: ${{ inputs.scheduled-at }}
      dry-run: ${{ inputs.dry-run }}
    secrets:
      secret-env: PLATFORM_TOKEN=${{ secrets.GITHUB_TOKEN }}
      alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
