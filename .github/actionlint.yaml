paths:
  "**/*.{yml,yaml}":
    # GitHub has all of these, and actionlint 1.7.12 knows none.
    ignore:
      - unexpected key "queue" for "concurrency" section
      - unexpected key "cache-mode" for "job" section
      - specifying action "\$/.+" in invalid format because ref is missing
