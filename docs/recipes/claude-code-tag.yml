# Comment `@claude implement` on an issue: the Claude Code action works on it in tag mode.
name: Claude Code on mention

on:
  issue_comment: { types: [created] }

permissions: {}

jobs:
  agent:
    if: ${{ !github.event.issue.pull_request && contains(github.event.comment.body, '@claude implement') }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: agent-${{ github.event.issue.number }}
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: read }
    steps:
      - name: Require write access
        env: { GH_TOKEN: '${{ github.token }}' }
        run: gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission | grep -Ex 'admin|write'
      - uses: actions/checkout@v7
        with: { persist-credentials: true } # tag mode fetches before it sets up credentials of its own
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm ci

      - id: start
        uses: OWNER/checkpoint-resume@v1
        with:
          agent: claude-code
          budget: 50m
          verify: npm test
          base-policy: merge
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: anthropics/claude-code-action@v1
        id: claude
        timeout-minutes: ${{ fromJSON(steps.start.outputs.minutes-left) }}
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          trigger_phrase: '@claude implement'
          # A `prompt` would turn tag mode off, so Claude is pointed at the briefing, which --add-dir lets it read.
          claude_args: >-
            --allowedTools "Bash(checkpoint:*),Bash(npm test:*)"
            --plugin-dir "${{ env.CLAUDE_CODE_PLUGIN_DIRS }}" --add-dir "${{ env.CHECKPOINT_PASS }}"
            --append-system-prompt "Begin by reading your briefing, ${{ steps.start.outputs.briefing-file }}"
      - uses: OWNER/checkpoint-resume@v1
        with: { mode: gate }
      - name: Push what Claude left uncommitted, and open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ steps.claude.outputs.branch_name }}
          ISSUE: ${{ github.event.issue.number }}
          TITLE: ${{ github.event.issue.title }}
        run: |
          git add --all
          git diff --cached --quiet || git commit --message "$TITLE"
          git push origin "HEAD:refs/heads/$BRANCH"
          gh pr create --head "$BRANCH" --title "$TITLE" --body "Closes #$ISSUE"
