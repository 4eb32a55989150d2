/** What a push carries, and the service worker shows. */
export interface PushMessage {
  title: string;
  body: string;
  /** A path in the web app. */
  link: string;
  /** A notification replaces an earlier one with the same tag. */
  tag: string;
}
