# Shows in the job summary how long passes take, and which `budget` would have been enough.
# Set `notice: always` on the agent's start step, so that every pass leaves a notice to count.
name: Checkpoint report

on:
  schedule:
    - cron: '41 6 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  report:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    concurrency: checkpoint-report
    permissions:
      issues: read # the notices are comments
      pull-requests: read
    steps:
      - uses: OWNER/checkpoint-resume@v1
        with:
          mode: report
          since: 30d
