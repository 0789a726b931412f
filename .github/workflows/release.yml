name: Release

# To release: set `version` in package.json, commit, and push a lightweight tag such as v1.2.3 on the tip of main.
# Or dispatch this workflow, which makes that tag. A fork has no tags until you release it in either way.
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: release
  cancel-in-progress: false
  queue: max

defaults:
  run:
    shell: bash

jobs:
  check:
    name: Check the tagged commit
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    outputs:
      tag: ${{ steps.version.outputs.tag }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          # The slow tests unpack the earlier releases from history.
          fetch-depth: 0
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Compare the tag with package.json
        id: version
        run: |
          version=$(node --print 'require("./package.json").version')
          echo "tag=v$version" >>"$GITHUB_OUTPUT"
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - run: npm ci && npm run generate
      - name: Compare dist/ with the source
        run: |
          stale=$(git status --porcelain --untracked-files=all)
          if [ -n "$stale" ]; then
            echo "$stale"
            echo '::error::These files differ from the commit. Run "npm run generate", commit, and release again.'
            exit 1
          fi
      - run: npm test && npm run test:slow

  # This is a separate job, so that no dependency's code runs beside a token that can write.
  major:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      TAG: ${{ needs.check.outputs.tag }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true
          fetch-depth: 0
      - name: Make the release's tag
        if: github.ref_type != 'tag'
        run: git push origin "HEAD:refs/tags/$TAG"
      - name: Move it, unless a later release has it
        run: |
          major=${TAG%%.*}
          current=$(git tag --points-at "refs/tags/$major^{commit}" 2>/dev/null | grep -xE "$major\.[0-9]+\.[0-9]+" || true)
          latest=$(printf '%s\n' "$current" "$TAG" | sort --version-sort | tail -n 1)
          if [ "$latest" = "$TAG" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "::notice::$major stays at $latest."
          fi
      # GitHub is reported to resolve run.yml's `$/` to the id of an annotated tag's object, and not to its commit.
      - name: Check that the release's tag is lightweight
        run: |
          peeled=$(git ls-remote origin "refs/tags/$TAG^{}")
          if [ -n "$peeled" ]; then
            echo "::error::$TAG is annotated, so run.yml@$TAG may not start. Run: git push --force origin '$TAG^{}:refs/tags/$TAG'"
            exit 1
          fi
