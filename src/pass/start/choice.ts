import type { Inputs } from '../../core/inputs.ts';
import { chooseCheckpoint, holdsWork, isCalled, restartStands } from '../../rules/start/lineage.ts';
import { type Orders, readOrders, resumeMode, unreadOrders } from '../../rules/start/orders.ts';
import { type ResumeMode, STOPS } from '../../rules/start/verdict.ts';
import type { Checkpoint } from '../../storage/find.ts';
import type { Discussion } from './comments.ts';

/** Which checkpoint is judged, and on whose word. */
export interface Chosen {
  orders: Orders;
  lastOrder?: number;
  resume: ResumeMode;
  /** This pipeline's checkpoints, newest first. Then those of other pipelines that it has refused or is told to resume. */
  line: Checkpoint[];
  /** The one of the pass before this. It may hold no work. */
  latest?: Checkpoint;
  judged?: Checkpoint;
}

export interface ChoiceFacts {
  inputs: Inputs;
  labels: readonly string[];
  discussion: Discussion;
  trigger?: number;
  /** An order that the user gives in person. */
  order?: string;
}

/** `all` are the checkpoints under any name, newest first. */
export function choose(
  all: readonly Checkpoint[],
  { inputs, labels, discussion, trigger, order }: ChoiceFacts,
): Chosen {
  const ours = all.filter(({ name }) => name === inputs.name);
  const [latest] = ours;
  const notices = discussion.notices.map(({ id, marker }) => ({
    id,
    ran: marker.verdict !== 'stop',
    published: marker.ending === 'complete' || marker.ending === 'published',
  }));
  const { given, lastOrder } = unreadOrders({ comments: discussion.comments, notices, checkpoints: ours, trigger });
  if (order !== undefined)
    given.push({ by: 'the user', body: `/checkpoint ${order.replace(/^\/checkpoint\s*/, '')}`, answered: false });
  const orders = readOrders(given, (name) =>
    all.some((checkpoint) => holdsWork(checkpoint) && isCalled(checkpoint, name)),
  );
  const resume = resumeMode(inputs.resume, inputs.name, labels, orders);

  const said = discussion.notices.findLast(({ marker }) => !STOPS.some((reason) => reason === marker.reason))?.marker;
  const choice = { ordered: resume === 'ordered', named: orders.start?.branch, lastRefused: said?.refused };
  const mentioned = [
    choice.named,
    choice.lastRefused,
    ...(latest?.manifest?.refused ?? []).map(({ branch }) => branch),
  ];
  const line = [
    ...ours,
    ...all.filter((other) => !ours.includes(other) && mentioned.some((name) => isCalled(other, name))),
  ];
  const judged = chooseCheckpoint(choice.ordered ? line : ours, choice);
  return {
    orders,
    lastOrder,
    resume: !choice.ordered && restartStands(latest, judged) ? 'never' : resume,
    line,
    latest,
    judged,
  };
}
