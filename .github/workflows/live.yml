name: Live

# Tries on github.com what the tests can only imitate. Dispatch it, and read the job named Verdict.
# The run as a whole is always red: one called workflow has to fail, and a calling job takes no `continue-on-error`.
# Let Actions create pull requests first, under Settings > Actions > General. The run leaves one closed pull request.
on:
  workflow_dispatch:
    inputs:
      caller:
        description: >-
          A spare repository with a commit in it, as owner/name, to call run.yml from. The secret LIVE_CALLER_TOKEN, in
          the environment live, has to write its contents and workflows, and read its actions.
        type: string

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
      - name: Refuse to be the second repository
        if: inputs.caller == github.repository
        run: |
          echo '::error::Input caller has to name another repository.'
          exit 1
      # The scratch branches start without the code, so `$/` cannot pass by finding the action in the workspace.
      - id: branches
        run: |
          refuse() {
            found=$(git ls-remote origin "${@:2}")
            if [ -z "$found" ]; then return; fi
            echo "::error::This repository has $1, which this workflow would erase. Dispatch it in a fork."
            exit 1
          }
          refuse 'open or recent incidents' refs/holdfast/notes/incidents
          refuse 'a state branch' refs/heads/holdfast/state refs/holdfast/notes/state
          refuse 'jobs with a data branch or a pull request' refs/holdfast/notes/places
          refuse 'refs under refs/holdfast/tmp/' 'refs/holdfast/tmp/*'
          scratch=holdfast-live/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT
          echo "scratch=$scratch" >>"$GITHUB_OUTPUT"
          commit() { git -c user.name=Live -c user.email=live@example.com commit-tree -m Scratch "$(git write-tree)"; }
          git read-tree --empty
          root=$(commit)
          mkdir -p .github
          echo 'state-branch: true' >.github/holdfast.yml
          git add .github/holdfast.yml
          git push origin "$root:refs/heads/$scratch/"{queue,artifact,note,sign,base,tag,isolated} "$(commit):refs/heads/$scratch/state"

  # Without `queue: max`, two of these four legs would be cancelled. Without the group, they would read the same count.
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
      # Holdfast stores an incident only if it has an alert channel. An issue could not be removed later, so use a webhook.
      - name: Start a webhook that tells nobody
        id: webhook
        run: |
          read -r port < <(setsid node --eval '
            const server = http.createServer((_, response) => response.end());
            server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
          ' 2>/dev/null)
          echo "url=http://127.0.0.1:$port/" >>"$GITHUB_OUTPUT"
      # The incident is a key in doubt, because a success in the same run cannot end a failed job's incident.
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
      # Holdfast itself would remove the note only a day later.
      - name: See that the note has the ending, and remove it
        run: |
          git fetch origin refs/holdfast/notes/incidents
          git grep --quiet endedAt FETCH_HEAD -- note.json
          git push origin :refs/holdfast/notes/incidents

  sign:
    name: Sign a commit
    needs: prepare
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions: { contents: write, actions: read }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ needs.prepare.outputs.scratch }}/sign
          persist-credentials: true
      - name: Land a script
        uses: $/.github/actions/holdfast
        with:
          job: live-sign
          branch: ${{ needs.prepare.outputs.scratch }}/sign
          alert-issue: false
          sign: "true"
          run: echo true >signed.sh && chmod +x signed.sh

  pull:
    name: Propose twice
    needs: prepare
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions: { contents: write, pull-requests: write, actions: read }
    outputs:
      outcomes: ${{ steps.first.outputs.outcome }} ${{ steps.second.outputs.outcome }}
      first: ${{ steps.first.outputs.pull-request-number }}
      second: ${{ steps.second.outputs.pull-request-number }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ needs.prepare.outputs.scratch }}/base
          persist-credentials: true
      - name: Open a pull request
        id: first
        uses: $/.github/actions/holdfast
        with:
          job: live-pull
          branch: ${{ needs.prepare.outputs.scratch }}/base
          alert-issue: false
          paths: rows.txt
          pull-request: "head: ${{ needs.prepare.outputs.scratch }}/head"
          run: echo first >>rows.txt
      - name: Add to it
        id: second
        uses: $/.github/actions/holdfast
        with:
          job: live-pull
          branch: ${{ needs.prepare.outputs.scratch }}/base
          alert-issue: false
          paths: rows.txt
          pull-request: "head: ${{ needs.prepare.outputs.scratch }}/head"
          run: echo second >>rows.txt

  tag:
    name: Make and move tags
    needs: prepare
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions: { contents: write, actions: read }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ needs.prepare.outputs.scratch }}/tag
          persist-credentials: true
      - name: Make two
        uses: $/.github/actions/holdfast
        with:
          job: live-tag
          branch: ${{ needs.prepare.outputs.scratch }}/tag
          alert-issue: false
          tag: |
            ${{ needs.prepare.outputs.scratch }}/made
            ${{ needs.prepare.outputs.scratch }}/moved
          run: echo first >turn.txt
      - name: Move one
        uses: $/.github/actions/holdfast
        with:
          job: live-tag
          branch: ${{ needs.prepare.outputs.scratch }}/tag
          alert-issue: false
          tag: +${{ needs.prepare.outputs.scratch }}/moved
          run: echo second >turn.txt

  isolated:
    name: Have an untrusted job tried
    needs: prepare
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions: { actions: write }
    outputs:
      found: ${{ steps.wait.outputs.found }}
    steps:
      - name: Dispatch live-isolated.yml, and wait for its run
        id: wait
        env:
          BRANCH: ${{ needs.prepare.outputs.scratch }}/isolated
          TOKEN: ${{ github.token }}
        run: |
          ask() {
            curl -fsS --retry 3 -H "Authorization: Bearer $TOKEN" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/$1" "${@:3}" |
              node --print "String(JSON.parse(fs.readFileSync(0))$2)"
          }
          request=$(node --print 'JSON.stringify({
            ref: process.env.GITHUB_REF_NAME, inputs: { branch: process.env.BRANCH }, return_run_details: true,
          })')
          run=$(ask workflows/live-isolated.yml/dispatches .workflow_run_id --json "$request")
          conclusion=null
          while [ "$conclusion" = null ]; do
            sleep 10
            conclusion=$(ask "runs/$run" .conclusion)
          done
          left=$(ask 'artifacts?per_page=100' ".artifacts.filter((one) => one.workflow_run.id === $run).length")
          echo "found=$conclusion $left" >>"$GITHUB_OUTPUT"

  # This job runs last, because every job reads the state branch once it exists.
  state:
    name: Claim on the state branch
    needs: [prepare, queue, recover, note, sign, pull, tag, isolated]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions: { contents: write, actions: read }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ needs.prepare.outputs.scratch }}/state
          persist-credentials: true
      - name: Send
        uses: $/.github/actions/holdfast
        with:
          job: live-state
          branch: ${{ needs.prepare.outputs.scratch }}/state
          alert-issue: false
          run: holdfast once live -- 'echo first >>sent.txt'
      - name: Forget all but what the remote has
        run: rm -rf .git
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ needs.prepare.outputs.scratch }}/state
          persist-credentials: true
      - name: Try to send again
        uses: $/.github/actions/holdfast
        with:
          job: live-state
          branch: ${{ needs.prepare.outputs.scratch }}/state
          alert-issue: false
          run: holdfast once live -- 'echo second >>sent.txt'

  caller:
    name: Be called from a second repository
    needs: prepare
    if: inputs.caller != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    environment: live
    outputs:
      found: ${{ steps.wait.outputs.found }}
    env:
      SCRATCH: ${{ needs.prepare.outputs.scratch }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.caller }}
          token: ${{ secrets.LIVE_CALLER_TOKEN }}
          persist-credentials: true
      # The branch holds nothing else, so the push starts none of that repository's other workflows.
      - name: Push a caller of this commit
        run: |
          git switch --quiet --orphan "$SCRATCH/caller"
          mkdir -p .github/workflows
          cat >.github/workflows/live-caller.yml <<END
          on: push
          permissions: { contents: write, actions: read }
          jobs:
            call:
              uses: $GITHUB_REPOSITORY/.github/workflows/run.yml@$GITHUB_SHA
              with:
                group: live-caller
                alert-issue: false
                run: echo called >called.txt
          END
          git add .github/workflows/live-caller.yml
          git -c user.name=Live -c user.email=live@example.com commit --quiet --message Scratch
          git push origin HEAD
      - name: Wait for its run
        id: wait
        timeout-minutes: 15
        env:
          CALLER: ${{ inputs.caller }}
          TOKEN: ${{ secrets.LIVE_CALLER_TOKEN }}
        run: |
          runs="$GITHUB_API_URL/repos/$CALLER/actions/runs?head_sha=$(git rev-parse HEAD)"
          conclusion=
          while [ -z "$conclusion" ]; do
            sleep 10
            conclusion=$(curl -fsS --retry 3 -H "Authorization: Bearer $TOKEN" "$runs" |
              node --print 'JSON.parse(fs.readFileSync(0)).workflow_runs[0]?.conclusion ?? ""')
          done
          git fetch --quiet origin "refs/heads/$SCRATCH/caller"
          echo "found=$conclusion $(git show FETCH_HEAD:called.txt 2>/dev/null || echo nothing)" >>"$GITHUB_OUTPUT"
      - name: Remove the caller and its rescues
        if: always()
        run: |
          git ls-remote origin "refs/heads/$SCRATCH/caller" 'refs/heads/holdfast/rescue/live-caller-*' |
            cut -f 2 | xargs --no-run-if-empty git push --delete origin

  verdict:
    name: Verdict
    needs: [prepare, queue, archive, recover, note, sign, pull, tag, isolated, state, caller]
    if: ${{ always() && needs.prepare.outputs.scratch != '' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions: { contents: write, pull-requests: write }
    env:
      SCRATCH: ${{ needs.prepare.outputs.scratch }}
      TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true
      - name: Compare with what Holdfast relies on
        env:
          QUEUE: ${{ needs.queue.result }}
          ARCHIVE: ${{ needs.archive.result }} ${{ needs.archive.outputs.outcome }} ${{ needs.archive.outputs.stage }}
          NOTE: ${{ needs.note.result }}
          SIGN: ${{ needs.sign.result }}
          PULL: ${{ needs.pull.outputs.outcomes }}
          FIRST_PULL: ${{ needs.pull.outputs.first }}
          SECOND_PULL: ${{ needs.pull.outputs.second }}
          TAG: ${{ needs.tag.result }}
          ISOLATED: ${{ needs.isolated.outputs.found }}
          STATE: ${{ needs.state.result }}
          CALLER: ${{ inputs.caller }}
          CALLED: ${{ needs.caller.result }} ${{ needs.caller.outputs.found }}
        run: |
          git fetch --quiet origin "refs/heads/$SCRATCH/*:refs/live/*" "refs/tags/$SCRATCH/*:refs/live/tags/*"
          git fetch --quiet origin refs/heads/holdfast/state:refs/live/records || true
          landed() { { git show "refs/live/$1" 2>/dev/null || echo nothing; } | paste -sd ' '; }
          kind() { git cat-file -t "refs/live/$1" 2>/dev/null || echo nothing; }
          count() { git ls-remote origin "$1" | wc -l; }
          ask() {
            curl -fsS --retry 3 -H "Authorization: Bearer $TOKEN" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" |
              node --print "String(JSON.parse(fs.readFileSync(0))$2)" 2>/dev/null || echo unanswered
          }
          row() { echo "| $1 | $2 | $3 | $4 |" | tee -a "$GITHUB_STEP_SUMMARY"; }
          failed=0
          expect() {
            if [ "$2" = "$3" ]; then answer=yes; else answer='**no**' failed=1; fi
            row "$@" "$answer"
          }
          printf '%s\n' '| Relied on | Expected | Found | Holds |' '|-|-|-|-|' >>"$GITHUB_STEP_SUMMARY"
          expect 'A called workflow reaches its own action' count.txt "$(git ls-tree --name-only refs/live/queue count.txt)"
          expect 'Four jobs wait in its group, and none is dropped' 'success 4' "$QUEUE $(landed queue:count.txt)"
          expect 'Its outputs arrive after a failure' 'failure archived push' "$ARCHIVE"
          expect 'A result is recovered from an artifact' archived "$(landed artifact:recovered.txt)"
          expect 'The workflow token writes and deletes the incidents ref' success "$NOTE"
          expect 'GitHub signs a commit, which keeps its modes' 'success true 100755' \
            "$SIGN $(ask "git/commits/$(git rev-parse refs/live/sign)" .verification.verified) $(git ls-tree refs/live/sign signed.sh | cut -c -6)"
          expect 'Signing leaves no scratch ref' 'success 0' "$SIGN $(count 'refs/holdfast/tmp/*')"
          expect 'The workflow token opens a pull request' "open $SCRATCH/base" \
            "$(ask "pulls/${FIRST_PULL:-0}" .state) $(ask "pulls/${FIRST_PULL:-0}" .base.ref)"
          expect 'A second run adds to it, and not to the base' "proposed proposed #$FIRST_PULL first second nothing" \
            "$PULL #$SECOND_PULL $(landed head:rows.txt) $(landed base:rows.txt)"
          expect 'Its head has a backup, whose name holds percent signs' 1 "$(count "refs/holdfast/heads/${SCRATCH//\//%2F}%2Fhead")"
          expect 'A tag is made' 'tag first' "$(kind tags/made) $(landed tags/made:turn.txt)"
          expect 'A tag is moved' 'success tag second' "$TAG $(kind tags/moved) $(landed tags/moved:turn.txt)"
          expect 'The group of isolated.yml holds across both of its jobs' 2 "$(landed isolated:count.txt)"
          expect 'Its first job cannot push' 'refused nothing' "$(landed isolated:push.txt) $(kind isolated-intruder)"
          expect 'Its second job deletes the artifact that it has landed' 'success 0' "$ISOLATED"
          expect 'A claim goes to the state branch alone, which is marked' 'tree nothing 1' \
            "$(kind records:.holdfast/effects) $(kind state:.holdfast/effects) $(count refs/holdfast/notes/state)"
          expect 'What was sent is not sent again' 'success first' "$STATE $(landed state:sent.txt)"
          call=('A second repository calls run.yml' 'success success called')
          if [ -n "$CALLER" ]; then expect "${call[@]}" "$CALLED"; else row "${call[@]}" nothing 'not tried'; fi
          exit "$failed"
      - name: Close the pull request
        if: always()
        run: |
          call() { curl -fsS --retry 3 -H "Authorization: Bearer $TOKEN" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "${@:2}"; }
          numbers=$(call "pulls?state=open&base=$SCRATCH/base" | node --print '
            JSON.parse(fs.readFileSync(0))
              .filter(({ base }) => base.ref === process.env.SCRATCH + "/base")
              .map(({ number }) => number)
              .join(" ")
          ')
          for number in $numbers; do
            call "pulls/$number" --request PATCH --json '{ "state": "closed" }' --output /dev/null
          done
      - name: Remove every ref that the probes made
        if: always()
        run: |
          git ls-remote --refs origin refs/{heads,tags}/"$SCRATCH/*" "refs/holdfast/heads/${SCRATCH//\//%2F}%2F*" \
            "refs/heads/holdfast/rescue/live-*-$GITHUB_RUN_ID*" 'refs/heads/holdfast/rescue/live-isolated-*' \
            refs/heads/holdfast/state \
            refs/holdfast/notes/{incidents,state,places} 'refs/holdfast/tmp/*' |
            cut -f 2 | xargs --no-run-if-empty git push --delete origin
