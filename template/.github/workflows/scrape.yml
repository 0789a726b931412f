name: Scrape

on:
  schedule:
    # In a private repository each run costs at least one of the month's minutes. `holdfast doctor` adds them up.
    - cron: "7 * * * *"
  workflow_dispatch:
    inputs:
      dry-run:
        description: Show what would land, and push nothing
        type: boolean
      scheduled-at:
        description: To run for a time that has been done or missed, give that time or its date, or "now"
        type: string

permissions: { contents: write, issues: write, actions: read }

jobs:
  scrape:
    if: ${{ !github.event.repository.is_template }}
    uses: OWNER/holdfast/.github/workflows/run.yml@v1
    with:
      # Holdfast commits what this command changes. If you rename the file, rename it in .github/holdfast.yml too.
      run: holdfast fetch "$URL" --out data/snapshot.json
      env: URL=${{ vars.SCRAPE_URL || 'https://www.githubstatus.com/api/v2/incidents.json' }}
      # The command rewrites this file whole, so the newer version wins without a merge.
      generated: data/snapshot.json
      # A snapshot cannot be taken afterwards, so only the newest hour is made up. Each hour is recorded in a commit.
      catch-up: latest
      scheduled-at: ${{ inputs.scheduled-at }}
      dry-run: ${{ inputs.dry-run }}
    secrets:
      alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
