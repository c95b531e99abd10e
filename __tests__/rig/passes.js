import { lastMarker } from './reading.js';
import { succeeded } from './scenario.js';

export const BOT = { event: 'workflow_dispatch', actor: 'github-actions[bot]' };

const PUSH = 'git switch -c fix/7 && git add -A && git commit -m Fix && git push --force origin fix/7';

/** What a workflow's last step may do. Each is given the job. */
export const PUBLISHING = {
  works: async (job) => {
    succeeded(await job.step(PUSH));
    job.hub.addPull(8, { head: 'fix/7' });
  },
  fails: (job) => job.step('exit 1'),
  onlyPushes: async (job) => succeeded(await job.step(PUSH)),
  doesNothing: () => undefined,
};

/** The agent's step, which is a script or a function of the job, and then the gate. Gives the gate's reason if it ran. */
export async function workAndGate(workflow, agent) {
  const { job, gate = {} } = workflow;
  await (typeof agent === 'string' ? job.step(agent) : agent(job, workflow));
  return gate && job.status === 'success' ? (await job.gate(gate)).outputs.reason : undefined;
}

/**
 * All that follows the start step. The workflow's `gate` holds that step's inputs, or is false if it has none, and its
 * `publishing` is one of `PUBLISHING`. Gives the codes by which the pass ended.
 */
export async function restOfPass(workflow, agent) {
  const { job, world, publishing = PUBLISHING.works } = workflow;
  const gate = await workAndGate(workflow, agent);
  if (job.status === 'success') await publishing(job);
  await job.post();
  const { ending, cause } = lastMarker(world);
  return { gate, ending, cause };
}
