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
  crash: 'crashes',
};
