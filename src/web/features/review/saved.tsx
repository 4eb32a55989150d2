import { Link } from 'react-router';
import type { RunPost } from '../../../contract/runs.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { useTimeZone } from '../account/session.ts';
import { missingOn } from './card-content.ts';

const TITLES = {
  scheduled: 'Scheduled',
  unapproved: 'Waiting for approval',
  published: 'Posted',
  cancelled: 'Cancelled',
};

export function Saved({ post, isConnected }: { post: RunPost; isConnected: boolean }) {
  const { saved, network, scheduledTime } = post;
  const timeZone = useTimeZone();
  if (saved === 'draft') {
    return (
      <>
        <Alert tone="warn" title="Kept as a draft">
          {isConnected
            ? missingOn(post).join(' ')
            : 'Connect an account, then schedule it from the Scheduler.'}
        </Alert>
        {isConnected ? (
          <ButtonLink to="/post-scheduler">Finish it in the Scheduler</ButtonLink>
        ) : (
          <ButtonLink to="/manageplatforms">Connect {NETWORK_NAMES[network].card}</ButtonLink>
        )}
      </>
    );
  }
  return (
    <Alert
      tone={saved === 'cancelled' || saved === 'unapproved' ? 'info' : 'good'}
      title={saved ? TITLES[saved] : undefined}
    >
      {formatTime(scheduledTime, timeZone)}.{' '}
      <Link to="/post-scheduler" className="font-semibold underline">
        See all posts
      </Link>
    </Alert>
  );
}
