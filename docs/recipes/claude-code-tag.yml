# Comment `@claude implement` on an issue: the Claude Code action works on it in tag mode.
name: Claude Code on mention

on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  agent:
    if: ${{ !github.event.issue.pull_request && contains(github.event.comment.body, '@claude implement') }}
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
          # Tag mode fetches the base branch before it sets up credentials of its own.
          persist-credentials: true
      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - id: start
        uses: OWNER/checkpoint-resume@v1
        with:
          budget: 50m
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - run: npm ci
      - uses: anthropics/claude-code-action@v1
        id: claude
        timeout-minutes: ${{ fromJSON(steps.start.outputs.minutes-left) }}
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          trigger_phrase: '@claude implement'
          # A `prompt` would turn tag mode off, so Claude is pointed at the briefing instead.
          claude_args: >-
            --allowedTools "Bash(checkpoint:*),Bash(npm test:*)"
            --append-system-prompt "Begin by reading your briefing, ${{ steps.start.outputs.briefing-file }}"

      - uses: OWNER/checkpoint-resume@v1
        with:
          mode: gate
          verify: npm test
      - name: Push what Claude left uncommitted, and open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ steps.claude.outputs.branch_name }}
          ISSUE: ${{ github.event.issue.number }}
        run: |
          git add --all
          git diff --cached --quiet || git commit --message "Resolve issue $ISSUE"
          git push origin "HEAD:refs/heads/$BRANCH"
          gh pr create --head "$BRANCH" --title "Resolve issue $ISSUE" --body "Closes #$ISSUE"
