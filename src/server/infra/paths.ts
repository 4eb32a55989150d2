import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file shipped with the package. `src` and `dist` lie at the same depth, so this holds in both. */
export function packagePath(...parts: string[]): string {
  return join(import.meta.dirname, '..', '..', '..', ...parts);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}
