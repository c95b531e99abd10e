# Label an issue `agent`: Codex works on it, inside its own sandbox.
name: Codex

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
      - run: npm install --global @openai/codex@0.177.3
      - name: Allow the user namespaces that the sandbox needs
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - uses: OWNER/checkpoint-resume@v1
        with:
          budget: 50m
          trigger-label: agent
          secrets: ${{ secrets.CODEX_API_KEY }}
      - run: npm ci
      - name: Run Codex
        env:
          CODEX_API_KEY: ${{ secrets.CODEX_API_KEY }}
        run: |
          checkpoint run -- codex exec --sandbox workspace-write --add-dir "$CHECKPOINT_PASS" \
            'Follow the briefing, but leave your changes uncommitted. They are saved and committed for you.' \
            < "$CHECKPOINT_BRIEFING"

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
