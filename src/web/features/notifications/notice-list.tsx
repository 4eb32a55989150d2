import { useMutation } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useOpenWorkspace } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';

export default function NoticeList({ onClose }: { onClose: () => void }) {
  const timeZone = useTimeZone();
  const notices = useApi('GET /api/notices');
  const elsewhere = useApi('GET /api/notices/unread').data?.elsewhere ?? [];
  const open = useOpenWorkspace();
  const markRead = useMutation({
    mutationFn: (id: string | null) =>
      id ? api('POST /api/notices/:id/read', { params: { id } }) : api('POST /api/notices/read'),
    onSuccess: () => refresh('GET /api/notices', 'GET /api/notices/unread'),
    onError(error) {
      // An open dialog would hide the message.
      onClose();
      toast('bad', 'Failed to mark as read.', causeOf(error));
    },
  });

  function follow(id: string) {
    markRead.mutate(id);
    onClose();
  }

  return (
    <Dialog title="Notifications" onClose={onClose}>
      {elsewhere.map(({ id, name, unread }) => (
        <Button
          key={id}
          className="mb-2 flex w-full"
          disabled={open.isPending}
          onClick={() => open.mutate({ id })}
        >
          <span className="truncate">
            {unread} unread in {name}
          </span>
        </Button>
      ))}
      <Loaded query={notices} what="notifications">
        {(list) =>
          list.length === 0 ? (
            <Empty
              Icon={BellOff}
              title={elsewhere.length > 0 ? 'Nothing new in this workspace' : 'Nothing new'}
              advice="If a post or an account needs you, it shows here."
            />
          ) : (
            <ul className="-mx-3 max-h-[60dvh] overflow-y-auto p-1">
              {list.map(({ id, title, body, link, read, createdAt }) => (
                <li key={id}>
                  <Link
                    to={link}
                    onClick={() => follow(id)}
                    className="flex gap-3 rounded-xl px-2 py-3 text-sm hover:bg-sunken"
                  >
                    <span
                      className={`mt-1.5 size-2 shrink-0 rounded-full ${read ? 'bg-line' : 'bg-accent'}`}
                    />
                    <span className="grid min-w-0 gap-0.5 wrap-anywhere">
                      <span className={read ? 'font-medium' : 'font-bold'}>
                        {!read && <span className="sr-only">Unread: </span>}
                        {title}
                      </span>
                      <span className="line-clamp-4 whitespace-pre-line text-muted">{body}</span>
                      <time dateTime={createdAt} className="text-xs text-muted">
                        {formatTime(createdAt, timeZone)}
                      </time>
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <DialogActions onClose={onClose} closeLabel="Close">
        {notices.data?.length ? (
          <Button busy={markRead.isPending} onClick={() => markRead.mutate(null)}>
            Mark all read
          </Button>
        ) : null}
      </DialogActions>
    </Dialog>
  );
}
