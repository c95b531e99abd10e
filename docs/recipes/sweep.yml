# Deletes the checkpoints of closed issues, and those older than `retention`.
name: Checkpoint sweep

on:
  schedule:
    - cron: '23 4 * * 1'
  workflow_dispatch: # needs write access
    inputs:
      dry-run:
        description: Only list what would be deleted
        type: boolean
        default: true

permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: checkpoint-sweep
    permissions:
      contents: write # deleting checkpoint branches
      issues: read
      pull-requests: read
    steps:
      - uses: OWNER/checkpoint-resume@v1
        with:
          mode: sweep
          retention: 30d
          dry-run: ${{ inputs.dry-run || false }}
