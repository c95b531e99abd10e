const CONDITION = /#!?\[cfg\(((?:[\w\s,=()]|"[\w-]*")*)\)\]/g;
const FEATURE = /feature\s*=\s*"([\w-]*)"/g;

export const isCargoManifest = (path: string): boolean => /(?:^|\/)Cargo\.toml$/.test(path);

export function featuresIn(manifest: string): string[] {
  const [table = ''] = /^\[features\][^]*?(?=^\[|$(?![^]))/m.exec(manifest) ?? [];
  return [...table.matchAll(/^([\w-]+)\s*=/gm)].map(([, name = '']) => name);
}

/**
 * Rust source without its conditions on these features alone. A change that works on a crate's features puts tests
 * behind them as a matter of course. A condition on a feature that we have not seen declared still skips a test.
 */
export function withoutConditionsOn(features: ReadonlySet<string>, source: string): string {
  return source.replace(CONDITION, (attribute, condition: string) => {
    const rest = condition.replace(FEATURE, (all, name: string) => (features.has(name) ? '' : all));
    return rest !== condition && /^(?:all|any|not|[\s,()])*$/.test(rest) ? '' : attribute;
  });
}
