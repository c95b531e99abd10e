import { code, shortId } from '../core/quote.ts';

/** A commit that reverts a fix for a moment, to prove that a test fails without it. */
export interface TempCommit {
  id: string;
  parent: string;
  /** The commit that its subject names as good, if that is one of its ancestors. */
  good?: string;
}

export const isTempSubject = (subject: string): boolean => subject.startsWith('TEMP:');

/** The good commit's id, possibly abbreviated. */
export function namedGoodCommit(subject: string): string | undefined {
  return /^TEMP: revert .*\bsee ([0-9a-f]{7,64})\b/i.exec(subject)?.[1]?.toLowerCase();
}

export function describeStandingRevert({ id, good }: TempCommit): string {
  const stands = `the temporary revert ${code(shortId(id))} still stands`;
  return good
    ? `${stands} (the good commit is ${code(shortId(good))})`
    : `${stands} and names no good commit among its ancestors, so a person must check what it removed and revert it`;
}
