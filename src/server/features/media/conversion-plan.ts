import { pictureFaults, scaleToFit, suitsFrameRate } from '../../../domain/networks/check-video.ts';
import type { VideoRules } from '../../../domain/networks/network-rules.ts';
import type { MediaFacts } from '../../../domain/networks/post-content.ts';
import { SECOND } from '../../../domain/time/durations.ts';

const AUDIO_BITS_A_SECOND = 128_000;
const MOST_VIDEO_BITS_A_SECOND = 12_000_000;
const LONGEST_SIDE = 1920;
const USUAL_FRAME_RATE = 30;
/** The rest of the size limit is left for the container and the encoder's overshoot. */
const SHARE_OF_LIMIT = 0.85;
// iPhones film in HDR, which looks washed out if it is only cut to 8 bits.
const TONE_MAP =
  'zscale=t=linear:npl=100,format=gbrpf32le,zscale=p=bt709,tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv';
const CODECS_OF_MP4 = ['avc', 'hevc'];

/** ffmpeg's output options that turn this video into an MP4 within the rules. */
export function planConversion(video: MediaFacts, rules: VideoRules, isHdr = false): string[] {
  const keepsPicture =
    pictureFaults('', video, rules).length === 0 && CODECS_OF_MP4.includes(video.videoCodec ?? '');
  return [
    ['-map', '0:V:0', '-map', '0:a:0?', '-map_metadata', '-1'],
    keepsPicture ? ['-c:v', 'copy'] : encodePicture(video, rules, isHdr),
    ['-c:a', 'aac', '-b:a', String(AUDIO_BITS_A_SECOND), '-ar', '48000', '-ac', '2'],
    // Encoding adds a few hundredths of a second, which would put a video at the limit over it.
    ['-t', String(rules.seconds.max - 0.1)],
    ['-movflags', '+faststart', '-use_editlist', '0', '-f', 'mp4'],
  ].flat();
}

function encodePicture(video: MediaFacts, rules: VideoRules, isHdr: boolean): string[] {
  const { min = 2, max = LONGEST_SIDE, minLonger = 0 } = rules.sides ?? {};
  const scale = scaleToFit(video, { ...rules, sides: { min, minLonger, max: Math.min(max, LONGEST_SIDE) } });
  const even = (side: number) => Math.max(2, 2 * Math.round((side * scale) / 2));
  const frameRate = Math.round((suitsFrameRate(video, rules) && video.frameRate) || USUAL_FRAME_RATE) || 1;
  const seconds = Math.max(1, (video.durationMs ?? 0) / SECOND);
  const affordable = Math.floor((rules.maxBytes * 8 * SHARE_OF_LIMIT) / seconds) - AUDIO_BITS_A_SECOND;
  const bitRate = String(Math.min(MOST_VIDEO_BITS_A_SECOND, affordable));
  return [
    [
      '-vf',
      `fps=${frameRate},scale=${even(video.width)}:${even(video.height)},setsar=1,${isHdr ? `${TONE_MAP},` : ''}format=yuv420p`,
    ],
    ['-c:v', 'libx264', '-preset', 'veryfast', '-crf', '22', '-maxrate', bitRate, '-bufsize', bitRate],
    ['-g', String(2 * frameRate), '-bf', '0'],
  ].flat();
}
