import type { PostOptions } from '../../../domain/networks/post-content.ts';

/** What a row will be saved as, once its links are fetched. */
export interface PlannedPost {
  text: string;
  scheduledTime: string | undefined;
  draft: boolean;
  productIds?: string[];
  files: ({ mediaId: string } | { link: string; altText: string })[];
  variants: { channelId: string; options: PostOptions }[];
}
