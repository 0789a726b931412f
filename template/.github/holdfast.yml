# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/holdfast/v1/holdfast.schema.json
timezone: UTC
# To have alerts quote what a failed job printed, add `alerts: { log-lines: 10 }`. Anyone who can read the repository
# can read an issue, and a password that a job takes from a file may look like any other word.
checks:
  # The scraper stays green when its source stops changing. If it writes another file, name that one.
  snapshot: { type: unchanged, file: data/snapshot.json, warn: 4d, alert: 7d }
queues:
  posts:
    file: poster/queue.jsonl
    not-before: notBefore
    slots: ["09:11", "15:11"]
    per-run: 2
    per-day: 4
    pause: 10s
    gate: node poster/gate.mjs
    send: node poster/send.mjs
    verify: node poster/verify.mjs
  drafts:
    file: drafts/*.md
    # The agent cannot set this field to true, or change a draft that has it.
    ready: { approved: true }
    per-day: 4
    send: node agent/post.mjs
budgets:
  model: { count: cost, per-day: 5, per-month: 50 }
# By default, three days without a post alert. Remove this once the queue is refilled regularly.
skip-checks: ["output:post"]
