export interface DeletionFacts {
  /** Every commit that the branch adds was made by the pipeline. */
  onlyOurCommits: boolean;
  headsOpenPullRequest: boolean;
}

export function whyNotDeletable({ onlyOurCommits, headsOpenPullRequest }: DeletionFacts): string | undefined {
  if (!onlyOurCommits) return "it holds someone else's commit";
  return headsOpenPullRequest ? 'it heads an open pull request' : undefined;
}

export function whySwept(closed: boolean, age: number, retention: number): 'closed' | 'expired' | undefined {
  if (closed) return 'closed';
  return age > retention ? 'expired' : undefined;
}
