name: Watchdog

on:
  schedule:
    - cron: "41 */6 * * *"
  workflow_dispatch:
    inputs:
      dry-run:
        description: Show the findings, and alert nobody
        type: boolean

permissions: {}

jobs:
  check:
    if: ${{ !github.event.repository.is_template }}
    permissions: { contents: write, issues: write, actions: read }
    uses: OWNER/holdfast/.github/workflows/run.yml@v1
    with:
      run: holdfast check
      dry-run: ${{ inputs.dry-run }}
    secrets:
      alert-webhook: ${{ secrets.ALERT_WEBHOOK }}
      # The watchdog notices when another job stops. Only this outside monitor notices when the watchdog does.
      heartbeat-url: ${{ secrets.HEARTBEAT_URL }}

  # To publish the status page, set Settings > Pages > Source to GitHub Actions, and the variable STATUS_PAGE to true.
  page:
    if: ${{ vars.STATUS_PAGE == 'true' && !inputs.dry-run && !github.event.repository.is_template }}
    runs-on: ubuntu-24.04
    permissions: { contents: read, actions: read, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/holdfast@v1
        with:
          run: holdfast status --html "$RUNNER_TEMP/status"
          # This job only reads.
          dry-run: true
          recover: false
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: ${{ runner.temp }}/status
      - uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
