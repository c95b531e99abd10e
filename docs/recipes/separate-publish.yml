# Label an issue `agent`: one job runs the agent, and another, which runs none of its code, opens the pull request.
name: Agent with separate publishing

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
    permissions: { contents: write, issues: write, pull-requests: read, actions: read }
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
          trigger-label: agent
          verify: npm test
          base-policy: merge
          encryption-key: ${{ secrets.CHECKPOINT_KEY }}
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - env: { ANTHROPIC_API_KEY: '${{ secrets.ANTHROPIC_API_KEY }}' }
        run: |
          checkpoint run -- claude --print --permission-mode acceptEdits \
            --allowedTools 'Bash(checkpoint:*),Bash(npm test:*),Bash(git:*)' < "$CHECKPOINT_BRIEFING"
      - uses: OWNER/checkpoint-resume@v1
        with: { mode: gate }
      - run: git add --all && git diff --cached --binary "$GITHUB_SHA" > "$RUNNER_TEMP/work.patch"
      - uses: actions/upload-artifact@v7
        with: { name: work, path: '${{ runner.temp }}/work.patch', retention-days: 7, overwrite: true }

  publish:
    needs: agent
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    concurrency: publish-${{ github.event.issue.number }}
    permissions: { contents: write, pull-requests: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/download-artifact@v8
        with: { name: work, path: '${{ runner.temp }}/work' }
      - run: git apply --index "$RUNNER_TEMP/work/work.patch"
      - uses: peter-evans/create-pull-request@v8
        with:
          branch: fix/${{ github.event.issue.number }}
          title: ${{ github.event.issue.title }}
          commit-message: ${{ github.event.issue.title }}
          body: 'Closes #${{ github.event.issue.number }}'
