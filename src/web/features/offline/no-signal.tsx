import { useLocation } from 'react-router';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { noteSignalBack, useCopyTime } from '../../api/signal.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { useRetry } from '../../ui/use-retry.ts';

const OFFLINE_PAGES = { '/post-scheduler': 'See your posts', '/compose': 'Write a post' };

/** Says that there is no signal, and reads everything again when it returns. */
export function NoSignal() {
  useRetry(true, catchUp);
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

async function catchUp(): Promise<void> {
  await api('GET /api/site');
  noteSignalBack();
  await queryClient.invalidateQueries();
}
