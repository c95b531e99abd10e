# Label an issue `agent`: each unfinished pass that saved new work dispatches the next.
name: Agent with continuation

on:
  issues: { types: [labeled] }
  issue_comment: { types: [created] } # for `/checkpoint resume` and the like
  workflow_dispatch:
    inputs:
      issue: { description: The number of the issue, required: true, type: string }

permissions: {}

jobs:
  agent:
    if: >-
      github.event_name == 'workflow_dispatch' || github.event.label.name == 'agent' ||
      (startsWith(github.event.comment.body, '/checkpoint ') && !github.event.issue.pull_request)
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: agent-${{ github.event.issue.number || inputs.issue }}
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: write }
    steps:
      - name: Require write access
        if: github.event_name != 'workflow_dispatch' # GitHub itself requires it for a dispatch
        env: { GH_TOKEN: '${{ github.token }}' }
        run: gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission | grep -Ex 'admin|write'
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm ci && npm install --global @anthropic-ai/claude-code@2.1.358
      - run: git config user.name 'github-actions[bot]' && git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

      - uses: OWNER/checkpoint-resume@v1
        with:
          agent: claude-code
          budget: 50m
          trigger-label: agent
          continue: true
          max-passes: 4
          verify: npm test
          base-policy: merge
          keep-commits: true
          encryption-key: ${{ secrets.CHECKPOINT_KEY }}
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - env: { ANTHROPIC_API_KEY: '${{ secrets.ANTHROPIC_API_KEY }}' }
        run: |
          checkpoint run -- claude --print --permission-mode acceptEdits \
            --allowedTools 'Bash(checkpoint:*),Bash(npm test:*),Bash(git:*)' < "$CHECKPOINT_BRIEFING"
      - uses: OWNER/checkpoint-resume@v1
        with: { mode: gate }
      - id: issue # a dispatch carries no title
        env: { GH_TOKEN: '${{ github.token }}', ISSUE: '${{ github.event.issue.number || inputs.issue }}' }
        run: echo "title=$(gh issue view "$ISSUE" --json title --jq .title)" >> "$GITHUB_OUTPUT"
      - uses: peter-evans/create-pull-request@v8
        with:
          branch: fix/${{ github.event.issue.number || inputs.issue }}
          title: ${{ steps.issue.outputs.title }}
          commit-message: ${{ steps.issue.outputs.title }}
          body: 'Closes #${{ github.event.issue.number || inputs.issue }}'
