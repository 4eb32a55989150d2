import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { MAX_FILES_PER_UPLOAD, MAX_IMAGE_BYTES, MAX_IMAGE_MEGABYTES } from '../../../domain/media-limits.ts';
import { AppError, badInput, codeOf } from '../../infra/errors.ts';
import { storable } from '../../infra/http/storable-text.ts';
import type { Services } from '../services.ts';
import type { Media } from './media.ts';
import { readImage } from './read-image.ts';
import { storeMedia, type NewMedia } from './store-media.ts';

const MAX_NAME_LENGTH = 200;

const noFiles = () =>
  badInput('no_files', 'Send the files as multipart/form-data, in a field named "media".');

/** Streams a request's files to disk, checks each, and adds all of them to the gallery or none. */
export async function uploadMedia(
  services: Services,
  workspaceId: string,
  request: FastifyRequest,
): Promise<Media[]> {
  if (!request.isMultipart()) throw noFiles();
  const temporary = join(services.config.DATA_DIR, 'tmp');
  await mkdir(temporary, { recursive: true });
  const folder = await mkdtemp(join(temporary, 'upload-'));
  try {
    const files: NewMedia[] = [];
    for (const { path, name } of await receiveFiles(request, folder)) {
      const { path: content, ...image } = await readImage(path, name);
      files.push({ ...image, content, name, kind: 'image', origin: 'upload', altText: '' });
    }
    if (files.length === 0) throw noFiles();
    return await storeMedia(services, workspaceId, files);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function receiveFiles(
  request: FastifyRequest,
  folder: string,
): Promise<{ path: string; name: string }[]> {
  const received = [];
  try {
    for await (const part of request.files({ limits: { fileSize: MAX_IMAGE_BYTES + 1, fields: 20 } })) {
      if (part.fieldname !== 'media') throw noFiles();
      if (received.length === MAX_FILES_PER_UPLOAD) {
        throw new AppError(413, 'too_many_files', `Upload at most ${MAX_FILES_PER_UPLOAD} files at a time.`);
      }
      const path = join(folder, String(received.length));
      const name = storable((part.filename || 'untitled').slice(0, MAX_NAME_LENGTH));
      await writeWithinLimit(part, path, name);
      received.push({ path, name });
    }
    return received;
  } catch (error) {
    // Browsers show our answer only once they have sent the rest.
    request.raw.unpipe().resume();
    if (error instanceof AppError || codeOf(error) === 'ENOSPC') throw error;
    throw badInput('broken_upload', 'The upload was cut off or malformed. Nothing was stored; try again.');
  }
}

async function writeWithinLimit({ file }: MultipartFile, path: string, name: string): Promise<void> {
  const tooLarge = new AppError(
    413,
    'too_large',
    `"${name}" is larger than the limit of ${MAX_IMAGE_MEGABYTES} MB.`,
  );
  let bytes = 0;
  await pipeline(
    file,
    async function* (chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        bytes += chunk.length;
        if (bytes > MAX_IMAGE_BYTES) throw tooLarge;
        yield chunk;
      }
    },
    createWriteStream(path),
  );
  if (bytes === 0) throw badInput('empty_file', `"${name}" is empty.`);
}
