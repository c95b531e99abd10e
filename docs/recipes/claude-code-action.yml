# Label an issue `agent`: the Claude Code action works on it, with the briefing as its prompt.
name: Claude Code

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  agent:
    if: github.event.label.name == 'agent'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: agent-${{ github.event.issue.number }}
    permissions:
      contents: write # checkpoints and the pull request's branch
      issues: write # the notice and labels
      pull-requests: write # opening the pull request
      statuses: write # marking a head that holds partial work
      actions: read # asking whether an earlier pass is still running
    steps:
      - name: Require write access
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission | grep -Ex 'admin|write'

      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - id: start
        uses: OWNER/checkpoint-resume@v1
        with:
          budget: 50m
          trigger-label: agent
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - run: npm ci
      - uses: anthropics/claude-code-action@v1
        timeout-minutes: ${{ fromJSON(steps.start.outputs.minutes-left) }}
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: ${{ steps.start.outputs.briefing }}
          claude_args: >-
            --permission-mode acceptEdits
            --allowedTools "Bash(checkpoint:*),Bash(npm test:*),Bash(git add:*),Bash(git commit:*)"

      - uses: OWNER/checkpoint-resume@v1
        with:
          mode: gate
          verify: npm test
      - uses: peter-evans/create-pull-request@v8
        with:
          branch: fix/${{ github.event.issue.number }}
          commit-message: Resolve issue ${{ github.event.issue.number }}
          title: Resolve issue ${{ github.event.issue.number }}
          body: 'Closes #${{ github.event.issue.number }}'
