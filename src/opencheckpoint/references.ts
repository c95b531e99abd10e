import { quoted, type Finding } from './finding.ts';
import type { Member } from './members.ts';

// Every local object is an item of a list. The id of a session reference belongs to another system.
const LOCAL_ID = /\/(?!session_refs\/)(\w+)\/\d+\/id$/;

const RESOURCES = ['resources'];
const OPERATIONS = ['operations'];

/** For each member that holds references, the lists it may point into. */
const TARGETS = new Map<string, readonly string[] | 'any'>([
  ['evidence', RESOURCES],
  ['ref', RESOURCES],
  ['target', RESOURCES],
  ['record', RESOURCES],
  ['content_ref', RESOURCES],
  ['resource', RESOURCES],
  ['recoverable_from', RESOURCES],
  ['superseded_by', ['statements']],
  ['depends_on', OPERATIONS],
  ['applies_to', OPERATIONS],
  ['operation', OPERATIONS],
  ['requires', ['requirements']],
  ['blocked_by', ['statements', 'operations', 'resources', 'requirements']],
  ['refs', 'any'],
  ['affected', 'any'],
]);

/** OCP-S001 to OCP-S003: ids are unique, and each reference finds an object of the right type. */
export function* referenceErrors(members: readonly Member[]): Generator<Finding> {
  const objects = new Map<string, { list: string; path: string }>();
  for (const { name, value, path } of members) {
    const list = name === 'id' ? LOCAL_ID.exec(path)?.[1] : undefined;
    if (list === undefined) continue;
    const first = objects.get(value);
    if (first)
      yield {
        code: 'OCP-S001',
        path,
        message: `The id ${quoted(value)} is already used at ${first.path}. Rename one of them.`,
      };
    else objects.set(value, { list, path });
  }

  for (const { name, value, path } of members) {
    const allowed = TARGETS.get(name);
    if (!allowed) continue;
    const target = objects.get(value);
    if (!target) {
      yield {
        code: 'OCP-S002',
        path,
        message: `Nothing has the id ${quoted(value)}. Add the object, or correct the reference.`,
      };
    } else if (allowed !== 'any' && !allowed.includes(target.list)) {
      const message = `The id ${quoted(value)} is in "${target.list}". Refer to something in "${allowed.join('" or "')}".`;
      yield { code: 'OCP-S003', path, message };
    }
  }
}
