# Label an issue `agent`: the Claude Code action works on it, with the briefing as its prompt.
name: Claude Code

on:
  issues: { types: [labeled] }
  issue_comment: { types: [created] } # for `/checkpoint resume` and the like

permissions: {}

jobs:
  agent:
    if: >-
      github.event.label.name == 'agent' ||
      (startsWith(github.event.comment.body, '/checkpoint ') && !github.event.issue.pull_request)
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: agent-${{ github.event.issue.number }}
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: read }
    steps:
      - name: Require write access
        env: { GH_TOKEN: '${{ github.token }}' }
        run: gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission | grep -Ex 'admin|write'
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm ci

      - id: start
        uses: OWNER/checkpoint-resume@v1
        with:
          agent: claude-code
          budget: 50m
          trigger-label: agent
          verify: npm test
          base-policy: merge
          keep-commits: true
          encryption-key: ${{ secrets.CHECKPOINT_KEY }}
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: anthropics/claude-code-action@v1
        timeout-minutes: ${{ fromJSON(steps.start.outputs.minutes-left) }}
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: ${{ steps.start.outputs.briefing }}
          claude_args: >-
            --permission-mode acceptEdits --plugin-dir "${{ env.CLAUDE_CODE_PLUGIN_DIRS }}"
            --allowedTools "Bash(checkpoint:*),Bash(npm test:*),Bash(git add:*),Bash(git commit:*),Bash(git rm:*)"
            ${{ steps.start.outputs.agent-args }}
      - uses: OWNER/checkpoint-resume@v1
        with: { mode: gate }
      - uses: peter-evans/create-pull-request@v8
        with:
          branch: fix/${{ github.event.issue.number }}
          title: ${{ github.event.issue.title }}
          commit-message: ${{ github.event.issue.title }}
          body: 'Closes #${{ github.event.issue.number }}'
