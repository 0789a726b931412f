#!/usr/bin/env bash
# This stands in for your agent, and needs no key. The manual has recipes for Claude Code, Codex and Gemini CLI.
set -euo pipefail

mkdir -p drafts
draft="drafts/$HOLDFAST_DATE.md"
# A draft that a person may have approved is not the agent's to change.
[ -e "$draft" ] || cat >"$draft" <<END
---
title: Notes of $HOLDFAST_DATE
approved: false
---
An agent would have written this. To post it, change \`approved\` to \`true\`.
END

# Report what the model has cost, also when it fails. If it meets a quota, run `holdfast later 2h` and exit 75.
holdfast report cost=0 drafts=1
