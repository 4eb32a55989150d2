import { useMutation } from '@tanstack/react-query';
import type { MailTopic } from '../../domain/team/account.ts';
import { api } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { Alert, ErrorAlert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { FormPage } from '../ui/page.tsx';
import { useParams } from '../ui/use-params.ts';

const KINDS: Record<MailTopic, string> = {
  publishing: 'emails about posts and accounts that need your attention',
  reminder: 'reminders to share a WhatsApp Status',
  approval: 'emails about approvals',
  billing: 'emails about your plan and payments',
  inbox: 'mail and push about new comments and messages',
  marketing: 'marketing emails',
};

/** Opening the page changes nothing, because mail scanners open every link. */
export default function Unsubscribe() {
  const params = { token: useParams().token ?? '' };
  const link = useApi('GET /api/unsubscribe/:token', { params });
  const stop = useMutation({ mutationFn: () => api('POST /api/unsubscribe/:token', { params }) });

  return (
    <FormPage
      title="Unsubscribe"
      lead="You can change your mind at any time."
      footer={
        <Link to="/profile" className="link">
          All notification settings
        </Link>
      }
    >
      <Loaded query={link} what="this link">
        {({ topic }) =>
          stop.isSuccess ? (
            <Alert tone="good" title={stop.data.message}>
              We will send no more {KINDS[topic]}.
            </Alert>
          ) : (
            <div className="grid gap-4">
              <p>Stop {KINDS[topic]}?</p>
              <ErrorAlert error={stop.error} title="Failed to unsubscribe." />
              <Button variant="primary" size="large" busy={stop.isPending} onClick={() => stop.mutate()}>
                Unsubscribe
              </Button>
            </div>
          )
        }
      </Loaded>
    </FormPage>
  );
}
