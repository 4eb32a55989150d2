import { open } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import type { FastifyRequest } from 'fastify';
import {
  FILE_LIMITS,
  MAX_FILES_PER_UPLOAD,
  MAX_NAME_LENGTH,
  MAX_UPLOAD_BYTES,
  tooLargeMessage,
} from '../../../domain/media/limits.ts';
import { isDiskFull, requireDiskRoom } from '../../infra/disk.ts';
import { AppError, badInput, tooLarge } from '../../infra/errors.ts';
import { storable } from '../../infra/http/storable-text.ts';
import { recognise, SIGNATURE_BYTES, type FileFormat } from './file-formats.ts';

export interface ReceivedFile<Format extends FileFormat = FileFormat> {
  path: string;
  name: string;
  bytes: number;
  format: Format;
}

const noFiles = () =>
  badInput('no_files', 'Send the files as multipart/form-data, in a field named "media".');

const tooMuch = () => tooLarge(`The upload is larger than the limit of ${FILE_LIMITS.video.label}.`);

/** Refuses, before a byte is written, a body that would take the room which the database needs. */
export function requireRoomForBody(folder: string, headers: IncomingHttpHeaders): Promise<void> {
  return requireDiskRoom(folder, Math.min(Number(headers['content-length'] ?? 0), MAX_UPLOAD_BYTES));
}

/** Streams a request's files into the folder, and stops at the first byte that breaks a limit. */
export async function receiveFiles(request: FastifyRequest, folder: string): Promise<ReceivedFile[]> {
  if (!request.isMultipart()) throw noFiles();
  const received: ReceivedFile[] = [];
  let room = MAX_UPLOAD_BYTES;
  try {
    if (Number(request.headers['content-length']) > room) throw tooMuch();
    for await (const part of request.files({ limits: { fileSize: MAX_UPLOAD_BYTES, fields: 20 } })) {
      if (part.fieldname !== 'media') throw noFiles();
      if (received.length === MAX_FILES_PER_UPLOAD) {
        throw new AppError(413, 'too_many_files', `Upload at most ${MAX_FILES_PER_UPLOAD} files at a time.`);
      }
      const name = storable((part.filename || 'untitled').slice(0, MAX_NAME_LENGTH));
      const file = await receiveFile(part.file, join(folder, String(received.length)), name, room);
      room -= file.bytes;
      received.push(file);
    }
  } catch (error) {
    // Browsers show our answer only once they have sent the rest.
    request.raw.unpipe().resume();
    if (error instanceof AppError || isDiskFull(error)) throw error;
    throw badInput('broken_upload', 'The upload was cut off or malformed. Nothing was stored; try again.');
  }
  if (received.length === 0) throw noFiles();
  return received;
}

export async function receiveFile(
  chunks: AsyncIterable<Buffer>,
  path: string,
  name: string,
  room: number,
): Promise<ReceivedFile> {
  const file = await open(path, 'w');
  let head = Buffer.alloc(0);
  let format: FileFormat | undefined;
  let bytes = 0;
  try {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (!format) head = Buffer.concat([head, chunk]);
      if (bytes >= SIGNATURE_BYTES) format ??= await recognise(head, name);
      if (format && bytes > FILE_LIMITS[format.kind].bytes)
        throw tooLarge(tooLargeMessage(name, format.kind));
      if (bytes > room) throw tooMuch();
      await file.appendFile(chunk);
    }
  } finally {
    await file.close();
  }
  return { path, name, bytes, format: format ?? (await recognise(head, name)) };
}
