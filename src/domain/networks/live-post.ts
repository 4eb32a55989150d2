import { blueskyLivePost } from './bluesky/live-post.ts';
import { facebookLivePost } from './facebook/live-post.ts';
import { instagramLivePost } from './instagram/live-post.ts';
import { linkedinLivePost } from './linkedin/live-post.ts';
import type { LivePostRules } from './network-rules.ts';
import { NETWORK_NAMES, type Outlet } from './network.ts';
import type { PostOptions } from './post-content.ts';
import { telegramLivePost } from './telegram/live-post.ts';
import { threadsLivePost } from './threads/live-post.ts';
import { xLivePost } from './x/live-post.ts';
import { youtubeLivePost } from './youtube/live-post.ts';

const RULES: Partial<Record<Outlet, (options: PostOptions) => LivePostRules>> = {
  facebook: facebookLivePost,
  instagram: instagramLivePost,
  x: xLivePost,
  youtube: youtubeLivePost,
  telegram: telegramLivePost,
  bluesky: blueskyLivePost,
  linkedin: linkedinLivePost,
  threads: threadsLivePost,
};

interface Sent {
  network: Outlet;
  remoteId: string | null;
  options: PostOptions;
}

/** What can still be done to a post that is on its network. */
export function livePostRules({ network, remoteId, options }: Sent): LivePostRules {
  const name = NETWORK_NAMES[network].short;
  const rules = RULES[network];
  if (rules && remoteId !== null) return rules(options);
  const why = rules
    ? `${name} never said which post this is`
    : `${name} lets no other app edit or delete a post`;
  return { edits: [], deletes: false, note: `${why}, so change it on ${name}.` };
}
