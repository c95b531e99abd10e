import type { OpenCheckpoint } from './schema.ts';

/** A string member of the document; an item of a list goes by the name of the list. */
export interface Member {
  name: string;
  value: string;
  path: string;
}

// Applications put anything in these, so an "id" or "target" inside means nothing to the format.
const FREE_FORM = new Set(['extensions', 'arguments', 'hint', 'detail', 'filters', 'state']);

/** Lists the strings that the format itself defines, in document order. */
export function membersOf(document: OpenCheckpoint): Member[] {
  const members: Member[] = [];
  const visit = (name: string, value: unknown, path: string): void => {
    if (typeof value === 'string') members.push({ name, value, path });
    else if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(name, item, `${path}/${index}`);
    else if (typeof value === 'object' && value !== null && !FREE_FORM.has(name)) {
      for (const [key, item] of Object.entries(value)) visit(key, item, `${path}/${key}`);
    }
  };
  visit('', document, '');
  return members;
}
