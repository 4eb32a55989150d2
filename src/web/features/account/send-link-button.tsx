import { useMutation } from '@tanstack/react-query';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';

/** Left out on a site that sends no mail. */
export function SendLinkButton({ variant }: { variant?: 'quiet' }) {
  const delivery = useApi('GET /api/mail-status').data?.delivery;
  const send = useMutation({
    mutationFn: () => api('POST /api/account/email/link'),
    onSuccess: ({ message }) =>
      toast(
        'good',
        message,
        delivery === 'sandbox' ? 'It is in the sandbox inbox, at /sandbox/mail.' : undefined,
      ),
    onError: (error) => toast('bad', 'No link was sent.', causeOf(error)),
    onSettled: () => refresh('GET /api/auth/profile'),
  });
  if (delivery === 'off') return null;
  return (
    <Button variant={variant} size="compact" busy={send.isPending} onClick={() => send.mutate()}>
      Send a new link
    </Button>
  );
}
