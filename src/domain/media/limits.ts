const MB = 1024 * 1024;

export const FILE_LIMITS = {
  image: { bytes: 25 * MB, label: '25 MB' },
  video: { bytes: 1024 * MB, label: '1 GB' },
};
export type MediaKind = keyof typeof FILE_LIMITS;

export const MAX_MEGAPIXELS = 100;
/** A larger picture is scaled down to this, which holds a phone's usual photo and is more than any network shows. */
export const KEPT_MEGAPIXELS = { jpeg: 13, png: 13, webp: 6.6, gif: 6.6 };
export const KEPT_SIDE = 8192;
export const MAX_VIDEO_HOURS = 12;
export const MAX_FILES_PER_UPLOAD = 20;
/** The largest video, and room for the form around it. */
export const MAX_UPLOAD_BYTES = FILE_LIMITS.video.bytes + MB;

export const MAX_NAME_LENGTH = 200;
export const MAX_ALT_TEXT_LENGTH = 1000;
export const MAX_TAGS = 20;
export const MAX_TAG_LENGTH = 40;
export const MAX_SEARCH_LENGTH = 200;
export const THUMBNAIL_SIDE = 480;

export const tooLargeMessage = (name: string, kind: MediaKind) =>
  `"${name}" is larger than the limit of ${FILE_LIMITS[kind].label} for ${kind}s.`;

/** The longest text whose edits a poster follows while it is being typed. */
export const MAX_FOLLOWED_LENGTH = 10_000;
