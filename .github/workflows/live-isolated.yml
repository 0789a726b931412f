name: Live, isolated

# live.yml dispatches this, and judges what it leaves. It cannot be a part of that workflow, since no artifact is
# recovered from a run that has an untrusted job, and live.yml has to try such a recovery.
on:
  workflow_dispatch:
    inputs:
      branch:
        description: The scratch branch that live.yml has made
        type: string
        required: true

permissions: {}

jobs:
  # If the group were let go between the two jobs of one leg, the other leg would read the same count.
  agent:
    name: Wait in the group, and try to push
    if: startsWith(inputs.branch, 'holdfast-live/')
    strategy:
      fail-fast: false
      matrix:
        turn: [1, 2]
    permissions: { contents: write, actions: read }
    uses: ./.github/workflows/isolated.yml
    with:
      job: live-isolated-${{ matrix.turn }}
      group: live-isolated
      branch: ${{ inputs.branch }}
      alert-issue: false
      paths: "*.txt"
      env: INTRUDER=${{ inputs.branch }}-intruder
      run: |
        count=$(cat count.txt 2>/dev/null || echo 0)
        echo $((count + 1)) >count.txt
        if git push origin "HEAD:refs/heads/$INTRUDER"; then echo pushed; else echo refused; fi >push.txt
      validate: sleep 20
