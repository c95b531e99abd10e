name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      # One folder down, to leave room for the test data beside it.
      - uses: actions/checkout@v7
        with:
          path: checkpoint-resume
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          repository: bracture-dev/opencheckpoint
          ref: 5cb3a05ddcbc3004fc9c99dfae957f9d8da99863
          path: opencheckpoint
          persist-credentials: false

      - name: Lay out the OpenCheckpoint test data
        working-directory: opencheckpoint
        env:
          DATA: ${{ github.workspace }}/shared/opencheckpoint
          SCHEMA_SHA256: 203d9d58c754b1e46e92c9f35a53bd9c4b93b5074b4234113471f9c64f77dd10
          # The conformance cases that the tests are written against.
          CASES: >-
            valid/blocked-without-cause valid/minimal valid/pending-approval valid/provenance valid/transition-child
            valid/transition-parent valid/uncertain-operation valid/unknown-extensions
            invalid/completed-with-open-operation invalid/credential-in-uri invalid/dangling-reference
            invalid/decision-without-rationale invalid/duplicate-id invalid/instruction-from-tool
            invalid/missing-objective invalid/self-parent invalid/timestamp-after-creation
            invalid/timestamp-without-offset invalid/transition-terminal-reopened invalid/uncertain-retry
            invalid/unknown-top-level-property invalid/unsupported-version invalid/until-approved-non-approval
            invalid/verified-hypothesis
        run: |
          mkdir -p "$DATA/valid" "$DATA/invalid"
          cp spec/schema/v0.1/checkpoint.schema.json "$DATA/"
          echo "$SCHEMA_SHA256  $DATA/checkpoint.schema.json" | sha256sum --check
          cp examples/software-development/checkpoint.json "$DATA/software-development.json"
          for name in $CASES; do
            cp "tests/fixtures/$name.json" "$DATA/$name.json"
          done
          jq '
            (env.CASES | split(" ") | map(. + ".json")) as $files
            | .cases
            | map({file, expect, parent} | with_entries(select(.value)) | (.[] | strings) |= ltrimstr("../fixtures/"))
            | map(select(.file | IN($files[])))
            | if length == ($files | length) then . else error("the manifest lacks a case") end
          ' tests/conformance/manifest.json > "$DATA/expected.json"

      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          micromamba-binary-path: ${{ runner.temp }}/micromamba-bin/micromamba
          init-shell: none
      - name: Put micromamba on PATH
        run: echo "$RUNNER_TEMP/micromamba-bin" >> "$GITHUB_PATH"
      - name: Allow the namespace that keeps the end-to-end tests off the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - run: bash .ci/run
        working-directory: checkpoint-resume
