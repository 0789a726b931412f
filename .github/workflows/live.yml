name: Live

# Tries on github.com what the tests can only imitate. Dispatch it, and read the job named Verdict.
# The run as a whole is always red: one called workflow has to fail, and a calling job takes no `continue-on-error`.
on:
  workflow_dispatch:

permissions: {}

concurrency:
  group: live
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  prepare:
    name: Make scratch branches
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions: { contents: write }
    outputs:
      scratch: ${{ steps.branches.outputs.scratch }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true
      # They start empty, so `$/` cannot pass by finding the action in the workspace.
      - id: branches
        run: |
          note=$(git ls-remote origin refs/holdfast/notes/incidents)
          if [ -n "$note" ]; then
            echo '::error::This repository has open incidents, which this workflow would erase. Dispatch it in a fork.'
            exit 1
          fi
          scratch=holdfast-live/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT
          echo "scratch=$scratch" >>"$GITHUB_OUTPUT"
          root=$(git -c user.name=Live -c user.email=live@example.com commit-tree -m Scratch "$(git mktree </dev/null)")
          git push origin "$root:refs/heads/$scratch/"{queue,artifact,note}

  # Without `queue: max` two of the four are cancelled. Without the group they read the same count.
  queue:
    name: Wait in the group
    needs: prepare
    strategy:
      fail-fast: false
      matrix:
        turn: [1, 2, 3, 4]
    permissions: { contents: write, actions: read }
    uses: ./.github/workflows/run.yml
    with:
      job: live-queue-${{ matrix.turn }}
      group: live-queue
      branch: ${{ needs.prepare.outputs.scratch }}/queue
      alert-issue: false
      run: |
        count=$(cat count.txt 2>/dev/null || echo 0)
        sleep 20
        echo $((count + 1)) >count.txt

  archive:
    name: Fail to push (red on purpose)
    needs: prepare
    permissions: { contents: read, actions: read }
    uses: ./.github/workflows/run.yml
    with:
      job: live-artifact
      group: live-artifact
      branch: ${{ needs.prepare.outputs.scratch }}/artifact
      alert-issue: false
      run: echo archived >result.txt

  recover:
    name: Recover from the artifact
    needs: [prepare, archive]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    permissions: { contents: write, actions: read }
    uses: ./.github/workflows/run.yml
    with:
      job: live-artifact
      group: live-artifact
      branch: ${{ needs.prepare.outputs.scratch }}/artifact
      alert-issue: false
      run: cp result.txt recovered.txt

  note:
    name: Remember an incident
    needs: prepare
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions: { contents: write, actions: read }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ needs.prepare.outputs.scratch }}/note
          persist-credentials: true
      # An incident is remembered only where there is a channel, and an issue could not be removed afterwards.
      - name: Start a webhook that tells nobody
        id: webhook
        run: |
          read -r port < <(setsid node --eval '
            const server = http.createServer((_, response) => response.end());
            server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
          ' 2>/dev/null)
          echo "url=http://127.0.0.1:$port/" >>"$GITHUB_OUTPUT"
      # A key in doubt, since a job's own failure is not ended by a success in the same run.
      - name: Open an incident
        uses: $/.github/actions/holdfast
        with:
          job: live-note
          branch: ${{ needs.prepare.outputs.scratch }}/note
          alert-issue: false
          alert-webhook: ${{ steps.webhook.outputs.url }}
          run: holdfast once probe -- false || true
      - name: See that the note is there
        run: git ls-remote --exit-code origin refs/holdfast/notes/incidents
      - name: End the incident
        uses: $/.github/actions/holdfast
        with:
          job: live-note
          branch: ${{ needs.prepare.outputs.scratch }}/note
          alert-issue: false
          alert-webhook: ${{ steps.webhook.outputs.url }}
          run: holdfast queue resolve once probe --as rejected
      - name: See that the note is gone
        run: |
          note=$(git ls-remote origin refs/holdfast/notes/incidents)
          test -z "$note"

  verdict:
    name: Verdict
    needs: [prepare, queue, archive, recover, note]
    if: ${{ always() && needs.prepare.outputs.scratch != '' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions: { contents: write }
    env:
      SCRATCH: ${{ needs.prepare.outputs.scratch }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true
      - name: Compare with what Holdfast relies on
        env:
          QUEUE: ${{ needs.queue.result }}
          ARCHIVE: ${{ needs.archive.result }} ${{ needs.archive.outputs.outcome }} ${{ needs.archive.outputs.stage }}
          NOTE: ${{ needs.note.result }}
        run: |
          git fetch --quiet origin "refs/heads/$SCRATCH/*:refs/live/*"
          landed() { git show "refs/live/$1" 2>/dev/null || echo nothing; }
          failed=0
          expect() {
            if [ "$2" = "$3" ]; then answer=yes; else answer='**no**' failed=1; fi
            echo "| $1 | $2 | $3 | $answer |" | tee -a "$GITHUB_STEP_SUMMARY"
          }
          printf '%s\n' '| Relied on | Expected | Found | Holds |' '|-|-|-|-|' >>"$GITHUB_STEP_SUMMARY"
          expect 'A called workflow reaches its own action' count.txt "$(git ls-tree --name-only refs/live/queue count.txt)"
          expect 'Four jobs wait in its group, and none is dropped' 'success 4' "$QUEUE $(landed queue:count.txt)"
          expect 'Its outputs arrive after a failure' 'failure archived push' "$ARCHIVE"
          expect 'A result is recovered from an artifact' archived "$(landed artifact:recovered.txt)"
          expect 'The workflow token writes and deletes the incidents ref' success "$NOTE"
          exit "$failed"
      - name: Remove the scratch branches, their rescues and the note
        if: always()
        run: |
          git ls-remote origin "refs/heads/$SCRATCH/*" "refs/heads/holdfast/rescue/live-*-$GITHUB_RUN_ID*" \
            refs/holdfast/notes/incidents | cut -f 2 | xargs --no-run-if-empty git push --delete origin
