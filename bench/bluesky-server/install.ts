import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

// Later releases of the PDS need Node 22.
export const PDS_VERSION = '0.4.217';
const PACKAGES = { '@atproto/pds': PDS_VERSION, '@did-plc/server': '0.0.1' };

/** Gives the folder that holds Bluesky's packages. They are 250 MB, so they stay out of the project. */
export function installServer(): string {
  const folder = join(tmpdir(), `chapisha-pds-${PDS_VERSION}-abi${process.versions.modules}`);
  const finished = join(folder, 'finished');
  if (existsSync(finished)) return folder;

  console.log(`Installing Bluesky's server in ${folder}, which takes a few minutes once.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: PACKAGES }));
  const npm = (args: string[], env = {}) =>
    execFileSync('nice', ['npm', ...args, '--prefix', folder, '--loglevel=error'], {
      cwd: folder,
      env: { ...process.env, ...env },
      stdio: 'inherit',
    });
  npm(['install', '--ignore-scripts', '--no-audit', '--no-fund']);
  // From source and with this Node's own headers, so that nothing comes from anywhere but the registry.
  npm(['rebuild', 'better-sqlite3'], {
    npm_config_build_from_source: 'true',
    npm_config_nodedir: dirname(dirname(realpathSync(process.execPath))),
  });
  writeFileSync(finished, '');
  return folder;
}
