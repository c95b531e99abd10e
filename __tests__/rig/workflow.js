import { setUp, succeeded } from './scenario.js';
import { ISSUE, numberedLines } from './world.js';

export const GREETING_TEST = "test('greets', () => {\n  expect(greet()).toBe('hello');\n});\n";
/** What the first pass of `Workflow.withSavedWork` left. */
export const SAVED = { 'work.txt': 'half\n', 'src/app.txt': numberedLines(30).replace('line 5\n', 'saved 5\n') };
export const SAVED_BRANCH = 'agent/issue-7-checkpoint-101-1';

const filesFor = (onComments) => ({
  'README.md': '# Widgets\n',
  'src/app.txt': numberedLines(30),
  'greet.test.js': GREETING_TEST,
  '.github/workflows/agent.yml': `on:\n  issues: { types: [labeled] }\n${onComments ? '  issue_comment: { types: [created] }\n' : ''}`,
});

const firstPasses = new Map();

/** The README's workflow on issue 7. A run starts only if something that a person does would start one on GitHub. */
export class Workflow {
  inputs = { interval: 'off', 'trigger-label': 'agent' };
  /** Steps around the start step, as functions of the job. */
  before = [];
  after = [];
  /** The events whose runs have not begun. */
  queue = [];

  /** `onComments: false` leaves out the `issue_comment` trigger. */
  static async create({ onComments = true, inputs, copy } = {}) {
    const world = await setUp({ files: filesFor(onComments), copy });
    const workflow = Object.assign(new Workflow(), { onComments, world });
    Object.assign(workflow.inputs, inputs);
    return workflow.removeLabel();
  }

  /** After one unfinished pass, which is played once in a file and then copied. */
  static async withSavedWork({ onComments = true, inputs } = {}) {
    const workflow = await Workflow.create({ onComments, copy: firstPasses.get(onComments) });
    if (!firstPasses.has(onComments)) {
      const job = await workflow.label().start();
      job.write(SAVED);
      succeeded(await job.post('failure'));
      firstPasses.set(onComments, workflow.world.dump());
    }
    Object.assign(workflow.inputs, inputs);
    return workflow;
  }

  /** A label that is already on the issue cannot be applied. */
  label(event = {}) {
    const { issue } = this.world;
    if (issue.labels.includes('agent')) throw new Error('The label `agent` is still on the issue.');
    issue.labels.push('agent');
    return this.send(event);
  }

  removeLabel() {
    this.world.issue.labels = this.world.issue.labels.filter((label) => label !== 'agent');
    return this;
  }

  comment(body, author = 'maintainer') {
    const comment = this.world.hub.comment(ISSUE, author, body);
    return this.onComments && body.startsWith('/checkpoint ') ? this.send({ comment }) : this;
  }

  send(event) {
    this.queue.push(event);
    return this;
  }

  /** Runs the next event's job up to and including the start step, whose result is the job's `began`. */
  async start(job = this.checkOut()) {
    for (const step of this.before) await step(job);
    job.began = await job.start(this.inputs);
    for (const step of this.after) await step(job);
    return (this.job = job);
  }

  checkOut() {
    if (this.queue.length === 0) throw new Error('Nothing that was done starts a run.');
    return this.world.dispatch(this.queue.shift());
  }
}
