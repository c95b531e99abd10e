# Fails a pull request that holds partial work. Make `guard` a required check.
name: Checkpoint guard

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  # Anyone may trigger this, forks included: it only reads, has no secrets and runs none of their code.
  guard:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    concurrency:
      group: checkpoint-guard-${{ github.ref }}
      cancel-in-progress: true
    permissions:
      contents: read
      pull-requests: read
      statuses: read
    steps:
      - uses: OWNER/checkpoint-resume@v1
        with:
          mode: guard
