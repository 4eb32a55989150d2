import { useMutation } from '@tanstack/react-query';
import { Check, PenLine } from 'lucide-react';
import { useState } from 'react';
import type { OutletChannel } from '../../../contract/platforms.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { PushSwitch } from './push-switch.tsx';

const NAME = NETWORK_NAMES.whatsapp.card;

interface Props {
  channel: OutletChannel | undefined;
  report: (tone: 'good' | 'bad', text: string, cause?: string) => void;
}

export function StatusCard({ channel, report }: Props) {
  const [isLeaving, setLeaving] = useState(false);
  const [mayWrite, mayChange] = [useMay('contributor'), useMay('editor')];
  const change = useMutation({
    mutationFn: (wanted: 'add' | 'remove'): Promise<{ message: string }> =>
      wanted === 'add' ? api('POST /api/whatsapp-status') : api('DELETE /api/whatsapp-status'),
    onSuccess: ({ message }) => report('good', message),
    onError: (error, wanted) => report('bad', `Failed to ${wanted} ${NAME}`, causeOf(error)),
    onSettled: () => refresh('GET /api/platforms').then(() => setLeaving(false)),
  });

  return (
    <section aria-label={NAME} className="card">
      <div className="flex items-center gap-3.5 p-4">
        <NetworkIcon network="whatsapp" size="large" />
        <div className="grid flex-1 justify-items-start gap-1">
          <h2 className="text-lg leading-tight font-bold">{NAME}</h2>
          <Badge tone={channel ? 'good' : 'neutral'}>
            {channel && <Check />}
            {channel ? 'Added' : 'By reminder'}
          </Badge>
        </div>
        {!channel && mayChange && (
          <Button
            variant="primary"
            aria-label={`Add ${NAME}`}
            busy={change.isPending}
            onClick={() => change.mutate('add')}
          >
            Add
          </Button>
        )}
      </div>
      <p className="px-4 pb-4 text-sm text-muted">
        WhatsApp lets no app post a Status. We remind you on time, and you share it from your phone. It takes
        none of your plan's platforms.
      </p>
      {channel && (
        <>
          {mayChange && <PushSwitch className="border-y border-line p-4" />}
          <div className="flex justify-between p-1.5 empty:hidden">
            {mayWrite && (
              <ButtonLink to={`/compose?account=${channel.id}`} variant="quiet">
                <PenLine />
                Write a post
              </ButtonLink>
            )}
            {mayChange && (
              <Button variant="quiet" aria-label={`Remove ${NAME}`} onClick={() => setLeaving(true)}>
                Remove
              </Button>
            )}
          </div>
        </>
      )}
      {channel && isLeaving && (
        <Dialog title={`Remove ${NAME}?`} onClose={() => setLeaving(false)}>
          <p className="text-muted">
            {channel.waitingPosts > 0
              ? `${countOf(channel.waitingPosts, 'scheduled post')} will be held, with no reminder, until you add it again.`
              : 'No post is scheduled for it. You can add it again at any time.'}
          </p>
          <DialogActions onClose={() => setLeaving(false)}>
            <Button variant="danger" busy={change.isPending} onClick={() => change.mutate('remove')}>
              Remove
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </section>
  );
}
