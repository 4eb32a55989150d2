import { CalendarClock } from 'lucide-react';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { Answer, Card, Nothing, type Query } from '../../ui/card.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { afterTitle } from './post-text.ts';

export function NextPostCard({ query }: { query: Query<'GET /api/dashboard/upcoming-posts'> }) {
  const timeZone = useTimeZone();
  return (
    <Card title="Next Scheduled Post">
      <Answer query={query}>
        {([post]) =>
          post ? (
            <Link to="/post-scheduler" className="group block text-sm">
              <div className="flex items-start gap-3">
                {post.thumbnailUrl && (
                  <img
                    src={post.thumbnailUrl}
                    alt=""
                    className="size-20 shrink-0 rounded-xl bg-sunken object-cover"
                  />
                )}
                <div className="min-w-0">
                  <p className="font-bold group-hover:text-accent">{post.title}</p>
                  <p className="mt-0.5 line-clamp-3 text-muted">{afterTitle(post)}</p>
                </div>
              </div>
              <p className="mt-3 flex flex-wrap items-center gap-2 font-semibold">
                <NetworkIcons networks={post.networks} />
                {formatTime(post.scheduledTime, timeZone)}
                {post.status === 'held' && <Badge tone="warn">Held</Badge>}
              </p>
            </Link>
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
