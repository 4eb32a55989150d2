import { useIsOffline } from '../api/signal.ts';
import { useOutbox } from '../features/composer/outbox/use-outbox.ts';
import { WaitingList } from '../features/composer/outbox/waiting-list.tsx';
import { NoSignal } from '../features/offline/no-signal.tsx';
import { useKeepReady } from '../features/offline/use-keep-ready.ts';
import { useWorkspaces } from '../shared/workspace/use-workspaces.ts';

/** On every page: says that there is no signal, and lists the posts that wait for one. */
export function OfflineNotices() {
  const isOffline = useIsOffline();
  const posts = useOutbox();
  useKeepReady(useWorkspaces().current?.id);

  if (!isOffline && posts.length === 0) return null;
  return (
    <div className="mb-6 space-y-3 print:hidden">
      {isOffline && <NoSignal />}
      {posts.length > 0 && <WaitingList posts={posts} />}
    </div>
  );
}
