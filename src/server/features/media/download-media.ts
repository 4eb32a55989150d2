import { join } from 'node:path';
import { quoted } from '../../../domain/import/read-entries.ts';
import { MAX_NAME_LENGTH, MAX_UPLOAD_BYTES } from '../../../domain/media-limits.ts';
import { MINUTE } from '../../../domain/time.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { AppError, badInput, codeOf } from '../../infra/errors.ts';
import { LinkError, openLink } from '../../integrations/links/open-link.ts';
import type { Services } from '../services.ts';
import type { Media } from './media.ts';
import { receiveFile } from './receive-files.ts';
import { addToGallery } from './upload-media.ts';

export const DOWNLOAD_MINUTES = 2;

export const describeLinkFault = (link: string, fault: string) => `The link ${quoted(link)} ${fault}.`;

/** Adds the file at a link to the gallery, under the checks and limits of an upload. */
export function downloadMedia(
  services: Services,
  workspaceId: string,
  link: string,
  stop: AbortSignal,
): Promise<Media> {
  return addToGallery(services, workspaceId, async (folder) => {
    const deadline = AbortSignal.timeout(DOWNLOAD_MINUTES * MINUTE);
    try {
      const body = await openLink(
        link,
        services.config.TRUSTED_MEDIA_ORIGINS,
        AbortSignal.any([stop, deadline]),
      );
      const { pathname, hostname } = new URL(link);
      const name = (pathname.split('/').at(-1) || hostname).slice(-MAX_NAME_LENGTH);
      return [await receiveFile(body, join(folder, 'download'), name, MAX_UPLOAD_BYTES)];
    } catch (error) {
      if (error instanceof AppError || stop.aborted || codeOf(error) === 'ENOSPC') throw error;
      const otherwise = deadline.aborted
        ? `took more than ${DOWNLOAD_MINUTES} minutes`
        : 'could not be reached, or its answer was cut off';
      throw badInput(
        'bad_link',
        describeLinkFault(link, error instanceof LinkError ? error.message : otherwise),
      );
    }
  }).then(onlyRow);
}
