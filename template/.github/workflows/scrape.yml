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

permissions: { contents: write, issues: write, actions: read }

jobs:
  scrape:
    if: ${{ !github.event.repository.is_template }}
    uses: OWNER/holdfast/.github/workflows/run.yml@v1
    with:
      # Any command will do. What it changes is committed. A check in .github/holdfast.yml names this file too.
      run: holdfast fetch "$URL" --out data/snapshot.json
      env: URL=${{ vars.SCRAPE_URL || 'https://www.githubstatus.com/api/v2/incidents.json' }}
      # Files that the command rewrites whole, of which the newer version wins.
      generated: data/snapshot.json
      dry-run: ${{ inputs.dry-run }}
    secrets:
      alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
