/** In one request. */
export const MAX_DRAFTS = 100;
export const MAX_SAVED_REPLIES = 50;
export const MAX_SAVED_REPLY_LENGTH = 1000;
