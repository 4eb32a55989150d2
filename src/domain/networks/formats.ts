import type { FormatRules, NetworkRules } from './network-rules.ts';
import type { MediaFacts, PostContent } from './post-content.ts';

const STORY_SHAPE = 9 / 16;

export const isOneVideo = (media: readonly MediaFacts[]) => media.length === 1 && media[0]?.kind === 'video';

export const isAnimated = ({ mimeType, durationMs }: MediaFacts) =>
  mimeType === 'image/gif' && durationMs !== null;

export function storyFormat(networkName: string, maxImageBytes: number): FormatRules {
  return {
    format: 'story',
    label: 'Story',
    note: 'A story shows for 24 hours. Its text is not sent.',
    suits: (media) => media.length === 1,
    needs: `A story on ${networkName} is one image or one video.`,
    image: { maxBytes: maxImageBytes, maxWidth: 1080, aspect: { min: STORY_SHAPE, max: STORY_SHAPE } },
    bare: true,
  };
}

/** The format that the user chose, where the network has it; else the one that suits the media. */
export function formatOf(
  formats: FormatRules[] | undefined,
  { media, options }: Omit<PostContent, 'text'>,
): FormatRules | undefined {
  const chosen = formats?.find(({ format }) => format === options?.format);
  return chosen && (chosen.needs || chosen.suits(media))
    ? chosen
    : formats?.find(({ suits }) => suits(media));
}

/** Whether the post's one file is a GIF that the network plays. */
export function goesAsGif({ maxGifBytes }: NetworkRules, media: readonly MediaFacts[]): boolean {
  return maxGifBytes !== undefined && media.length === 1 && media.every(isAnimated);
}
