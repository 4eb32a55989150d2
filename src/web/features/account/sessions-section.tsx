import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { forgetSession } from '../../shared/session/sign-in.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.ts';

const onError = (error: unknown) => toast('bad', 'Failed to sign out.', causeOf(error));

interface Props {
  timeZone: string;
  /** Runs `logOut` unless the user, warned of what would be lost, decides to stay. */
  confirmLogout: (logOut: () => void) => void;
}

export function SessionsSection({ timeZone, confirmLogout }: Props) {
  const sessions = useApi('GET /api/account/sessions');
  const endOne = useMutation({
    mutationFn: (id: string) => api('DELETE /api/account/sessions/:id', { params: { id } }),
    onSuccess: ({ message }) => toast('good', message),
    onError,
    onSettled: () => refresh('GET /api/account/sessions'),
  });
  const endAll = useMutation({
    mutationFn: () => api('DELETE /api/account/sessions'),
    onSuccess({ message }) {
      forgetSession();
      toast('good', message);
    },
    onError,
  });

  return (
    <Section
      title="Where you are signed in"
      lead="Sign out any device that you do not know or no longer have."
    >
      <Loaded query={sessions} what="devices">
        {(list) => (
          <ul className="divide-y divide-line border-y border-line">
            {list.map(({ id, device, current, lastSeenAt }) => (
              <li key={id} className="flex items-center justify-between gap-3 py-3 text-sm">
                <div className="min-w-0">
                  <p className="font-semibold">{device}</p>
                  <p className="text-muted">
                    {current ? 'In use now' : `Last used ${formatTime(lastSeenAt, timeZone)}`}
                  </p>
                </div>
                {current ? (
                  <Badge tone="good">This device</Badge>
                ) : (
                  <Button
                    aria-label={`Sign out ${device}`}
                    busy={endOne.isPending && endOne.variables === id}
                    onClick={() => endOne.mutate(id)}
                    className="shrink-0"
                  >
                    Sign out
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Button busy={endAll.isPending} onClick={() => confirmLogout(() => endAll.mutate())} className="mt-4">
        <LogOut />
        Sign out everywhere
      </Button>
    </Section>
  );
}
