import { CalendarCheck, CalendarClock, Hourglass, Images } from 'lucide-react';
import { Figure, type Query } from '../../ui/card.tsx';
import { Link } from '../../ui/link.tsx';

interface StatsProps {
  summary: Query<'GET /api/dashboard/posts-summary'>;
  media: Query<'GET /api/dashboard/media-stats'>;
}

export function Stats({ summary: { data: posts }, media }: StatsProps) {
  const stats = [
    ['Posts Today', posts?.todayPosts, 'planned or posted', CalendarCheck, '/post-scheduler'],
    ['Upcoming', posts?.upcomingPosts, 'scheduled', CalendarClock, '/post-scheduler'],
    ['Pending', posts?.pendingApproval, 'awaiting approval', Hourglass, '/approvals'],
    ['Media', media.data?.totalMedia, 'in your gallery', Images, '/media-gallery'],
  ] as const;

  return (
    <ul className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-4">
      {stats.map(([label, value, hint, Icon, path]) => (
        <li key={label}>
          <Link to={path} className="card block h-full p-4 transition-colors hover:border-edge sm:p-5">
            <span className="flex items-center justify-between gap-2 text-sm font-bold">
              {label}
              <Icon size={18} className="shrink-0 text-accent" />
            </span>
            <span className="mt-2 block text-3xl font-extrabold tracking-tight">
              <Figure value={value ?? null} />
            </span>
            <span className="block text-xs text-muted">{hint}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
