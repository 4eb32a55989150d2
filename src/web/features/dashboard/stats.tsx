import { CalendarCheck, CalendarClock, Hourglass, Images } from 'lucide-react';
import { useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { Figure, type Query } from '../../ui/card.tsx';
import { Link } from '../../ui/link.tsx';

const LOOK = 'card block h-full px-4 py-3 sm:p-5';

interface StatsProps {
  summary: Query<'GET /api/dashboard/posts-summary'>;
  media: Query<'GET /api/dashboard/media-stats'>;
}

export function Stats({ summary: { data: posts }, media }: StatsProps) {
  const approvals = useWorksAlone() ? undefined : '/approvals';
  const stats = [
    ['Posts Today', posts?.todayPosts, 'planned or posted', CalendarCheck, '/post-scheduler'],
    ['Upcoming', posts?.upcomingPosts, 'scheduled', CalendarClock, '/post-scheduler?show=upcoming'],
    ['Pending', posts?.pendingApproval, 'awaiting approval', Hourglass, approvals],
    ['Media', media.data?.totalMedia, 'in your gallery', Images, '/media-gallery'],
  ] as const;

  return (
    <ul className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-4">
      {stats.map(([label, value, hint, Icon, path]) => {
        const content = (
          <>
            <span className="flex items-center justify-between gap-2 text-sm font-bold">
              {label}
              <Icon size={18} className="shrink-0 text-accent" />
            </span>
            <span className="block text-2xl font-extrabold tracking-tight sm:mt-2 sm:text-3xl">
              <Figure value={value ?? null} />
            </span>
            <span className="block text-xs text-muted">{hint}</span>
          </>
        );
        return (
          <li key={label}>
            {path ? (
              <Link to={path} className={`${LOOK} transition-colors hover:border-edge`}>
                {content}
              </Link>
            ) : (
              <div className={LOOK}>{content}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
