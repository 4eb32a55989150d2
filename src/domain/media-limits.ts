const MB = 1024 * 1024;

export const MAX_IMAGE_MEGABYTES = 25;
export const MAX_IMAGE_BYTES = MAX_IMAGE_MEGABYTES * MB;
export const MAX_IMAGE_MEGAPIXELS = 100;
export const MAX_FILES_PER_UPLOAD = 20;
