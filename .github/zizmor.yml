rules:
  unpinned-uses:
    config:
      policies:
        # The template follows Holdfast's major version. All else is pinned by commit.
        OWNER/holdfast/*: ref-pin
        "*": hash-pin
  secrets-outside-env:
    ignore:
      # It tells the same webhook as the jobs do, and a starter must work without an environment.
      - admin.yml
      # The untrusted job must not be in the environment that has the second job's secrets.
      - isolated.yml
