import { HOUR } from '../../../../domain/time/durations.ts';
import type { ErrorTable } from '../meta/errors.ts';

const TRY_AGAIN: ErrorTable[number] = ['retry', 'Instagram could not take the media just now.'];

export const INSTAGRAM_ERRORS: ErrorTable = {
  2207027: ['pending', 'Instagram is still processing the post.'],
  2207001: ['unknown', 'Instagram had a fault of its own.'],
  // Seen on posts that went live all the same.
  2207051: ['unknown', 'Instagram blocked the post as suspected spam.'],
  2207003: TRY_AGAIN,
  2207006: TRY_AGAIN,
  2207008: TRY_AGAIN,
  2207020: TRY_AGAIN,
  2207032: TRY_AGAIN,
  2207053: TRY_AGAIN,
  2207082: TRY_AGAIN,
  2207052: [
    'retry',
    'Instagram could not fetch the image from this site. PUBLIC_URL must be reachable from the internet.',
  ],
  2207042: ['retry', "This account has reached Instagram's limit of posts for one day.", HOUR],
  2207050: [
    'rejected',
    'This Instagram account is restricted. Open Instagram, follow what it asks, then retry.',
  ],
  2207004: ['rejected', 'Instagram says that the image is too large.'],
  2207005: ['rejected', "Instagram does not take the image's format."],
  2207009: ['rejected', "Instagram does not take the image's shape."],
  2207026: ['rejected', "Instagram does not take the video's format. Export it as an H.264 MP4."],
  2207076: ['rejected', 'Instagram could not process the video. Export it as an H.264 MP4.'],
  2207085: ['rejected', 'Instagram would not publish the video. It may be just over the length allowed.'],
  2207057: ['rejected', "The reel's cover is past its end. Edit the post to choose another."],
  2207010: ['rejected', 'Instagram says that the caption is too long.'],
  2207040: ['rejected', 'Instagram says that the post mentions or tags too many accounts.'],
};
