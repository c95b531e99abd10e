# Request changes on a pull request: the agent addresses the open threads and pushes to its branch.
name: Review feedback

on:
  pull_request_review: { types: [submitted] }

permissions: {}

jobs:
  agent:
    if: >-
      github.event.review.state == 'changes_requested' &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency: agent-${{ github.event.pull_request.number }}
    permissions: { contents: write, pull-requests: write, statuses: write, actions: read }
    steps:
      - name: Require write access
        env: { GH_TOKEN: '${{ github.token }}' }
        run: gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission | grep -Ex 'admin|write'
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.ref }} # the branch, not the merge commit
          persist-credentials: false
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm ci && npm install --global @anthropic-ai/claude-code@2.1.358
      - run: git config user.name 'github-actions[bot]' && git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

      - uses: OWNER/checkpoint-resume@v1
        with:
          agent: claude-code
          budget: 50m
          resolve-threads: true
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
      - name: Push to the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.pull_request.head.ref }}
        run: |
          git add --all
          git diff --cached --quiet || git commit --message 'Address review feedback'
          gh auth setup-git
          git push origin "HEAD:refs/heads/$BRANCH"
