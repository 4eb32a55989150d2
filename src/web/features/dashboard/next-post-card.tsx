import { CalendarClock } from 'lucide-react';
import type { ListedPost } from '../../../contract/dashboard.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Badge } from '../../ui/badge.tsx';
import { Answer, Card, Nothing, type Query } from '../../ui/card.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { PostPicture } from './post-picture.tsx';
import { afterTitle } from './post-text.ts';

export function NextPostCard({ query }: { query: Query<'GET /api/dashboard/upcoming-posts'> }) {
  return (
    <Card title="Next Scheduled Post">
      <Answer query={query}>
        {(posts) =>
          posts.length > 0 ? (
            <ol className="divide-y divide-line text-sm *:py-3 *:first:pt-0 *:last:pb-0">
              {posts.map((post, index) => (
                <Row key={post.id} post={post} isNext={index === 0} />
              ))}
            </ol>
          ) : (
            <Nothing
              Icon={CalendarClock}
              title="No upcoming posts scheduled."
              advice="One sentence about what you sell is enough to start."
            />
          )
        }
      </Answer>
    </Card>
  );
}

function Row({ post, isNext }: { post: ListedPost; isNext: boolean }) {
  const time = formatTime(post.scheduledTime, useTimeZone());
  const link = useMay('editor') ? `/compose?post=${post.id}` : '/post-scheduler?show=upcoming';
  return (
    <li>
      <Link to={link} className="group flex items-start gap-3">
        <PostPicture
          url={post.thumbnailUrl}
          className={isNext && post.thumbnailUrl ? 'size-20' : 'size-12'}
        />
        <div className="min-w-0 flex-1">
          <p className={`font-bold group-hover:text-accent ${isNext ? '' : 'truncate'}`}>{post.title}</p>
          {isNext && <p className="mt-0.5 line-clamp-2 text-muted">{afterTitle(post)}</p>}
          <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs font-semibold text-muted">
            {time}
            <NetworkIcons networks={post.networks} />
            {post.status === 'held' && <Badge tone="warn">Held</Badge>}
          </p>
        </div>
      </Link>
    </li>
  );
}
