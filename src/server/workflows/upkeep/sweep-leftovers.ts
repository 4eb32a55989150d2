import { join } from 'node:path';
import { removeUnfinishedMedia } from '../../features/media/unfinished-media.ts';
import type { Services } from '../../features/services.ts';
import { scratchFolder } from '../../infra/data-dir.ts';
import { removeLeftovers } from '../../infra/leftovers.ts';
import { mediaRoot } from '../../integrations/storage/index.ts';
import { partsFolder } from '../../integrations/storage/local-storage.ts';
import { SANDBOX_FOLDER } from '../backup/manifest.ts';

/** Removes what an upload, a backup or a restore left when it was killed. */
export async function sweepLeftovers(services: Services): Promise<void> {
  const { config } = services;
  // With the embedded database no other process can be using the folder.
  const isAlone = !config.DATABASE_URL;
  const roots = [mediaRoot(config), join(config.DATA_DIR, SANDBOX_FOLDER)];
  for (const folder of [scratchFolder(config.DATA_DIR), ...roots.map(partsFolder)])
    await removeLeftovers(folder, isAlone);
  await removeUnfinishedMedia(services, isAlone);
}
