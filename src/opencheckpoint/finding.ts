export interface Finding {
  code: string;
  /** A JSON Pointer into the document. */
  path: string;
  message: string;
}

// Anything else is long and varied enough to be a token pasted in the wrong place.
const HARMLESS = /^(?:[\w$./:-]{1,19}|[a-z_./-]{1,40}\d{0,3})$/;

function isSafeToShow(name: string): boolean {
  return HARMLESS.test(name);
}

/** Quotes a name from the document, unless it could be a credential. */
export function quoted(name: string): string {
  return isSafeToShow(name) ? `"${name}"` : '(not shown)';
}

/** Stops at the enclosing object when a key could be a credential. */
export function pointer(steps: readonly PropertyKey[]): string {
  const names = steps.map(String);
  const hidden = names.findIndex((name) => !isSafeToShow(name));
  return (hidden < 0 ? names : names.slice(0, hidden)).map((name) => `/${name.replaceAll('/', '~1')}`).join('');
}
