# Label an issue `agent`: OpenCode works on it. Set the repository variable OPENCODE_MODEL to `provider/model`.
name: OpenCode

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
      - run: npm install --global opencode-ai@1.19.5
      - name: Set the commit author
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

      - uses: OWNER/checkpoint-resume@v1
        with:
          budget: 50m
          trigger-label: agent
          secrets: ${{ secrets.ANTHROPIC_API_KEY }}
      - run: npm ci
      - name: Run OpenCode
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENCODE_MODEL: ${{ vars.OPENCODE_MODEL }}
        run: |
          checkpoint run -- opencode run --auto --model "${OPENCODE_MODEL:?}" < "$CHECKPOINT_BRIEFING"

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
