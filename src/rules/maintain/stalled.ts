import { type Manifest, unfinishedPasses } from '../../format/manifest.ts';

/**
 * Why the pass that left this manifest could not dispatch its successor, if a sweep may do that for it.
 * `died` still needs the forge's word that the run is over.
 */
export function whyStalled(manifest: Manifest, now: number): 'limit-reset' | 'died' | undefined {
  const { continues, dispatched, pass, stopped, fingerprint } = manifest;
  if (!continues || dispatched || unfinishedPasses(manifest, fingerprint) >= continues.maxPasses) return undefined;
  if (!pass.ending) return pass.run && 'died';
  return pass.cause === 'usage-limit' && Date.parse(stopped?.resetsAt ?? '') <= now ? 'limit-reset' : undefined;
}
