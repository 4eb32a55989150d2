/** A post or comment has the id `<prefix>_<own>`. On a reel the prefix varies, so only its own part identifies it. */
export const ownPart = (id: string) => id.slice(id.lastIndexOf('_') + 1);

/** The id that a delivery stores for a video or a reel: its post's where Facebook gives one, or else its own. */
export function videoPostId(pageId: string, videoId: string, postId: string | undefined): string {
  return postId && !postId.includes('_') ? `${pageId}_${postId}` : (postId ?? videoId);
}
