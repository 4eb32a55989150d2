import { useMutation } from '@tanstack/react-query';
import { api, causeOf, isRefusal } from '../api/client.ts';
import { refresh, useApi } from '../api/queries.ts';
import { waitingOrder } from '../features/billing/waiting-order.ts';
import { Alert, ErrorAlert } from '../ui/alert.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { FormPage } from '../ui/page.tsx';
import { useParams } from '../ui/use-params.ts';

/** Opening the page changes nothing, because mail scanners open every link. */
export default function ConfirmEmail() {
  const params = { token: useParams().token ?? '' };
  const link = useApi('GET /api/auth/confirm-email/:token', { params }, { staleTime: Infinity });
  const confirm = useMutation({
    mutationFn: () => api('POST /api/auth/confirm-email/:token', { params }),
    onSuccess: () => refresh('GET /api/auth/profile'),
  });
  const order = waitingOrder();

  return (
    <FormPage
      title="Confirm your email"
      lead="Resets, receipts and notices will go to this address."
      footer={
        <Link to="/profile" className="link">
          Profile Settings
        </Link>
      }
    >
      {isRefusal(link.error) ? (
        <Alert tone="bad">{causeOf(link.error)}</Alert>
      ) : confirm.isSuccess ? (
        <div className="grid gap-4">
          <Alert tone="good" title={confirm.data.message} className="wrap-anywhere" />
          <ButtonLink to={order ?? '/dashboard'} replace variant="primary" size="large">
            {order ? 'Go on with your order' : 'Go to the dashboard'}
          </ButtonLink>
        </div>
      ) : (
        <Loaded query={link} what="this link">
          {({ username, email }) => (
            <div className="grid gap-4">
              <p className="wrap-anywhere">
                Use <strong>{email}</strong> for the account <strong>{username}</strong>? If that account is
                not yours, close this page.
              </p>
              <ErrorAlert error={confirm.error} title="The address was not confirmed." />
              <Button
                variant="primary"
                size="large"
                busy={confirm.isPending}
                onClick={() => confirm.mutate()}
              >
                Confirm
              </Button>
            </div>
          )}
        </Loaded>
      )}
    </FormPage>
  );
}
