import type { Finding } from './finding.ts';
import { membersOf, type Member } from './members.ts';
import { isDecision, isFinal, isOpen } from './operation.ts';
import { referenceErrors } from './references.ts';
import type { OpenCheckpoint } from './schema.ts';
import { isAfter } from './timestamps.ts';

const PAST_EVENTS = new Set([
  'completed_at',
  'recorded_at',
  'checked_at',
  'observed_at',
  'requested_at',
  'last_attempt_at',
  'decided_at',
]);

const USERINFO = /^[a-z][a-z\d+.-]*:\/\/[^/?#@]*@/i;

function* ownParent({ id, parent }: OpenCheckpoint): Generator<Finding> {
  if (parent?.id !== id) return;
  yield {
    code: 'OCP-S004',
    path: '/parent/id',
    message: 'A checkpoint cannot be its own parent. Give it a new id, or remove "parent".',
  };
}

function* futureEvents(members: readonly Member[], createdAt: string): Generator<Finding> {
  for (const { name, value, path } of members) {
    if (!PAST_EVENTS.has(name) || !isAfter(value, createdAt)) continue;
    yield { code: 'OCP-S005', path, message: `"${name}" is later than "created_at". Correct one of the two times.` };
  }
}

function* unfinishedOperations({ task, operations = [] }: OpenCheckpoint): Generator<Finding> {
  if (task.status !== 'completed') return;
  for (const [index, { status }] of operations.entries()) {
    if (!isOpen(status)) continue;
    const message = `The task is completed, but this operation is still ${status}. Settle it, or change the task's status.`;
    yield { code: 'OCP-S006', path: `/operations/${index}/status`, message };
  }
}

function* wrongReplacements({ statements = [] }: OpenCheckpoint): Generator<Finding> {
  const kinds = new Map(statements.map(({ id, kind }) => [id, kind]));
  for (const [index, { id, kind, superseded_by: successor }] of statements.entries()) {
    const replacement = successor === undefined ? undefined : kinds.get(successor);
    const allowed = kind === 'hypothesis' ? [kind, 'observation'] : [kind];
    if (replacement === undefined || (successor !== id && allowed.includes(replacement))) continue;
    const message = `Supersede this statement with a different one of the kind "${allowed.join('" or "')}".`;
    yield { code: 'OCP-S007', path: `/statements/${index}/superseded_by`, message };
  }
}

function* credentialsInUris({ resources = [] }: OpenCheckpoint): Generator<Finding> {
  for (const [index, { uri = '' }] of resources.entries()) {
    if (!USERINFO.test(uri.trimStart())) continue;
    const message = 'This URI holds a user name or credentials before "@". Remove them, and revoke any that were real.';
    yield { code: 'OCP-S008', path: `/resources/${index}/uri`, message };
  }
}

function* impossibleWaits({ operations = [], continuation }: OpenCheckpoint): Generator<Finding> {
  const undecidable = new Set(operations.filter(({ kind }) => kind !== 'approval').map(({ id }) => id));
  for (const [index, { until = [] }] of (continuation?.stop_conditions ?? []).entries()) {
    for (const [position, { operation, status }] of until.entries()) {
      if (!isDecision(status) || !undecidable.has(operation)) continue;
      const message = `Only an approval can become ${status}. Wait for an approval, or for another status.`;
      yield { code: 'OCP-S009', path: `/continuation/stop_conditions/${index}/until/${position}`, message };
    }
  }
}

function* lineageErrors(child: OpenCheckpoint, parent: OpenCheckpoint): Generator<Finding> {
  const earlier = new Map(parent.operations?.map(({ id, status }) => [id, status]));
  for (const [index, { id, status }] of (child.operations ?? []).entries()) {
    const was = earlier.get(id);
    if (was === undefined || was === status || !isFinal(was)) continue;
    const message = `This operation was ${was} in the parent, which is final. Keep that status, and add a new operation.`;
    yield { code: 'OCP-T001', path: `/operations/${index}/status`, message };
  }
  if (child.parent?.id !== parent.id) {
    yield {
      code: 'OCP-T002',
      path: '/parent/id',
      message: 'This does not name the given parent. Set it to the id of the parent.',
    };
  }
  if (isAfter(parent.created_at, child.created_at)) {
    yield {
      code: 'OCP-T002',
      path: '/created_at',
      message: 'The checkpoint is older than its parent. Correct the time, or swap the two.',
    };
  }
}

/** The errors that the schema cannot express, in the order of their codes. */
export function consistencyErrors(document: OpenCheckpoint, parent?: OpenCheckpoint): Finding[] {
  const members = membersOf(document);
  return [
    ...referenceErrors(members),
    ...ownParent(document),
    ...futureEvents(members, document.created_at),
    ...unfinishedOperations(document),
    ...wrongReplacements(document),
    ...credentialsInUris(document),
    ...impossibleWaits(document),
    ...(parent ? lineageErrors(document, parent) : []),
  ];
}
