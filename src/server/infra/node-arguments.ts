import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** What Node needs to run a module as a process. `script` names the source file; a build runs its compiled twin. */
export function nodeArguments(script: URL): string[] {
  const path = fileURLToPath(script);
  if (!import.meta.url.endsWith('.ts')) return [path.replace(/\.ts$/, '.js')];
  return ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href, path];
}
