import { createHash } from 'node:crypto';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { mediaFolder } from './images.ts';
import type { Attachment } from './posts.ts';
import { readSpools, spoolPath } from './spool.ts';
import type { World } from './world.ts';

type Container = 'mp4' | 'mov' | 'webm';
type Measure = 'bytes' | 'seconds' | 'fps' | 'width' | 'height' | 'aspect';

export type Video = Record<Measure, number> & { container: Container; codec: string; file: string };
export type Flaw = Measure | 'format';

/** Each measure is the least and the most that a network takes. */
export type VideoLimits = { containers: Container[]; codecs?: string[] } & {
  [Name in Measure]?: [least: number, most: number];
};

export const VIDEO_TYPES: Record<Container, string> = {
  mp4: 'video/mp4',
  mov: 'video/quicktime',
  webm: 'video/webm',
};

const MEASURES: Measure[] = ['bytes', 'seconds', 'fps', 'aspect', 'width', 'height'];

/** Judges a spooled upload by its container's header. No frame is decoded. */
export async function judgeVideo(world: World, id: string, limits: VideoLimits): Promise<Video | Flaw> {
  const header = await readHeader(spoolPath(world, id));
  if (!header || !limits.containers.includes(header.container)) return 'format';
  if (limits.codecs && !limits.codecs.includes(header.codec)) return 'format';
  const flaw = MEASURES.find((name) => {
    const [least, most] = limits[name] ?? [0, Infinity];
    return header[name] < least || header[name] > most;
  });
  if (flaw) return flaw;
  const hash = createHash('sha256');
  for await (const piece of readSpools(world, [id])) hash.update(piece);
  return { ...header, file: `${hash.digest('hex')}.${header.container}` };
}

/** Moves a judged upload to the media folder. It is synchronous, so it can be part of publishing. */
export function keepVideo(world: World, id: string, video: Video): Attachment {
  const { file, container, seconds, width, height } = video;
  mkdirSync(mediaFolder(world), { recursive: true });
  renameSync(spoolPath(world, id), join(mediaFolder(world), file));
  return { id, file, type: VIDEO_TYPES[container], video: { seconds, width, height } };
}

async function readHeader(path: string): Promise<Omit<Video, 'file'> | undefined> {
  const { Input, FilePathSource, MP4, QTFF, WEBM } = await import('mediabunny');
  const source = new FilePathSource(path);
  const input = new Input({ source, formats: [MP4, QTFF, WEBM] });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track) return undefined;
    const format = await input.getFormat();
    const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
    return {
      container: format === MP4 ? 'mp4' : format === QTFF ? 'mov' : 'webm',
      codec: (await track.getCodec()) ?? 'unknown',
      bytes: await source.getSize(),
      seconds: (await track.getDurationFromMetadata()) ?? (await track.computeDuration()),
      fps: Math.round((await track.computePacketStats(120)).averagePacketRate),
      width,
      height,
      aspect: width / height,
    };
  } catch {
    return undefined;
  } finally {
    input.dispose();
  }
}
