import { code, codeList } from '../../core/quote.ts';
import { branchPattern } from '../../format/marker.ts';
import { GitError } from '../../git/command.ts';
import { classifyRefusal } from '../../rules/save/push-refusal.ts';
import type { Uses } from '../context.ts';
import { checkpointName } from '../save/snapshot.ts';

/** Why the repository will not take this pass's branch, where that can be known before a push. */
async function whyBranchIsBarred(
  { pass, forge, log }: Uses<'forge' | 'log' | 'pass'>,
  branch: string,
): Promise<string | undefined> {
  const { name } = pass.settings;
  if (pass.start.heads.some(([other]) => other === name))
    return `a branch is named ${code(name)}, and git cannot have both. Set another \`name\``;
  const rules = (await log.attempt("read the repository's rulesets", () => forge?.barringRules(branch))) ?? [];
  return rules.length > 0
    ? `a ruleset applies ${codeList(rules)} to checkpoint branches. Exclude ${code(branchPattern(name))} from it`
    : undefined;
}

async function rehearse({ pass, remote, log }: Uses<'log' | 'pass' | 'remote'>, branch: string): Promise<void> {
  try {
    await remote.rehearsePush(pass.start.base, branch);
  } catch (error) {
    const refusal = error instanceof GitError ? classifyRefusal(error.output) : undefined;
    if (refusal?.kind === 'barred') log.warn(`Work cannot be saved: ${refusal.advice}.`);
    else if (refusal?.kind !== 'moved' && refusal?.kind !== 'branch') throw error;
  }
}

/** Says before the agent starts that saving will fail. Under `storage: auto` a barred branch is no failure. */
export async function checkThatSavingWorks(context: Uses<'forge' | 'log' | 'pass' | 'remote'>): Promise<void> {
  const { pass, log } = context;
  const branch = checkpointName(pass, { branchSuffix: 0 });
  const [barred] = await Promise.all([
    pass.settings.storage === 'branches' ? whyBranchIsBarred(context, branch) : undefined,
    log.attempt('try the push that saving needs', () => rehearse(context, branch)),
  ]);
  if (barred) log.warn(`Work may not be saved: ${barred}, or set \`storage: refs\`.`);
}
