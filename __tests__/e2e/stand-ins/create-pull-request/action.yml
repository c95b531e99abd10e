name: Stand-in for peter-evans/create-pull-request
description: Commits the workspace to a branch, opens a pull request on Gitea and goes back to the base.
inputs:
  token:
    description: Token for the push and the API.
    default: ${{ github.token }}
  branch:
    description: The pull request's head.
  body:
    description: The pull request's body.
runs:
  using: node24
  main: main.mjs
