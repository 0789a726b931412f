name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: Node ${{ matrix.node }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04]
        node: [20, 24]
        include:
          - { os: macos-15, node: 24 }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          # The slow tests unpack the earlier releases from history.
          fetch-depth: 0
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
      # The newest npm does not run on Node 20.
      - if: matrix.node == 24
        run: npm install --global npm@latest
      - if: runner.os == 'Linux'
        run: npm ci && npm test && npm run test:slow
      - name: Resolve the tests' name for loopback
        if: runner.os == 'macOS'
        run: echo '127.0.0.1 github.localhost' | sudo tee -a /etc/hosts
      # The other tests may need /proc, GNU tools or Bash 4, or file names that APFS cannot hold.
      - name: Run the portable tests and the demo
        if: runner.os == 'macOS'
        run: |
          npm ci
          npm test -- '__tests__/(tables|system/time|git|changes/commits)/' \
            '/(cli/run|delivery/ladder|effects/once|effects/drain|recovery/recover|run/sync).test.ts'
          TEST_EVERYTHING=1 npm test -- '/(commits/rebase|delivery/ladder|effects/(once|drain)|recovery/recover|run/sync).slow'
          npm start

  all:
    name: Every check
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - name: Install micromamba with the runner's conda
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/micromamba" \
            --override-channels --channel conda-forge micromamba=2.9.0
          sudo ln -sf "$RUNNER_TEMP/micromamba/bin/micromamba" /usr/local/bin/micromamba
      - run: bash .ci/run
