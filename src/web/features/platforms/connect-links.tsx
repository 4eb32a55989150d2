import { useMutation } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { useState } from 'react';
import type { ConnectLinkView } from '../../../contract/connect-links.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.ts';

const ShareConnectLink = lazyDialog('A link to connect accounts', () => import('./share-connect-link.tsx'));

export function ConnectLinks() {
  const links = useApi('GET /api/connect-links');
  const timeZone = useTimeZone();
  const [sharing, setSharing] = useState<{ link?: ConnectLinkView }>();
  const revoke = useMutation({
    mutationFn: (id: string) => api('DELETE /api/connect-links/:id', { params: { id } }),
    onSuccess: ({ message }) => toast('good', message),
    onError: (error) => toast('bad', 'The link was not revoked.', causeOf(error)),
    onSettled: () => refresh('GET /api/connect-links'),
  });

  return (
    <Section
      title="Let your client connect"
      lead="Send a link with which they connect their own accounts. They need no login, and you need no password of theirs."
    >
      <LoadFailure query={links} title="The links could not be loaded." />
      <ul className="mb-3 divide-y divide-line border-y border-line empty:hidden">
        {links.data?.map((link) => (
          <li key={link.id} className="flex flex-wrap items-center gap-2 py-3 text-sm">
            <div className="min-w-0 flex-1 basis-56">
              <p className="font-bold wrap-anywhere">
                {link.connected
                  .map(({ name, network }) => `${name} on ${NETWORK_NAMES[network].short}`)
                  .join(', ') || 'Nothing is connected through it yet'}
              </p>
              <p className="text-muted">Until {formatTime(link.expiresAt, timeZone)}</p>
            </div>
            <Button onClick={() => setSharing({ link })}>Share</Button>
            <ConfirmButton
              variant="quiet"
              disabled={revoke.isPending}
              question="Revoke this link?"
              says="Nobody can connect an account with it any more. What it has connected stays connected."
              verb="Revoke link"
              onConfirm={() => revoke.mutate(link.id)}
            >
              Revoke
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <Button onClick={() => setSharing({})}>
        <Link2 />
        New link
      </Button>
      {sharing && <ShareConnectLink link={sharing.link} onClose={() => setSharing(undefined)} />}
    </Section>
  );
}
