import { useMutation } from '@tanstack/react-query';
import type { ChannelView } from '../../../contract/platforms.ts';
import { NETWORK_NAMES, type Network } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import type { Report } from './connection-log.tsx';
import { failureTitle } from './failure-title.ts';

interface Props {
  network: Network;
  /** One of the network's accounts, or all of them. */
  channels: ChannelView[];
  report: Report;
  onClose: () => void;
}

export function ConfirmDisconnect({ network, channels, report, onClose }: Props) {
  const name = NETWORK_NAMES[network].card;
  const only = channels.length === 1 ? channels[0] : undefined;
  const waiting = channels.reduce((sum, channel) => sum + channel.waitingPosts, 0);
  const disconnect = useMutation({
    mutationFn: () =>
      api('POST /api/platforms/disconnect', { body: { platform: network, channelId: only?.id } }),
    onSuccess: ({ message }) => report('good', message),
    onError: (error) => report('bad', failureTitle(error, `Failed to disconnect ${name}`), causeOf(error)),
    onSettled: () => refresh('GET /api/platforms', 'GET /api/dashboard/first-steps').then(onClose),
  });

  return (
    <Dialog
      title={only ? `Disconnect ${only.name} from ${name}?` : `Disconnect all ${name} accounts?`}
      onClose={onClose}
    >
      <p className="text-muted">
        {waiting === 0
          ? 'No scheduled posts are waiting on it. You can connect again at any time.'
          : `${countOf(waiting, 'scheduled post')} will be held, not deleted. Posting resumes when you connect again.`}
      </p>
      <p className="mt-2 text-muted">Any comments and messages from it leave the inbox.</p>
      <DialogActions onClose={onClose}>
        <Button variant="danger" busy={disconnect.isPending} onClick={() => disconnect.mutate()}>
          Disconnect
        </Button>
      </DialogActions>
    </Dialog>
  );
}
