import { z } from 'zod';
import { TIKTOK_PRIVATE, tiktokLengthProblem } from '../../../../domain/networks/tiktok/rules.ts';
import type { Account } from '../account.ts';
import { NetworkError } from '../outcome.ts';
import type { PostingChoices, Sending } from '../publisher.ts';
import { callTikTok, type TikTokApp } from './api.ts';
import { explain, UNAUDITED } from './errors.ts';

const creator = z.object({
  creator_nickname: z.string(),
  privacy_level_options: z.array(z.string()),
  comment_disabled: z.boolean(),
  duet_disabled: z.boolean(),
  stitch_disabled: z.boolean(),
  max_video_post_duration_sec: z.number(),
});

export async function readChoices(app: TikTokApp, { credentials }: Account): Promise<PostingChoices> {
  const path = '/v2/post/publish/creator_info/query/';
  const info = await callTikTok(app, { credentials, path, body: {} }, creator);
  return {
    nickname: info.creator_nickname,
    privacyLevels: info.privacy_level_options,
    commentsDisabled: info.comment_disabled,
    duetDisabled: info.duet_disabled,
    stitchDisabled: info.stitch_disabled,
    maxVideoSeconds: info.max_video_post_duration_sec,
  };
}

/** A post's choices may be weeks old, so they are checked against what the account allows now. */
export async function confirmChoices(
  app: TikTokApp,
  { account, options }: Sending<'tiktok'>,
  durationMs: number | null,
): Promise<PostingChoices> {
  const choices = await readChoices(app, account);
  const problem = choices.privacyLevels.includes(options.privacy ?? '')
    ? tiktokLengthProblem(durationMs, choices.maxVideoSeconds)
    : explain('privacy_level_option_mismatch');
  if (problem) throw new NetworkError('rejected', problem);
  return choices;
}

/** The part of `post_info` that videos and photos share. */
export function commonInfo({ options }: Sending<'tiktok'>, commentsDisabled: boolean) {
  return {
    disable_comment: commentsDisabled || !options.allowComments,
    brand_organic_toggle: options.ownBrand ?? false,
    brand_content_toggle: options.brandedContent ?? false,
  };
}

/** Starts a post for the chosen audience, or privately where an unaudited app may do no more. */
export async function startPost<Started>(
  { options: { privacy = '', brandedContent } }: Sending<'tiktok'>,
  start: (privacy: string) => Promise<Started>,
): Promise<Started & { forcedPrivate: boolean }> {
  try {
    return { ...(await start(privacy)), forcedPrivate: false };
  } catch (error) {
    const isUnaudited = error instanceof NetworkError && error.message === UNAUDITED;
    if (!isUnaudited || privacy === TIKTOK_PRIVATE || brandedContent) throw error;
    return { ...(await start(TIKTOK_PRIVATE)), forcedPrivate: true };
  }
}
