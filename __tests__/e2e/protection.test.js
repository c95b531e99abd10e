import { runPass } from './rig/act.js';
import { createProject } from './rig/project.js';
import { firstPart, lastPart, markerOf, secondPart } from './rig/work.js';

describe('a pass that fails where a protection refuses the checkpoint branch', () => {
  const commit = (subject) => ['git add --all', `git commit --quiet --message "${subject}"`];
  let project, hidden;
  beforeAll(async () => {
    project = await createProject();
    await project.protect('agent/**');
    const agent = [...firstPart.commands, ...commit('Tidy up'), ...secondPart.commands, 'exit 1'];
    hidden = `refs/checkpoints/${(await runPass(project, { agent })).checkpoint}`;
  });

  test("is saved to a hidden ref, which reaches none of the agent's commits", async () => {
    const refs = await project.branches();
    expect(Object.keys(refs).sort()).toEqual(['main', hidden]);
    expect(await project.changesAt(refs[hidden])).toMatchObject({ ...firstPart.changes, ...secondPart.changes });
    const unmarked = (subject) => !subject.startsWith('checkpoint(agent): INCOMPLETE —');
    expect((await project.subjects(refs[hidden])).filter(unmarked)).toEqual(['Start the project']);
    const [{ body }] = await project.comments();
    expect(body).toMatch(/^\*\*Not finished, and the work is saved/);
    expect(body).toContain(hidden);
  });

  test("is resumed and completed, and the pull request has the agent's commits", async () => {
    const finished = await runPass(project, {
      agent: [...lastPart.commands, ...commit('Add sums'), 'checkpoint done'],
    });
    expect([finished.found, finished.log]).toEqual(['?? double.js\n', expect.stringContaining('Job succeeded')]);

    const [pull] = await project.pullRequests();
    expect((await project.commitsOf(pull)).map(({ message, author }) => [author.name, message])).toEqual([
      ['github-actions[bot]', 'Mend add\n\nIt gave 0 for every sum.\n'],
      ['github-actions[bot]', 'Tidy up\n'],
      ['github-actions[bot]', 'Add sums\n'],
    ]);
    expect(markerOf((await project.comments()).at(-1)).ending).toBe('complete');
    expect(await project.branches()).toEqual({ main: project.base, 'fix/1': pull.head.sha });
  });
});
