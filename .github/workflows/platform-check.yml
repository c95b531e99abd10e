# Checks the behaviour of github.com that no local test can. Start it by hand, on a branch.
#
# `time-out` is meant to hit its time limit, so read the "Check" jobs, not the run's own result. Each attempt has its own
# scratch issue, branches and pull request: re-run all jobs, not only the failed ones.
#
# Use a scratch copy of the repository, with these settings. A check whose setting is missing fails and names it.
# - Actions may create pull requests.
# - An active branch ruleset restricts the creation of all branches except `platform-*/*`.
# - An active webhook gets push events. Its deliveries need not succeed.
# - The secret WEBHOOKS_TOKEN is a fine-grained token that can read this repository's webhooks, as the job's own cannot.
name: Platform check

on: workflow_dispatch

permissions: {}

concurrency: platform-check

defaults:
  run:
    shell: bash

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}
  RUN: ${{ github.run_id }}-${{ github.run_attempt }}
  SCRATCH_FILE: platform-check.txt
  GIT_AUTHOR_NAME: github-actions[bot]
  GIT_AUTHOR_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com
  GIT_COMMITTER_NAME: github-actions[bot]
  GIT_COMMITTER_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com

jobs:
  issue:
    name: Open the scratch issue
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      issues: write
    outputs:
      number: ${{ steps.open.outputs.number }}
    steps:
      - id: open
        run: |
          number=$(gh api "repos/$GH_REPO/issues" --jq .number \
            -f title="Platform check $RUN" -f body='Scratch issue. The run that opened it closes it.')
          echo "number=$number" >> "$GITHUB_OUTPUT"

  time-out:
    needs: issue
    runs-on: ubuntu-24.04
    timeout-minutes: 2
    continue-on-error: true
    permissions:
      contents: write
      issues: write
      pull-requests: read
      statuses: write
      actions: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # With no interval and no budget, only the post step can save.
      - uses: ./
        with:
          name: platform-timeout
          issue: ${{ needs.issue.outputs.number }}
          interval: 'off'
      - name: Outlast the job
        run: |
          echo "$RUN" > "$SCRATCH_FILE"
          sleep 900

  check-timeout:
    name: Check that the post step saves after a job timeout
    needs: [issue, time-out]
    if: always() && needs.issue.result == 'success'
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: read
      actions: read
    steps:
      - name: The job was stopped by its time limit
        run: |
          gh api "repos/$GH_REPO/actions/runs/$GITHUB_RUN_ID/attempts/$GITHUB_RUN_ATTEMPT/jobs" | jq --exit-status '
            .jobs[] | select(.name == "time-out")
            | ((.completed_at | fromdate) - (.started_at | fromdate) >= 115)
              and any(.steps[]; .name == "Outlast the job" and .conclusion == "cancelled")'
      - name: The checkpoint holds the file
        env:
          BRANCH: platform-timeout/issue-${{ needs.issue.outputs.number }}-checkpoint-${{ env.RUN }}
        run: |
          gh api -H 'Accept: application/vnd.github.raw+json' "repos/$GH_REPO/contents/$SCRATCH_FILE?ref=$BRANCH" |
            diff - <(echo "$RUN")

  check-workflow-rule:
    name: Check the workflow-file rule
    needs: issue
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      issues: write
      pull-requests: read
      statuses: write
      actions: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          name: platform-workflow
          issue: ${{ needs.issue.outputs.number }}
          interval: 'off'
      - name: Edit a workflow and an ordinary file
        run: |
          echo "# Platform check $RUN" >> .github/workflows/ci.yml
          echo "$RUN" > "$SCRATCH_FILE"
          git add --all
          git commit --message 'Edit a workflow'
      - name: A plain push is refused, in the expected words
        run: |
          gh auth setup-git
          if git push origin "HEAD:refs/heads/platform-push/$RUN" 2>&1 | tee "$RUNNER_TEMP/push.log"; then
            echo '::error::GITHUB_TOKEN was allowed to push a workflow edit.'
            exit 1
          fi
          grep --fixed-strings \
            "refusing to allow a GitHub App to create or update workflow \`.github/workflows/ci.yml\` without \`workflows\` permission" \
            "$RUNNER_TEMP/push.log"
      - run: checkpoint save
      - name: The snapshot holds the edit as data, and the ordinary file
        env:
          BRANCH: platform-workflow/issue-${{ needs.issue.outputs.number }}-checkpoint-${{ env.RUN }}
        run: |
          saved() { gh api -H 'Accept: application/vnd.github.raw+json' "repos/$GH_REPO/contents/$1?ref=$BRANCH"; }
          saved .checkpoint/workflows/ci.yml | diff - .github/workflows/ci.yml
          saved "$SCRATCH_FILE" | diff - "$SCRATCH_FILE"

  check-ruleset:
    name: Check that a branch ruleset does not apply to hidden refs
    needs: issue
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      issues: write
      pull-requests: read
      statuses: write
      actions: read
    env:
      CHECKPOINT: ruled-check/issue-${{ needs.issue.outputs.number }}-checkpoint-${{ github.run_id }}-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: The ruleset refuses the checkpoint's branch, in the expected words
        run: |
          if ! gh api --paginate "repos/$GH_REPO/rules/branches/$CHECKPOINT" --jq '.[].type' | grep --line-regexp creation; then
            echo '::error::Add a branch ruleset that restricts the creation of all branches except platform-*/*.'
            exit 1
          fi
          gh auth setup-git
          if git push origin "HEAD:refs/heads/$CHECKPOINT" 2>&1 | tee "$RUNNER_TEMP/push.log"; then
            echo '::error::GITHUB_TOKEN was allowed to create a branch that the ruleset restricts.'
            exit 1
          fi
          grep --fixed-strings GH013 "$RUNNER_TEMP/push.log"
      - uses: ./
        with:
          name: ruled-check
          issue: ${{ needs.issue.outputs.number }}
          interval: 'off'
      - name: Save
        run: |
          echo "$RUN" > "$SCRATCH_FILE"
          checkpoint save
      - name: The hidden ref holds the file
        run: |
          git fetch origin "refs/checkpoints/$CHECKPOINT"
          git show "FETCH_HEAD:$SCRATCH_FILE" | diff - "$SCRATCH_FILE"

  check-webhook:
    name: Check that a push to a hidden ref sends no webhook
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      NAME: platform-webhook/${{ github.run_id }}-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The branch shows that the webhook works, and that the earlier push has had its time.
      - name: Push a hidden ref, then a branch
        run: |
          git commit --allow-empty --message "Platform check $RUN"
          gh auth setup-git
          git push origin "HEAD:refs/checkpoints/$NAME"
          git push origin "HEAD:refs/heads/$NAME"
      - name: Only the branch is delivered
        env:
          GH_TOKEN: ${{ secrets.WEBHOOKS_TOKEN }}
        run: |
          if [ -z "$GH_TOKEN" ]; then
            echo "::error::Add the secret WEBHOOKS_TOKEN: a token that can read this repository's webhooks."
            exit 1
          fi
          hook=$(gh api "repos/$GH_REPO/hooks" --jq 'map(select(.active and any(.events[]; . == "push" or . == "*")))[0].id // empty')
          if [ -z "$hook" ]; then
            echo '::error::Add an active webhook for push events.'
            exit 1
          fi
          list_delivered() {
            gh api "repos/$GH_REPO/hooks/$hook/deliveries?per_page=100" --jq '.[] | select(.event == "push") | .id' |
              xargs --no-run-if-empty --replace gh api "repos/$GH_REPO/hooks/$hook/deliveries/{}" --jq .request.payload.ref \
              > "$RUNNER_TEMP/delivered"
          }
          delivered() { grep --fixed-strings --line-regexp "$1" "$RUNNER_TEMP/delivered"; }
          for _ in 1 2 3 4; do
            sleep 60
            list_delivered
            if delivered "refs/heads/$NAME"; then break; fi
          done
          if ! delivered "refs/heads/$NAME"; then
            echo "::error::Not even the branch's push was delivered, so nothing was shown."
            exit 1
          fi
          if delivered "refs/checkpoints/$NAME"; then
            echo '::error::The push to a hidden ref was delivered, so deploy services hear of it.'
            exit 1
          fi

  pull-request:
    name: Open the scratch pull request, with two threads
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
      pull-requests: write
    outputs:
      number: ${{ steps.open.outputs.number }}
      branch: ${{ steps.open.outputs.branch }}
      earned: ${{ steps.threads.outputs.earned }}
      unearned: ${{ steps.threads.outputs.unearned }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: open
        run: |
          branch="platform-review/$RUN"
          seq --format 'line %g' 40 > "$SCRATCH_FILE"
          git add --all
          git commit --message 'Add a file to review'
          gh auth setup-git
          git push origin "HEAD:refs/heads/$branch"
          number=$(gh api "repos/$GH_REPO/pulls" --jq .number -f head="$branch" -f base="$GITHUB_REF_NAME" \
            -f title="Platform check $RUN" -f body='Scratch pull request. The run that opened it closes it.')
          printf '%s\n' "number=$number" "branch=$branch" >> "$GITHUB_OUTPUT"
      - id: threads
        env:
          NUMBER: ${{ steps.open.outputs.number }}
          QUERY: >-
            query($owner: String!, $name: String!, $number: Int!) {
              repository(owner: $owner, name: $name) {
                pullRequest(number: $number) { reviewThreads(first: 10) { nodes { id line } } }
              }
            }
        run: |
          for line in 5 35; do
            gh api --silent "repos/$GH_REPO/pulls/$NUMBER/comments" -f body="Change line $line." \
              -f commit_id="$(git rev-parse HEAD)" -f path="$SCRATCH_FILE" -f side=RIGHT -F line="$line"
          done
          gh api graphql -f query="$QUERY" -f owner="${GH_REPO%/*}" -f name="${GH_REPO#*/}" -F number="$NUMBER" |
            jq --raw-output '
              .data.repository.pullRequest.reviewThreads.nodes | sort_by(.line)
              | if length == 2 then "earned=\(.[0].id)", "unearned=\(.[1].id)" else error("expected two threads") end
            ' >> "$GITHUB_OUTPUT"

  review-pass:
    name: Fix one thread, and resolve the other without fixing it
    needs: pull-request
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    # The review-feedback recipe's permissions. Here no event says that the number is a pull request, so it is looked up.
    permissions:
      contents: write
      issues: read
      pull-requests: write
      statuses: write
      actions: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ needs.pull-request.outputs.branch }}
          persist-credentials: false
      - uses: ./
        with:
          name: platform-review
          issue: ${{ needs.pull-request.outputs.number }}
          resolve-threads: true
      - name: Fix and claim the first thread
        env:
          THREAD: ${{ needs.pull-request.outputs.earned }}
        run: |
          sed --in-place '5s/$/, changed/' "$SCRATCH_FILE"
          checkpoint 'done' --thread "$THREAD"
      - name: Resolve the second thread directly
        env:
          THREAD: ${{ needs.pull-request.outputs.unearned }}
          QUERY: 'mutation($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }'
        run: |
          gh api graphql -f query="$QUERY" -f id="$THREAD" | jq --exit-status .data.resolveReviewThread.thread.isResolved
      - uses: ./
        with:
          mode: gate
      - name: Push the fix
        env:
          BRANCH: ${{ needs.pull-request.outputs.branch }}
        run: |
          git commit --all --message 'Change line 5'
          gh auth setup-git
          git push origin "HEAD:refs/heads/$BRANCH"

  check-threads:
    name: Check that threads are resolved and reopened
    needs: [pull-request, review-pass]
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: read
      pull-requests: read
    env:
      QUERY: 'query($id: ID!) { node(id: $id) { ... on PullRequestReviewThread { isResolved resolvedBy { login } } } }'
    steps:
      - name: The pass ran to its end
        env:
          RESULT: ${{ needs.review-pass.result }}
        run: test "$RESULT" = success
      - name: The fixed thread is resolved
        env:
          THREAD: ${{ needs.pull-request.outputs.earned }}
        run: gh api graphql -f query="$QUERY" -f id="$THREAD" | jq --exit-status '.data.node.isResolved == true'
      - name: The other thread is open again
        env:
          THREAD: ${{ needs.pull-request.outputs.unearned }}
        run: gh api graphql -f query="$QUERY" -f id="$THREAD" | jq --exit-status '.data.node.isResolved == false'
      # We take a thread for the agent's own if `resolvedBy` is empty or names the job's bot.
      - name: A thread that the job's token resolved names that bot, or nobody
        if: always() && needs.review-pass.result == 'success'
        env:
          THREAD: ${{ needs.pull-request.outputs.earned }}
        run: |
          gh api graphql -f query="$QUERY" -f id="$THREAD" --jq .data.node | tee --append "$GITHUB_STEP_SUMMARY" |
            jq --exit-status '.isResolved and (.resolvedBy.login | IN(null, "github-actions", "github-actions[bot]"))'

  check-guard:
    name: Check that the guard publishes its status
    needs: [pull-request, review-pass]
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    # The same permissions as the guard recipe.
    permissions:
      contents: read
      pull-requests: read
      statuses: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: guard
          issue: ${{ needs.pull-request.outputs.number }}
      - name: The head has a passing status
        env:
          BRANCH: ${{ needs.pull-request.outputs.branch }}
        run: |
          gh api "repos/$GH_REPO/commits/heads/$BRANCH/status" |
            jq --exit-status 'any(.statuses[]; .context == "checkpoint/guard" and .state == "success")'

  clean-up:
    name: Clean up
    needs:
      [
        issue,
        pull-request,
        check-timeout,
        check-workflow-rule,
        check-ruleset,
        check-webhook,
        check-threads,
        check-guard,
      ]
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - name: Close the issue
        if: needs.issue.outputs.number
        env:
          NUMBER: ${{ needs.issue.outputs.number }}
        run: gh api --silent --method PATCH "repos/$GH_REPO/issues/$NUMBER" -f state=closed
      - name: Close the pull request
        if: always() && needs.pull-request.outputs.number
        env:
          NUMBER: ${{ needs.pull-request.outputs.number }}
        run: gh api --silent --method PATCH "repos/$GH_REPO/pulls/$NUMBER" -f state=closed
      - name: Delete this attempt's branches and hidden refs
        if: always()
        run: |
          for prefix in {heads,checkpoints}/{platform-,ruled-check/}; do
            gh api --paginate "repos/$GH_REPO/git/matching-refs/$prefix"
          done |
            jq --raw-output '.[].ref | select(test("[/-]" + env.RUN + "(-|$)"))' |
            xargs --no-run-if-empty --replace gh api --silent --method DELETE "repos/$GH_REPO/git/{}"
