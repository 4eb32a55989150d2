/** A cover's thumbnail is served beside its video's, both in the app and on a client's page. */
export const coverAddress = (video: { thumbnailUrl: string }, coverId: string) =>
  video.thumbnailUrl.replace(/[^/]+(?=\/thumbnail)/, coverId);
