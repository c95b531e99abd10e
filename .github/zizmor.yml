rules:
  unpinned-uses:
    config:
      policies:
        # Actions are pinned by version tag, because no commit hash has been checked against its repository.
        '*': ref-pin
  secrets-outside-env:
    # Only examples use secrets. An environment protects nothing until its owner gives it rules, which an example
    # cannot do, and naming one would record a deployment for every pass.
    disable: true
