# Label an issue `agent`: each unfinished pass that saved new work dispatches the next.
name: Agent with continuation

on:
  issues:
    types: [labeled]
  workflow_dispatch:
    inputs:
      issue:
        description: The issue's number, digits only
        required: true
        type: string

permissions: {}

jobs:
  agent:
    if: github.event_name == 'workflow_dispatch' || github.event.label.name == 'agent'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: agent-${{ github.event.issue.number || inputs.issue }}
    permissions:
      contents: write # checkpoints and the pull request's branch
      issues: write # the notice and labels
      pull-requests: write # opening the pull request
      statuses: write # marking a head that holds partial work
      actions: write # dispatching the next pass
    steps:
      - name: Require write access
        if: github.event_name == 'issues' # GitHub itself requires it for a dispatch
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission | grep -Ex 'admin|write'

      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install --global @anthropic-ai/claude-code@2.1.358
      - name: Set the commit author
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

      - uses: OWNER/checkpoint-resume@v1
        with:
          budget: 50m
          trigger-label: agent
          continue: true
          max-passes: 4
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - run: npm ci
      - name: Run Claude Code
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: |
          checkpoint run -- claude --print --permission-mode acceptEdits \
            --allowedTools 'Bash(checkpoint:*),Bash(npm test:*),Bash(git add:*),Bash(git commit:*)' \
            < "$CHECKPOINT_BRIEFING"

      - uses: OWNER/checkpoint-resume@v1
        with:
          mode: gate
          verify: npm test
      - uses: peter-evans/create-pull-request@v8
        with:
          branch: fix/${{ github.event.issue.number || inputs.issue }}
          commit-message: Resolve issue ${{ github.event.issue.number || inputs.issue }}
          title: Resolve issue ${{ github.event.issue.number || inputs.issue }}
          body: 'Closes #${{ github.event.issue.number || inputs.issue }}'
