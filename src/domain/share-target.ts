/** How the service worker hands what another app shared to the writing page. */
export const SHARE = {
  /** The manifest names this address and these fields. */
  action: '/share-target',
  landing: '/ai-post-creation?shared=1',
  cache: 'shared',
  entry: '/share-target/waiting',
  filesField: 'photos',
  textFields: ['title', 'text', 'url'],
};
