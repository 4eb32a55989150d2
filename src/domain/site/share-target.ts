import { HOUR } from '../time/durations.ts';

/** How the service worker hands what another app shared to the writing page. */
export const SHARE = {
  /** The manifest names this address and these fields. */
  action: '/share-target',
  landing: '/ai-post-creation?shared=1',
  /** Long enough to log in, and short enough that the phone's next user will not find the shared files. */
  lifeMs: HOUR,
  timeHeader: 'x-shared-at',
  cache: 'shared',
  entry: '/share-target/waiting',
  filesField: 'photos',
  textFields: ['title', 'text', 'url'],
};
