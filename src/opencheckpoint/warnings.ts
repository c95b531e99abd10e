import { isAfter } from './consistency.ts';
import type { Finding } from './finding.ts';
import { isFinal, type OpenCheckpoint } from './schema.ts';

function* unexplainedBlock({ task, progress, operations }: OpenCheckpoint): Generator<Finding> {
  if (task.status !== 'blocked') return;
  if (progress?.next?.some((step) => step.blocked_by?.length)) return;
  if (operations?.some(({ status }) => status === 'awaiting')) return;
  const message = 'Nothing says what blocks the task. Add "blocked_by" to a next step, or an awaiting operation.';
  yield { code: 'OCP-W001', path: '/task/status', message };
}

function* unsupportedObservations({ statements = [] }: OpenCheckpoint): Generator<Finding> {
  for (const [index, { kind, origin, evidence }] of statements.entries()) {
    if (kind !== 'observation' || origin.type !== 'agent' || evidence?.length) continue;
    const message = 'The agent gives no evidence for this observation. Add "evidence", or record a hypothesis.';
    yield { code: 'OCP-W002', path: `/statements/${index}`, message };
  }
}

function* expiredWaits({ operations = [], created_at: createdAt }: OpenCheckpoint): Generator<Finding> {
  for (const [index, { status, expires_at: expiresAt }] of operations.entries()) {
    if (status !== 'awaiting' || expiresAt === undefined || isAfter(expiresAt, createdAt)) continue;
    const message = 'This awaited operation had expired when the checkpoint was made. Request it again, or cancel it.';
    yield { code: 'OCP-W003', path: `/operations/${index}/expires_at`, message };
  }
}

function* unguardedEffects({ derivation, continuation, operations = [] }: OpenCheckpoint): Generator<Finding> {
  if (derivation?.method !== 'forked') return;
  const guarded = new Set(
    continuation?.stop_conditions?.flatMap(({ refs = [], applies_to = [] }) => refs.concat(applies_to)),
  );
  for (const [index, { id, kind, effect, status }] of operations.entries()) {
    if (kind !== 'action' || effect === 'none' || isFinal(status) || guarded.has(id)) continue;
    const message = 'A sibling fork could repeat this action. Unless this fork owns it, name it in a stop condition.';
    yield { code: 'OCP-W004', path: `/operations/${index}`, message };
  }
}

export function warningsFor(document: OpenCheckpoint): Finding[] {
  return [unexplainedBlock, unsupportedObservations, expiredWaits, unguardedEffects].flatMap((check) => [
    ...check(document),
  ]);
}
