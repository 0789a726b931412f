import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Env } from '../environment.js';

export type Inputs = Record<string, string>;

export interface Manifest {
  inputs?: Record<string, { default?: string | number | boolean }>;
  runs: { main: string; post?: string; 'post-if'?: string };
}

export function readManifest(actionDir: string, inputs: Inputs): Manifest {
  const manifest = parse(readFileSync(join(actionDir, 'action.yml'), 'utf8')) as Manifest;
  const undeclared = Object.keys(inputs).filter((name) => !Object.hasOwn(manifest.inputs ?? {}, name));
  if (undeclared.length > 0) throw new Error(`action.yml does not declare the input ${undeclared.join(', ')}.`);
  return manifest;
}

/** `lookUp` gives the value of a context property such as `job.status`. */
export function inputEnv(manifest: Manifest, inputs: Inputs, lookUp: (property: string) => string): Env {
  const evaluate = (template: string) => template.replace(/\$\{\{(.*?)\}\}/g, (_, body: string) => lookUp(body.trim()));
  return Object.fromEntries(
    Object.entries(manifest.inputs ?? {}).map(([name, input]) => [
      `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`,
      inputs[name] ?? evaluate(String(input.default ?? '')),
    ]),
  );
}

export function runsPost({ runs }: Manifest, status: string): boolean {
  const condition = (runs['post-if'] ?? 'always()').match(/^(always|success|failure|cancelled)\(\)$/)?.[1];
  if (!condition) throw new Error(`The rig cannot evaluate post-if: ${runs['post-if']}`);
  return condition === 'always' || condition === status;
}
