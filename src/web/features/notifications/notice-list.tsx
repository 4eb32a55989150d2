import { useMutation } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { WorkspaceLink } from '../../shared/workspace/workspace-link.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';

const EVERYWHERE = { query: { workspaces: 'all' } } as const;

export default function NoticeList({ onClose }: { onClose: () => void }) {
  const timeZone = useTimeZone();
  const notices = useApi('GET /api/notices', EVERYWHERE);
  const { all } = useWorkspaces();
  const markRead = useMutation({
    mutationFn: (id: string | null) =>
      id ? api('POST /api/notices/:id/read', { params: { id } }) : api('POST /api/notices/read', EVERYWHERE),
    onSuccess: () => refresh('GET /api/notices', 'GET /api/notices/unread'),
    onError(error) {
      // An open dialog would hide the message.
      onClose();
      toast('bad', 'Failed to mark as read.', causeOf(error));
    },
  });

  function follow(id: string) {
    onClose();
    return markRead.mutateAsync(id).catch(() => {});
  }

  return (
    <Dialog title="Notifications" onClose={onClose}>
      <Loaded query={notices} what="notifications">
        {(list) =>
          list.length === 0 ? (
            <Empty
              Icon={BellOff}
              title="Nothing new"
              advice="If a post or an account needs you, it shows here."
            />
          ) : (
            <ul className="-mx-3 max-h-[60dvh] overflow-y-auto p-1">
              {list.map(({ id, workspaceId, title, body, link, read, createdAt }) => (
                <li key={id}>
                  <WorkspaceLink
                    workspaceId={workspaceId}
                    to={link}
                    onFollow={() => follow(id)}
                    className="flex gap-3 rounded-xl px-2 py-3 text-sm hover:bg-sunken"
                  >
                    <span
                      className={`mt-1.5 size-2 shrink-0 rounded-full ${read ? 'bg-line' : 'bg-accent'}`}
                    />
                    <span className="grid min-w-0 gap-0.5 wrap-anywhere">
                      {all.length > 1 && (
                        <span className="truncate text-xs font-bold text-accent">
                          {all.find((one) => one.id === workspaceId)?.label}
                        </span>
                      )}
                      <span className={read ? 'font-medium' : 'font-bold'}>
                        {!read && <span className="sr-only">Unread: </span>}
                        {title}
                      </span>
                      <span className="line-clamp-4 whitespace-pre-line text-muted">{body}</span>
                      <time dateTime={createdAt} className="text-xs text-muted">
                        {formatTime(createdAt, timeZone)}
                      </time>
                    </span>
                  </WorkspaceLink>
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
