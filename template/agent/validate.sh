#!/usr/bin/env bash
# This runs in the second job, and sees the drafts as they would land. If it fails, they are set aside.
set -euo pipefail

[ -d drafts ] || exit 0
odd=$(find drafts -mindepth 1 \( ! -type f -o ! -name '*.md' -o -size +20k \) -print)
if [ -n "$odd" ]; then
  printf 'Only Markdown files of up to 20 KB belong in drafts/, and this is not one: %q\n' "$odd" >&2
  exit 1
fi
