import { Bell as BellIcon } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { MINUTE } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';

const NoticeList = lazy(() => import('./notice-list.tsx'));

export function Bell() {
  const [isOpen, setOpen] = useState(false);
  const { data } = useApi('GET /api/notices/unread', undefined, { refetchInterval: MINUTE });
  const unread = (data?.elsewhere ?? []).reduce((sum, other) => sum + other.unread, data?.unread ?? 0);

  return (
    <>
      <button
        type="button"
        aria-label={unread > 0 ? `Notifications, ${unread} unread` : 'Notifications'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="relative grid size-11 shrink-0 place-items-center rounded-xl text-muted hover:bg-sunken hover:text-ink"
      >
        <BellIcon size={20} />
        {unread > 0 && (
          <span className="absolute top-1 left-5.5 min-w-4.5 rounded-full bg-accent px-1 text-[11px] leading-4.5 font-bold text-on-accent">
            {unread > 9 ? '9+' : unread}
          </span>
        )}
      </button>
      <Suspense>{isOpen && <NoticeList onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
