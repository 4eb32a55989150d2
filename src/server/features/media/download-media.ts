import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { MAX_NAME_LENGTH, MAX_UPLOAD_BYTES } from '../../../domain/media/limits.ts';
import { quoted } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { isDiskFull } from '../../infra/disk.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { storable } from '../../infra/http/storable-text.ts';
import { openLink } from '../../integrations/links/open-link.ts';
import { faultOf } from '../../integrations/links/request-public.ts';
import type { Services } from '../services.ts';
import type { Media } from './media.ts';
import { receiveFile, requireRoomForBody } from './receive-files.ts';
import { addToGallery } from './upload-media.ts';

const DOWNLOAD_MINUTES = 2;

export const describeLinkFault = (link: string, fault: string) => `The link ${quoted(link)} ${fault}.`;

/** Adds the file at a link to the gallery, under the checks and limits of an upload. */
export function downloadMedia(
  services: Services,
  workspaceId: string,
  link: string,
  stop = new AbortController().signal,
): Promise<Media> {
  return addToGallery(services, workspaceId, async (folder) => {
    const deadline = AbortSignal.timeout(DOWNLOAD_MINUTES * MINUTE);
    let body: IncomingMessage | undefined;
    try {
      body = await openLink(link, services.config.TRUSTED_MEDIA_ORIGINS, AbortSignal.any([stop, deadline]));
      await requireRoomForBody(folder, body.headers);
      return [await receiveFile(body, join(folder, 'download'), fileNameOf(link), MAX_UPLOAD_BYTES)];
    } catch (error) {
      body?.destroy();
      if (error instanceof AppError || stop.aborted || isDiskFull(error)) throw error;
      const fault = deadline.aborted ? `took more than ${DOWNLOAD_MINUTES} minutes` : faultOf(error);
      throw badInput('bad_link', describeLinkFault(link, fault));
    }
  }).then(onlyRow);
}

function fileNameOf(link: string): string {
  const { pathname, hostname } = new URL(link);
  return (
    storable(unescape(pathname.split('/').at(-1) ?? '').slice(-MAX_NAME_LENGTH)) ||
    hostname.slice(-MAX_NAME_LENGTH)
  );
}
