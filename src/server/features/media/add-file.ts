import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { Received } from '../../../contract/index.ts';
import { MAX_UPLOAD_BYTES } from '../../../domain/media/limits.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import type { Services } from '../services.ts';
import { downloadMedia } from './download-media.ts';
import { describeMedia } from './gallery.ts';
import type { Media } from './media.ts';
import { receiveFile } from './receive-files.ts';
import { addToGallery } from './upload-media.ts';

const ADDITIONS: RateLimit = { name: 'add-file', what: 'files', max: 200, windowMs: HOUR };

/** For a program that cannot send a multipart form. The file passes the checks of an upload. */
export async function addFile(
  services: Services,
  actor: Actor,
  { url, base64 = '', ...details }: Received<'POST /api/media/add', 'body'>,
): Promise<Media> {
  await limitRate(services, actor, ADDITIONS);
  const workspaceId = actor.workspace.id;
  const { id } = url
    ? await downloadMedia(services, workspaceId, url)
    : await addToGallery(services, workspaceId, async (folder) => {
        const bytes = Readable.from(Buffer.from(base64, 'base64'));
        return [await receiveFile(bytes, join(folder, 'file'), details.name ?? 'untitled', MAX_UPLOAD_BYTES)];
      }).then(onlyRow);
  return describeMedia(services.db, workspaceId, id, details);
}
