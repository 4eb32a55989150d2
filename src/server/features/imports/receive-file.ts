import type { FastifyRequest } from 'fastify';
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from '../../../domain/import/limits.ts';
import { MAX_NAME_LENGTH } from '../../../domain/media/limits.ts';
import { AppError, badInput, tooLarge } from '../../infra/errors.ts';
import { storable } from '../../infra/http/storable-text.ts';
import { readAtMost } from '../../infra/read-at-most.ts';

const ROOM_FOR_FORM = 64 * 1024;

const noFile = () => badInput('no_file', 'Send the file as multipart/form-data, in a field named "file".');

export async function receiveImportFile(request: FastifyRequest): Promise<{ name: string; bytes: Buffer }> {
  if (!request.isMultipart()) throw noFile();
  try {
    if (Number(request.headers['content-length']) > MAX_IMPORT_BYTES + ROOM_FOR_FORM)
      throw tooLarge(FILE_TOO_LARGE);
    const part = await request.file({
      limits: { fileSize: MAX_IMPORT_BYTES + ROOM_FOR_FORM, fields: 20, fieldSize: 4096 },
    });
    if (part?.fieldname !== 'file') throw noFile();
    const bytes = await readAtMost(part.file, MAX_IMPORT_BYTES);
    if (!bytes) throw tooLarge(FILE_TOO_LARGE);
    return { name: storable((part.filename || 'untitled').slice(0, MAX_NAME_LENGTH)), bytes };
  } catch (error) {
    // The rest of the upload is discarded rather than refused, because browsers show no answer until they have
    // sent it all.
    request.raw.unpipe().resume();
    if (error instanceof AppError) throw error;
    throw badInput('broken_upload', 'The upload was cut off or malformed. Nothing was imported; try again.');
  }
}
