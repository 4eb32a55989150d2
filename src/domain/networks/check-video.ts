import { countOf } from '../text/words.ts';
import { SECOND } from '../time/durations.ts';
import type { VideoRules } from './network-rules.ts';
import type { MediaFacts } from './post-content.ts';

// 854x480 is sold as 16:9, and phones record "30" frames a second as 29.97 or 30.02.
const SHAPE_TOLERANCE = 0.005;
const FRAME_RATE_TOLERANCE = 0.1;

const SPOKEN: Record<string, string> = {
  'video/mp4': 'MP4',
  'video/quicktime': 'MOV',
  'video/webm': 'WebM',
  'video/x-matroska': 'MKV',
  avc: 'H.264',
  opus: 'Opus',
  vorbis: 'Vorbis',
};

const spoken = (code: string) => SPOKEN[code] ?? code.toUpperCase();
const anyOf = (codes: string[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(codes.map(spoken));
const rounded = (figure: number) => Number(figure.toFixed(2));
const shape = (ratio: number) => (ratio < 1 ? `1:${rounded(1 / ratio)}` : `${rounded(ratio)}:1`);
export const megabytes = (bytes: number) => `${(Math.ceil(bytes / 1e5) / 10).toLocaleString('en')} MB`;

function length(seconds: number): string {
  if (seconds < 120) return countOf(rounded(seconds), 'second');
  return `${countOf(Math.floor(seconds / 60), 'minute')}${seconds % 60 ? ` ${length(seconds % 60)}` : ''}`;
}

/** The faults of a video that converting cannot fix, as sentences. */
export function unfixableFaults(name: string, video: MediaFacts, { seconds, aspect }: VideoRules): string[] {
  const faults: string[] = [];
  const lasts = (video.durationMs ?? 0) / SECOND;
  if (lasts < seconds.min || lasts > seconds.max) {
    const allowed = `${length(seconds.min)} to ${length(seconds.max)}`;
    faults.push(`${name} takes a video of ${allowed} here; this one lasts ${length(lasts)}.`);
  }
  const ratio = video.width / video.height;
  if (aspect && (ratio < aspect.min * (1 - SHAPE_TOLERANCE) || ratio > aspect.max * (1 + SHAPE_TOLERANCE))) {
    const allowed = `${shape(aspect.min)} to ${shape(aspect.max)}`;
    faults.push(`${name} takes a video shaped from ${allowed} here; this one is ${shape(ratio)}.`);
  }
  return faults;
}

/** The faults of a video that converting fixes, as sentences. */
export function fixableFaults(name: string, video: MediaFacts, rules: VideoRules): string[] {
  const { mimeType, audioCodec } = video;
  return [
    ...(rules.mimeTypes.includes(mimeType)
      ? []
      : [`${name} takes ${anyOf(rules.mimeTypes)} files; this one is ${spoken(mimeType)}.`]),
    ...(audioCodec === null || rules.audioCodecs.includes(audioCodec)
      ? []
      : [`${name} takes ${anyOf(rules.audioCodecs)} sound; this video has ${spoken(audioCodec)}.`]),
    ...pictureFaults(name, video, rules),
  ];
}

/** Those of the fixable faults for which every frame must be encoded again. */
export function pictureFaults(name: string, video: MediaFacts, rules: VideoRules): string[] {
  const faults: string[] = [];
  const { videoCodec, width, height, bytes } = video;
  if (videoCodec === null || !rules.videoCodecs.includes(videoCodec)) {
    const has = videoCodec === null ? 'of an unknown kind' : spoken(videoCodec);
    faults.push(`${name} takes ${anyOf(rules.videoCodecs)} video; this one is ${has}.`);
  }
  if (bytes > rules.maxBytes) {
    faults.push(
      `${name} takes a video of up to ${megabytes(rules.maxBytes)} here; this one is ${megabytes(bytes)}.`,
    );
  }
  if (rules.frameRate && !suitsFrameRate(video, rules)) {
    const { min, max } = rules.frameRate;
    const allowed = min > 0 ? `${min} to ${max}` : `up to ${max}`;
    faults.push(`${name} takes ${allowed} frames a second; this video has ${rounded(video.frameRate ?? 0)}.`);
  }
  const scale = scaleToFit(video, rules);
  if (rules.sides && scale !== 1) {
    const { min, max, minLonger = min } = rules.sides;
    const allowed = scale > 1 ? `at least ${min}×${minLonger} pixels` : `up to ${max} pixels a side`;
    faults.push(`${name} takes a video of ${allowed} here; this one is ${width}×${height}.`);
  }
  return faults;
}

export function suitsFrameRate({ frameRate }: MediaFacts, { frameRate: allowed }: VideoRules): boolean {
  if (!allowed || frameRate === null) return true;
  return frameRate >= allowed.min - FRAME_RATE_TOLERANCE && frameRate <= allowed.max + FRAME_RATE_TOLERANCE;
}

/** By how much the video's sides must be multiplied for the network to take them. */
export function scaleToFit({ width, height }: MediaFacts, { sides }: VideoRules): number {
  if (!sides) return 1;
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  return Math.min(sides.max / longer, Math.max(1, sides.min / shorter, (sides.minLonger ?? 0) / longer));
}
