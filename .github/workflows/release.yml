name: Release

on:
  release:
    types: [released] # published as a full release, or promoted from a prerelease

permissions: {}

concurrency: release

defaults:
  run:
    shell: bash

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - name: Check the tag against package.json
        run: |
          version=$(jq --raw-output .version package.json)
          if [[ ! $TAG =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ || $TAG != "v$version" ]]; then
            echo "::error::The tag must be vX.Y.Z and match package.json. It is $TAG, and package.json says $version."
            exit 1
          fi
      - name: Check that dist is current
        run: |
          npm ci
          npm run bundle
          changes=$(git status --porcelain)
          if [[ -n $changes ]]; then
            echo "$changes"
            echo '::error::dist does not match the source. Run npm run bundle, commit, and release again.'
            exit 1
          fi

  # A job of its own, so that no dependency's code runs beside the write token.
  move-major-tag:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Move the major tag, unless a higher release holds it
        run: |
          major=${TAG%%.*}
          released=$(gh api --paginate "repos/$GH_REPO/releases" --jq '.[] | select(.draft or .prerelease | not) | .tag_name')
          highest=$(printf '%s\n' "$released" "$TAG" | grep -Ex "$major\.[0-9]+\.[0-9]+" | sort --version-sort | tail -n 1)
          if [[ $highest != "$TAG" ]]; then
            echo "::notice::$major stays where it is, because $highest is higher than $TAG."
          elif gh api --silent "repos/$GH_REPO/git/ref/tags/$major"; then
            gh api --silent --method PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
