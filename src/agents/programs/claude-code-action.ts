/** On a pull request, claude-code-action replaces these with the base branch's. */
const SWAPPED = /^(\.claude|\.mcp\.json|\.claude\.json|\.gitmodules|\.ripgreprc|CLAUDE(\.local)?\.md|\.husky)(\/|$)/;

/** Where it keeps the pull request's own versions meanwhile. */
export const ORIGINALS = '.claude-pr/';

export const isSwapped = (path: string): boolean => SWAPPED.test(path);

/** A path that the swap may have touched, on either side. */
export const mayBeSwapped = (path: string): boolean => isSwapped(path) || path.startsWith(ORIGINALS);
