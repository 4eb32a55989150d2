import { useMutation } from '@tanstack/react-query';
import { api, causeOf, type Output } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';
import { SendLinkButton } from './send-link-button.tsx';

interface Props {
  profile: Output<'GET /api/auth/profile'>;
  onChange: () => void;
}

export function EmailField({ profile: { email, username, emailConfirmed, pendingEmail }, onChange }: Props) {
  const keep = useMutation({
    mutationFn: () => api('DELETE /api/account/email/pending'),
    onSuccess: ({ message }) => toast('good', message),
    onError: (error) => toast('bad', 'The change was not taken back.', causeOf(error)),
    onSettled: () => refresh('GET /api/auth/profile'),
  });

  return (
    <div className="relative grid gap-2.5 sm:col-span-2">
      <TextField
        label="Email"
        name="email"
        type="email"
        value={email}
        hint={`Log in with this or your username, ${username}.`}
        autoComplete="username"
        readOnly
        className="wrap-anywhere"
      />
      <span className="absolute -top-1 right-0">
        {emailConfirmed ? <Badge tone="good">Confirmed</Badge> : <Badge tone="warn">Not confirmed</Badge>}
      </span>
      {pendingEmail && (
        <p className="rounded-xl bg-sunken px-3.5 py-3 text-sm wrap-anywhere">
          It changes to <strong>{pendingEmail}</strong> when you open the link that we sent there.
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button size="compact" onClick={onChange}>
          Change email
        </Button>
        {(pendingEmail || !emailConfirmed) && <SendLinkButton />}
        {pendingEmail && (
          <Button variant="quiet" size="compact" busy={keep.isPending} onClick={() => keep.mutate()}>
            Keep my address
          </Button>
        )}
      </div>
    </div>
  );
}
