import type { ErrorTable } from '../meta/errors.ts';

export const PHOTOS_POSTED = 'Facebook says that these photos were already posted.';

export const FACEBOOK_ERRORS: ErrorTable = {
  506: ['rejected', 'Facebook refuses the same text twice in a row. Change the wording.'],
  1609005: ['rejected', 'Facebook could not read the link in this post. Check it.'],
  1609008: ['rejected', 'Facebook does not preview links to itself. Put the link in the text.'],
  1366046: ['rejected', "Facebook does not take the photo's size or type."],
  // These photos are in a post already, which suggests that ours went out.
  1366051: ['unknown', PHOTOS_POSTED],
  1363040: ['rejected', "Facebook does not take the video's shape."],
  1363127: ['rejected', "Facebook says that the video's resolution is too low."],
  1363128: ['rejected', "Facebook does not take the video's length."],
  1363129: ['rejected', "Facebook does not take the video's frame rate."],
};
