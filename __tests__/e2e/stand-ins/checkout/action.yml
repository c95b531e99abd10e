name: Stand-in for actions/checkout
description: A plain clone of depth 1 that keeps no credentials.
inputs:
  token:
    description: Token for the clone.
    default: ${{ github.token }}
  persist-credentials:
    description: Ignored, as none are ever kept.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        GIT_CONFIG_COUNT: '1'
        GIT_CONFIG_KEY_0: http.extraheader
        GIT_CONFIG_VALUE_0: 'Authorization: token ${{ inputs.token }}'
      run: git clone --quiet --depth 1 "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
