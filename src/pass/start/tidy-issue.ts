import { explain } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { withoutNext } from '../../report/notice/next-steps.ts';
import { needsHumanLabel, overrideLabels } from '../../rules/start/orders.ts';
import type { Uses } from '../context.ts';
import type { PostedNotice } from './comments.ts';
import type { Evaluation } from './evaluate.ts';

// What a start changes on the issue, besides its own notice.

const MOST_EDITED = 3;

async function removeLabel({ pass, forge, log }: Uses<'forge' | 'log' | 'pass'>, label: string): Promise<void> {
  await log.attempt(`remove the label ${code(label)}`, () => forge?.issue(pass.subject).removeLabel(label));
}

/** Removes the labels that have acted, and the advice of earlier notices, which this pass makes wrong. */
export async function retireEarlierAdvice(
  context: Uses<'forge' | 'log' | 'pass'>,
  { task, discussion, latest }: Evaluation,
): Promise<void> {
  const { pass, forge, log } = context;
  const { name, notice } = pass.settings;
  const spent = [...Object.values(overrideLabels(name)), ...(pass.host.automatic ? [] : [needsHumanLabel(name)])];
  // A pass that has dispatched this one is about to write its last notice.
  const last = latest?.manifest?.pass;
  const isFinal = ({ marker }: PostedNotice): boolean =>
    marker.ending !== undefined || marker.pass !== last?.id || !last.ending;
  const outdated =
    notice === 'never'
      ? []
      : discussion.notices.filter((posted) => isFinal(posted) && withoutNext(posted.body) !== posted.body);
  const edit = async ({ id, body }: PostedNotice): Promise<void> => {
    try {
      await forge?.issue(pass.subject).editComment(id, withoutNext(body));
    } catch (error) {
      log.progress(`An earlier notice keeps its "Next": ${explain(error)}.`);
    }
  };
  await Promise.all([
    ...task.labels.filter((label) => spent.includes(label.toLowerCase())).map((label) => removeLabel(context, label)),
    ...outdated.slice(-MOST_EDITED).map(edit),
  ]);
}

/** After a stop the trigger label has to be free, so that applying it again is one click. */
export async function handToPerson(context: Uses<'forge' | 'log' | 'pass'>, { task }: Evaluation): Promise<void> {
  const { pass, forge, log } = context;
  const { name, 'trigger-label': trigger } = pass.settings;
  const label = task.labels.find((candidate) => candidate.toLowerCase() === trigger?.toLowerCase());
  if (label) await removeLabel(context, label);
  if (pass.began.reason === 'pass-limit')
    await log.attempt('add the label', () => forge?.issue(pass.subject).addLabel(needsHumanLabel(name)));
}
