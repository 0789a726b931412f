name: Agent

on:
  schedule:
    - cron: "23 7 * * *"
  workflow_dispatch:
    inputs:
      dry-run:
        description: Show what would land and be sent, and do neither
        type: boolean
      scheduled-at:
        description: To run for a time that has been done or missed, give that time or its date, or "now"
        type: string

# Only the second job of isolated.yml gets these. The agent's job can only read.
permissions: { contents: write, issues: write, actions: read }

jobs:
  agent:
    if: ${{ !github.event.repository.is_template }}
    uses: OWNER/holdfast/.github/workflows/isolated.yml@v1
    with:
      run: bash agent/write.sh
      # This is all that the agent can change, so keep code out of it.
      paths: drafts/
      validate: bash agent/validate.sh
      then: holdfast queue drain drafts
      budget: model
      node-version: "24"
      catch-up: latest
      scheduled-at: ${{ inputs.scheduled-at }}
      dry-run: ${{ inputs.dry-run }}
    secrets:
      secret-env: MODEL_KEY=${{ secrets.MODEL_KEY }}
      then-secret-env: POST_TOKEN=${{ secrets.GITHUB_TOKEN }}
      alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
