# Row `winnow` provides the compaction service and /compact in place of these two.
- id: compaction-basic
  disabled: true
- id: command-compact
  disabled: true
- insert:
    - id: winnow
      name: dsh-winnow
