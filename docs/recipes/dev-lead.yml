# Label an issue `dev-lead`: one script runs the agent and publishes, with the gate between the two.
name: Dev lead

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  agent:
    if: github.event.label.name == 'dev-lead'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: dev-lead-${{ github.event.issue.number }}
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
      - run: npm install --global @anthropic-ai/claude-code@2.1.358
      - name: Set the commit author
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

      - uses: OWNER/checkpoint-resume@v1
        with:
          budget: 50m
          name: dev-lead
          trigger-label: dev-lead
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - run: npm ci
      - name: Run the agent and publish
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
        run: |
          set -euo pipefail
          branch="dev-lead/issue-$ISSUE-$(date -u +%Y%m%d-%H%M)"
          git switch --create "$branch"

          checkpoint run -- env -u GH_TOKEN claude --print --permission-mode acceptEdits \
            --allowedTools 'Bash(checkpoint:*),Bash(npm test:*),Bash(git add:*),Bash(git commit:*)' \
            < "$CHECKPOINT_BRIEFING"
          checkpoint gate --verify 'env -u GH_TOKEN npm test'

          git add --all
          git diff --cached --quiet || git commit --message "Resolve issue $ISSUE"
          gh auth setup-git
          git push origin "HEAD:refs/heads/$branch"
          gh pr create --head "$branch" --title "Resolve issue $ISSUE" --body "Closes #$ISSUE"
