# Label an issue `agent`: OpenCode works on it. Set the repository variable OPENCODE_MODEL to `provider/model`.
name: OpenCode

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
      - run: npm ci && npm install --global opencode-ai@1.19.5
      - run: git config user.name 'github-actions[bot]' && git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

      - uses: OWNER/checkpoint-resume@v1
        with:
          agent: opencode
          budget: 50m
          trigger-label: agent
          verify: npm test
          base-policy: merge
          keep-commits: true
          encryption-key: ${{ secrets.CHECKPOINT_KEY }}
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      # --auto approves whatever your OpenCode configuration does not deny.
      - env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENCODE_MODEL: ${{ vars.OPENCODE_MODEL }}
        run: checkpoint run -- opencode run --auto --model "${OPENCODE_MODEL:?}" < "$CHECKPOINT_BRIEFING"
      - uses: OWNER/checkpoint-resume@v1
        with: { mode: gate }
      - uses: peter-evans/create-pull-request@v8
        with:
          branch: fix/${{ github.event.issue.number }}
          title: ${{ github.event.issue.title }}
          commit-message: ${{ github.event.issue.title }}
          body: 'Closes #${{ github.event.issue.number }}'
