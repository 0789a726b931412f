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

permissions: { contents: write, issues: write, actions: read }

jobs:
  post:
    if: ${{ !github.event.repository.is_template }}
    uses: OWNER/holdfast/.github/workflows/run.yml@v1
    with:
      run: holdfast queue drain posts
      node-version: "24"
      dry-run: ${{ inputs.dry-run }}
    secrets:
      secret-env: PLATFORM_TOKEN=${{ secrets.GITHUB_TOKEN }}
      alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
