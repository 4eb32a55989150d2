import { fileTypeFromBuffer } from 'file-type';
import { badInput } from '../../infra/errors.ts';

/** How many of a file's first bytes tell its format. */
export const SIGNATURE_BYTES = 4100;

export interface ImageFormat {
  kind: 'image';
  keptAs: 'jpeg' | 'png' | 'webp' | 'gif';
  isHeic?: true;
}

export interface VideoFormat {
  kind: 'video';
  mimeType: string;
  /** ffmpeg's name for the container. */
  demuxer: 'mov' | 'matroska';
}

export type FileFormat = ImageFormat | VideoFormat;

const FORMATS: Record<string, FileFormat> = {
  'image/jpeg': { kind: 'image', keptAs: 'jpeg' },
  'image/png': { kind: 'image', keptAs: 'png' },
  'image/apng': { kind: 'image', keptAs: 'png' },
  'image/webp': { kind: 'image', keptAs: 'webp' },
  'image/gif': { kind: 'image', keptAs: 'gif' },
  'image/avif': { kind: 'image', keptAs: 'webp' },
  'image/heic': { kind: 'image', keptAs: 'jpeg', isHeic: true },
  'image/heif': { kind: 'image', keptAs: 'jpeg', isHeic: true },
  'video/mp4': { kind: 'video', mimeType: 'video/mp4', demuxer: 'mov' },
  'video/x-m4v': { kind: 'video', mimeType: 'video/mp4', demuxer: 'mov' },
  'video/quicktime': { kind: 'video', mimeType: 'video/quicktime', demuxer: 'mov' },
  'video/webm': { kind: 'video', mimeType: 'video/webm', demuxer: 'matroska' },
};

/** Identifies a file by its first bytes, ignoring its name and declared type. */
export async function recognise(head: Buffer, name: string): Promise<FileFormat> {
  if (head.length === 0) throw badInput('empty_file', `"${name}" is empty.`);
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  const format = type && FORMATS[type.mime];
  if (format) return format;
  const is = type ? `is of type ${type.ext.toUpperCase()}` : 'is not an image or a video';
  throw badInput(
    'unsupported_file',
    `"${name}" ${is}. Upload a JPEG, PNG, WebP, GIF, AVIF or HEIC image, or an MP4, MOV or WebM video.`,
  );
}
