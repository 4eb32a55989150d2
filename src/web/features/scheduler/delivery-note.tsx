import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { sharePath } from '../../../domain/site/pages.ts';
import { api } from '../../api/client.ts';
import { explainDelivery } from '../../shared/posts/status.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import { usePostChange } from './use-post-change.ts';

const MendRest = lazyDialog('Send what is missing', () => import('./mend-rest.tsx'));

/** A delivery's link, its problem, and the decision or the share that it waits for. */
export function DeliveryNote({
  post,
  delivery,
  isOneOfSeveral,
  isExplained = false,
}: {
  post: PostView;
  delivery: DeliveryView;
  isOneOfSeveral: boolean;
  /** Its problem is already shown, for the post as a whole. */
  isExplained?: boolean;
}) {
  const { id, state, url, network, mendable } = delivery;
  const [isMending, setMending] = useState(false);
  const { short } = NETWORK_NAMES[network];
  const sharesNetwork = post.deliveries.some((other) => other.id !== id && other.network === network);
  const name = sharesNetwork && delivery.channelName ? `${short} (${delivery.channelName})` : short;
  const note = explainDelivery(delivery, useTimeZone());
  const mayPublish = useMay('editor');
  const change = usePostChange();
  const resolve = (verdict: 'it-is-there' | 'send-again') => () =>
    change.mutate(() => api('POST /api/deliveries/:id/resolve', { params: { id }, body: { verdict } }));

  return (
    <>
      {url && (state === 'published' || state === 'unconfirmed' || delivery.partsPublished > 0) && (
        <a
          href={url}
          target="_blank"
          rel="noreferrer"
          className="link inline-flex min-h-11 items-center gap-1.5 md:min-h-7"
        >
          {state === 'unconfirmed' ? 'Look' : 'View'} on {name}
          <ExternalLink size={14} />
        </a>
      )}
      {note && !isExplained && (
        <p className={`w-full ${state === 'failed' ? 'text-bad' : 'text-muted'}`}>
          {isOneOfSeveral && <b>{name}: </b>}
          {note}
        </p>
      )}
      {mayPublish && mendable && (
        <Button onClick={() => setMending(true)}>
          {mendable === 'thread' ? 'Mend the rest' : 'Mend the comment'}
        </Button>
      )}
      {isMending && <MendRest {...{ post, delivery }} onClose={() => setMending(false)} />}
      {mayPublish && state === 'reminded' && (
        <ButtonLink to={sharePath(post.id)} variant="primary">
          Share to Status
        </ButtonLink>
      )}
      {mayPublish && state === 'unconfirmed' && (
        <div className="flex w-full flex-wrap gap-2">
          <Button disabled={change.isPending} onClick={resolve('it-is-there')}>
            It is there
          </Button>
          <ConfirmButton
            disabled={change.isPending}
            question={`Send it to ${name} again?`}
            says={`Look at ${delivery.channelName ?? 'the account'} first. If the post did arrive, it will be there twice.`}
            verb="Send again"
            tone="primary"
            onConfirm={resolve('send-again')}
          >
            Send again
          </ConfirmButton>
        </div>
      )}
    </>
  );
}
