# Label an issue `agent`: Codex works on it, inside its own sandbox.
name: Codex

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
      - run: npm ci && npm install --global @openai/codex@0.177.3
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0 # for the sandbox

      - uses: OWNER/checkpoint-resume@v1
        with:
          agent: codex
          budget: 50m
          trigger-label: agent
          verify: npm test
          base-policy: merge
          encryption-key: ${{ secrets.CHECKPOINT_KEY }}
          secrets: ${{ secrets.CODEX_API_KEY }}
      # --add-dir opens the pass's state to the sandbox. The trust flag runs hooks that nobody has reviewed.
      - env: { CODEX_API_KEY: '${{ secrets.CODEX_API_KEY }}' }
        run: |
          checkpoint run -- codex exec --sandbox workspace-write \
            --add-dir "$CHECKPOINT_PASS" --dangerously-bypass-hook-trust \
            'Follow the briefing, but leave your changes uncommitted. They are committed for you.' \
            < "$CHECKPOINT_BRIEFING"
      - uses: OWNER/checkpoint-resume@v1
        with: { mode: gate }
      - uses: peter-evans/create-pull-request@v8
        with:
          branch: fix/${{ github.event.issue.number }}
          title: ${{ github.event.issue.title }}
          commit-message: ${{ github.event.issue.title }}
          body: 'Closes #${{ github.event.issue.number }}'
