import { runPass } from './rig/act.js';
import { createProject } from './rig/project.js';
import { firstPart, lastPart, MANIFEST, markerOf, secondPart } from './rig/work.js';

// Each pass costs seconds, so the nested block goes on with the same issue.
describe('an agent that does all the work and exits 0 without `checkpoint done`', () => {
  const work = { ...firstPart.changes, ...secondPart.changes, ...lastPart.changes };
  let project, unclaimed, tip;
  beforeAll(async () => {
    project = await createProject();
    unclaimed = await runPass(project, { agent: [firstPart, secondPart, lastPart].flatMap((part) => part.commands) });
    tip = (await project.branches())[unclaimed.checkpoint];
  });

  test('fails the job and gets no pull request', async () => {
    expect(unclaimed.log).toContain('Job failed');
    expect(await project.pullRequests()).toEqual([]);
  });

  test('has its work saved on a checkpoint and nowhere else', async () => {
    expect(await project.branches()).toEqual({ main: project.base, [unclaimed.checkpoint]: expect.any(String) });
    expect(await project.changesAt(tip)).toEqual({ ...work, ...MANIFEST });
  });

  test('is reported on the issue as stopped by the gate', async () => {
    expect(await project.comments()).toMatchObject([
      { body: expect.stringMatching(/^\*\*Not finished, and the work is saved:.* gate stayed closed \(`no-claim`\)/) },
    ]);
    expect(await project.labels()).toEqual(['bug']);
  });

  describe('then a pass after the issue was edited', () => {
    const body = 'Leave the code alone, and write a changelog.';
    let refusing;
    beforeAll(async () => {
      await project.editIssue({ body });
      refusing = await runPass(project, { agent: ['echo "No changes." > CHANGELOG.md', 'exit 1'] });
    });

    test('gives the agent the new text and a clean workspace', () => {
      expect(refusing.briefing).toContain(body);
      expect(refusing.found).toBe('');
    });

    test('says on the issue which checkpoint it refused, and why', async () => {
      const comments = await project.comments();
      expect(comments.map(markerOf)).toMatchObject([
        { reason: 'no-checkpoint' },
        { verdict: 'clean', reason: 'issue-changed' },
      ]);
      expect(comments[1].body).toMatch(/\*\*Started fresh:\*\* .*edited/);
      expect(comments[1].body).toContain(unclaimed.checkpoint);
    });

    test('leaves the refused checkpoint as it was, and saves none of it in its own', async () => {
      const branches = await project.branches();
      expect(branches).toEqual({
        main: project.base,
        [unclaimed.checkpoint]: tip,
        [refusing.checkpoint]: expect.any(String),
      });
      const saved = await project.changesAt(branches[refusing.checkpoint]);
      expect(saved).toEqual({ 'CHANGELOG.md': 'No changes.\n', ...MANIFEST });
    });
  });
});
