import { code, codeList } from '../../core/quote.ts';
import { branchName, branchPattern } from '../../format/marker.ts';
import { GitError } from '../../git/command.ts';
import { classifyRefusal } from '../../rules/push-refusal.ts';
import type { Uses } from '../context.ts';

/** Says before the agent starts that saving will fail, where that can be known. */
export async function checkThatSavingWorks({
  pass,
  remote,
  forge,
  log,
}: Uses<'forge' | 'log' | 'pass' | 'remote'>): Promise<void> {
  const { name } = pass.settings;
  const branch = branchName(name, pass.subject, pass.host.run);
  const push = async (): Promise<void> => {
    try {
      await remote.rehearsePush(pass.start.base, branch);
    } catch (error) {
      const refusal = error instanceof GitError ? classifyRefusal(error.output, branchPattern(name)) : undefined;
      if (refusal?.kind === 'barred') log.warn(`Work cannot be saved: ${refusal.advice}.`);
      else if (refusal?.kind !== 'moved') throw error;
    }
  };
  const [rules] = await Promise.all([
    log.attempt("read the repository's rulesets", () => forge?.barringRules(branch)),
    log.attempt('try the push that saving needs', push),
  ]);
  if (rules && rules.length > 0) {
    const remedy = `Exclude ${code(branchPattern(name))} from that ruleset, or let the token bypass it.`;
    log.warn(`Work may not be saved: a ruleset applies ${codeList(rules)} to checkpoint branches. ${remedy}`);
  }
}
