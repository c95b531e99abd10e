export const BREACHES = {
  lost: 'saved content that no ref reaches',
  falseSaved: 'false "saved"',
  falseComplete: 'false "complete"',
  deadPointer: 'notices that name what does not exist',
  stalled: 'saves that failed with no cause',
  silent: 'endings that the issue was not told',
  refused: 'sound work that was not resumed',
  wrong: 'wrong resumes',
  torn: 'torn restores',
  commits: 'commits that were not given back',
  leak: "secrets or agents' commits on the remote",
  misplaced: 'checkpoints in the wrong storage',
  crash: 'crashes',
  unjudged: 'chains that the soak could not judge',
};

/** The checks that run only when a pass gives them the occasion. */
export const CHECKS = {
  saved: 'checked: "saved"',
  partlySaved: 'checked: "partly saved"',
  complete: 'checked: "Complete", in a clone',
  reachable: 'checked: all saved content is reachable',
  pointers: 'checked: what a final notice names exists',
  resumed: 'checked: a resume restores a snapshot',
  commits: 'checked: commits are given back',
  watchdog: 'checked: the watchdog saves after a full disk',
  branches: 'checked: `storage: branches` saves to a branch',
  refs: 'checked: `storage: refs` saves to a hidden ref',
  auto: 'checked: `storage: auto` gets past a ruleset',
};
