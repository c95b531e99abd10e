/** A stretch of source, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

/** A leaf of the syntax tree, or a whole literal. Comments are left out. */
export interface Token {
  kind: 'string' | 'number' | 'other';
  text: string;
  start: number;
}

/** One match of a query, by the names of its captures. */
export type Match = Partial<Record<string, Span>>;

/** What the parser makes of one file. */
export interface Syntax {
  tokens: Token[];
  matches: Match[];
  /** Where the source does not fit the grammar. */
  errors: Span[];
}

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** The index of the first item that starts at an offset or later. */
export function firstFrom(sorted: readonly { start: number }[], offset: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const outerFirst = (a: Span, b: Span): number => a.start - b.start || b.end - a.end;

/** Makes a look-up of the smallest of some nested spans that holds a given one. */
export function innermostOf<T extends Span>(spans: readonly T[]): (span: Span) => T | undefined {
  const sorted = spans.toSorted(outerFirst);
  const parents = new Map<T, T | undefined>();
  const climb = (from: T | undefined, span: Span): T | undefined => {
    let found = from;
    while (found && !contains(found, span)) found = parents.get(found);
    return found;
  };
  for (const [index, span] of sorted.entries()) parents.set(span, climb(sorted[index - 1], span));
  return (span) => climb(sorted[firstFrom(sorted, span.start + 1) - 1], span);
}

export const captured = ({ matches }: Syntax, name: string): Span[] => matches.flatMap((match) => match[name] ?? []);
