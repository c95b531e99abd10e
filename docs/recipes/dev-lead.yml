# Label an issue `dev-lead`: one script runs the agent and publishes, with the gate between the two.
name: Dev lead

on:
  issues: { types: [labeled] }
  issue_comment: { types: [created] } # for `/checkpoint resume` and the like

permissions: {}

jobs:
  agent:
    if: >-
      github.event.label.name == 'dev-lead' ||
      (startsWith(github.event.comment.body, '/checkpoint ') && !github.event.issue.pull_request)
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: dev-lead-${{ github.event.issue.number }}
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: read }
    steps:
      - name: Require write access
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
          trigger-label: dev-lead
          name: dev-lead
          verify: env -u GH_TOKEN npm test
          base-policy: merge
          keep-commits: true
          encryption-key: ${{ secrets.CHECKPOINT_KEY }}
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
          TITLE: ${{ github.event.issue.title }}
        run: |
          branch="dev-lead/issue-$ISSUE-$(date -u +%Y%m%d-%H%M)"
          git switch --create "$branch"

          env -u GH_TOKEN checkpoint run -- claude --print --permission-mode acceptEdits \
            --allowedTools 'Bash(checkpoint:*),Bash(npm test:*),Bash(git:*)' < "$CHECKPOINT_BRIEFING"
          checkpoint gate

          git add --all
          git diff --cached --quiet || git commit --message "$TITLE"
          gh auth setup-git
          git push origin "HEAD:refs/heads/$branch"
          gh pr create --head "$branch" --title "$TITLE" --body "Closes #$ISSUE"
