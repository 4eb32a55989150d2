import { useEffect } from 'react';
import { Link, useLocation } from 'react-router';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { noteSignalBack, useCopyTime, useIsOffline } from '../../api/signal.ts';
import { Alert } from '../../ui/alert.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { useProfile, useTimeZone } from '../../shared/session/session.ts';
import { useMay, useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { useWaitingPosts } from '../composer/outbox/outbox.ts';
import { sendWaiting } from '../composer/outbox/send-waiting.ts';
import { useKeepReady } from './use-keep-ready.ts';
import { useRetry } from '../../ui/use-retry.ts';
import { WaitingList } from '../composer/outbox/waiting-list.tsx';

const OFFLINE_PAGES = { '/post-scheduler': 'See your posts', '/compose': 'Write a post' };

/** Says that there is no signal and what waits for one, and catches up when it returns. */
export default function OfflineNotices() {
  const isOffline = useIsOffline();
  const userId = useProfile().data?.id;
  const posts = useWaitingPosts().filter((post) => post.userId === userId);
  const send = async () => userId && sendWaiting(userId);

  useKeepReady(useWorkspaces().current?.id);
  useRetry(isOffline, catchUp);
  useRetry(
    posts.some(({ refusal }) => !refusal),
    send,
  );
  useEffect(() => {
    if (userId) void sendWaiting(userId);
  }, [userId]);

  if (!isOffline && posts.length === 0) return null;
  return (
    <div className="mb-6 space-y-3 print:hidden">
      {isOffline && <NoSignal />}
      {posts.length > 0 && <WaitingList posts={posts} />}
    </div>
  );
}

async function catchUp(): Promise<void> {
  await api('GET /api/site');
  noteSignalBack();
  await queryClient.invalidateQueries();
}

function NoSignal() {
  const mayWrite = useMay('contributor');
  const copyTime = useCopyTime();
  const timeZone = useTimeZone();
  const { pathname } = useLocation();
  return (
    <Alert tone="info" title="No signal">
      {copyTime !== null && (
        <p>Showing what this device kept on {formatTime(new Date(copyTime), timeZone)}.</p>
      )}
      <p>Scheduled posts still go out on time.</p>
      <p className="-mb-3 flex flex-wrap gap-x-4 *:py-3 *:font-bold *:underline">
        {Object.entries(OFFLINE_PAGES)
          .filter(([path]) => path !== pathname && (mayWrite || path !== '/compose'))
          .map(([path, label]) => (
            <Link key={path} to={path}>
              {label}
            </Link>
          ))}
      </p>
    </Alert>
  );
}
