paths:
  "**/*.{yml,yaml}":
    # GitHub has both; actionlint 1.7.12 knows neither.
    ignore:
      - unexpected key "queue" for "concurrency" section
      - specifying action "\$/.+" in invalid format because ref is missing
