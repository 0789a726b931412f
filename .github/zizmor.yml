rules:
  unpinned-uses:
    config:
      policies:
        # The template follows Holdfast's major version. All else is pinned by commit.
        OWNER/holdfast/*: ref-pin
        "*": hash-pin
