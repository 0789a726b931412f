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
      # Holdfast commits what this command changes. If you rename the file, rename it in .github/holdfast.yml too.
      run: holdfast fetch "$URL" --out data/snapshot.json
      env: URL=${{ vars.SCRAPE_URL || 'https://www.githubstatus.com/api/v2/incidents.json' }}
      # The command rewrites this file whole, so the newer version wins without a merge.
      generated: data/snapshot.json
      dry-run: ${{ inputs.dry-run }}
    secrets:
      alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
