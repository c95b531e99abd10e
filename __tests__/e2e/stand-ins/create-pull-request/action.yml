name: Stand-in for peter-evans/create-pull-request
description: Puts the workspace's commits and changes on a branch, opens a pull request on Gitea and goes back to the base.
inputs:
  token:
    description: Token for the push and the API.
    default: ${{ github.token }}
  branch:
    description: The pull request's head.
  commit-message:
    description: For the changes that are not yet committed.
  title:
    description: The pull request's title.
  body:
    description: The pull request's body.
runs:
  using: node24
  main: main.mjs
