import { fileName } from '../core/paths.ts';

const MANIFESTS = {
  javascript:
    /^(package(-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-(lock|workspace)\.yaml|bun\.lockb?|deno\.(jsonc?|lock)|\.(npmrc|yarnrc(\.yml)?|nvmrc|node-version))$/,
  python:
    /^(pyproject\.toml|setup\.(py|cfg)|pipfile(\.lock)?|(poetry|uv|pdm|pixi)\.lock|pylock.*\.toml|.*(requirements|constraints).*\.(txt|in)|environment\.ya?ml|\.python-version)$/,
  rust: /^(cargo\.(toml|lock)|rust-toolchain(\.toml)?)$/,
  go: /^go\.(mod|sum|work(\.sum)?)$/,
  ruby: /^(gemfile(\.lock)?|gems\.(rb|locked)|.*\.gemspec|\.ruby-version)$/,
  php: /^composer\.(json|lock)$/,
  java: /^(pom\.xml|.*\.gradle(\.kts)?|.*\.lockfile|gradle(-wrapper)?\.properties|.*\.versions\.toml)$/,
  dotnet:
    /^(.*\.(cs|fs|vb)proj|packages\.(config|lock\.json)|directory\..*\.props|nuget\.config|global\.json|paket\.(dependencies|lock))$/,
  any: /^(\.tool-versions|\.?mise\.toml)$/,
};

export function isDependencyManifest(path: string): boolean {
  const name = fileName(path).toLowerCase();
  return /(^|\/)requirements\/[^/]+\.(txt|in)$/.test(path) || Object.values(MANIFESTS).some((form) => form.test(name));
}

/** What installed dependencies depend on. */
export interface Installation {
  platform: string;
  node: string;
  /** Digest by path. */
  manifests: Record<string, string>;
}

export function whatDiffers(then: Installation, now: Installation): string[] {
  const paths = new Set([...Object.keys(then.manifests), ...Object.keys(now.manifests)]);
  return [
    ...(then.platform === now.platform ? [] : ['the platform']),
    ...(then.node === now.node ? [] : ['the Node version']),
    ...[...paths].filter((path) => then.manifests[path] !== now.manifests[path]),
  ];
}
