import { runPass, startPass } from './rig/act.js';
import { createProject, ISSUE } from './rig/project.js';
import { firstPart, KEPT_COMMIT, lastPart, MANIFEST, markerOf, secondPart } from './rig/work.js';

// Each pass costs seconds, so the nested blocks go on with the same issue.
describe('a pass that is cancelled', () => {
  let project, cancelled;
  beforeAll(async () => {
    project = await createProject();
    const pass = await startPass(project, { agent: [...firstPart.commands, 'keep_working'] });
    await pass.agentIsWorking();
    pass.cancel();
    cancelled = await pass.ended;
  });

  test('saves committed and uncommitted work in marked commits on the base', async () => {
    const branches = await project.branches();
    expect(branches).toEqual({ main: project.base, [cancelled.checkpoint]: expect.any(String) });
    const tip = branches[cancelled.checkpoint];
    expect(await project.changesAt(tip)).toEqual({ ...firstPart.changes, ...KEPT_COMMIT, ...MANIFEST });
    const unmarked = (subject) => !subject.startsWith('checkpoint(agent): INCOMPLETE —');
    expect((await project.subjects(tip)).filter(unmarked)).toEqual(['Start the project']);
  });

  test('says on the issue that it was cancelled, and where the work is', async () => {
    const bodies = (await project.comments()).map(({ body }) => body);
    expect(bodies).toEqual([expect.stringMatching(/^\*\*Not finished, and the work is saved:.* was cancelled/)]);
    expect(bodies[0]).toContain(cancelled.checkpoint);
  });

  test('leaves neither the agent nor the watchdog running', () => {
    expect(cancelled.leftProcesses).toBe(false);
  });

  describe('then a pass that runs out of time', () => {
    let timedOut, commentsMeanwhile;
    beforeAll(async () => {
      // Half is the reserve. The other half must get a busy machine through the steps before the agent.
      const pass = await startPass(project, { budget: '40s', agent: [...secondPart.commands, 'keep_working'] });
      await pass.agentIsWorking();
      commentsMeanwhile = await project.comments();
      timedOut = await pass.ended;
    });

    test('fails the job and opens no pull request', async () => {
      expect(timedOut.log).toContain('Job failed');
      expect(await project.pullRequests()).toEqual([]);
    });

    test('replaces the checkpoint with one that holds the work of both passes', async () => {
      const branches = await project.branches();
      expect(branches).toEqual({ main: project.base, [timedOut.checkpoint]: expect.any(String) });
      const saved = await project.changesAt(branches[timedOut.checkpoint]);
      expect(saved).toEqual({ ...firstPart.changes, ...secondPart.changes, ...KEPT_COMMIT, ...MANIFEST });
    });

    test('posts one notice with its verdict, and updates it in place with its result', async () => {
      const [earlier, opening] = commentsMeanwhile;
      expect(opening.body).toMatch(/^\*\*Resumed the saved work/);
      const comments = await project.comments();
      expect(comments.map(({ id }) => id)).toEqual([earlier.id, opening.id]);
      expect(comments[0].body).toBe(earlier.body);
      expect(comments[1].body).toMatch(/^\*\*Not finished, and the work is saved:\*\* the time budget ran out/);
      expect(comments[1].body).toContain(timedOut.checkpoint);
    });

    test('removes the trigger label and no other', async () => {
      expect(await project.labels()).toEqual(['bug']);
    });

    describe('then a pass that finishes', () => {
      let finished, pullRequests;
      beforeAll(async () => {
        finished = await runPass(project, { agent: [...lastPart.commands, 'checkpoint done'] });
        pullRequests = await project.pullRequests();
      });

      test('gives the agent the issue, and the earlier work that was not committed as changes', () => {
        expect(finished.briefing).toContain(ISSUE.body);
        expect(finished.briefing).toContain(timedOut.checkpoint);
        expect(finished.found).toBe(' D obsolete.js\n?? README.md\n?? double.js\n');
      });

      test('passes the gate and opens the pull request', () => {
        expect(finished.log).toContain('Job succeeded');
        expect(pullRequests).toMatchObject([
          { head: { ref: 'fix/1' }, base: { ref: 'main' }, title: ISSUE.title, body: 'Closes #1' },
        ]);
      });

      test('publishes the work of every pass, with no manifest and no marked commit', async () => {
        const { sha } = pullRequests[0].head;
        expect(await project.changesAt(sha)).toEqual({
          ...firstPart.changes,
          ...secondPart.changes,
          ...lastPart.changes,
        });
        expect(await project.subjects(sha)).toEqual(['Resolve issue 1', 'Mend add', 'Start the project']);
      });

      test('says on the issue that the work is complete, with no warning', async () => {
        const comments = await project.comments();
        expect(comments.map(markerOf).map(({ ending }) => ending)).toEqual(['unfinished', 'unfinished', 'complete']);
        expect(comments[2].body).toMatch(new RegExp(`^\\*\\*Complete:.* pull request #${pullRequests[0].number}\\.`));
        expect(comments[2].body).not.toContain('⚠️');
      });

      test('deletes the checkpoints', async () => {
        expect(await project.branches()).toEqual({ main: project.base, 'fix/1': pullRequests[0].head.sha });
      });

      test("sets a success status on the pull request's head", async () => {
        const statuses = await project.statuses(pullRequests[0].head.sha);
        expect(statuses).toMatchObject([{ status: 'success', context: expect.stringMatching(/^checkpoint.*agent$/) }]);
      });
    });
  });
});
