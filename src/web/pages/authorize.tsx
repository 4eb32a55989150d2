import { useQuery } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import { api, causeOf } from '../api/client.ts';
import { ConsentForm } from '../features/keys/consent-form.tsx';
import { useProfile } from '../shared/session/session.ts';
import { Alert } from '../ui/alert.tsx';
import { FormPage } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

export default function Authorize() {
  const request = useLocation().search.slice(1);
  const username = useProfile().data?.username;
  const preview = useQuery({
    queryKey: ['POST /api/oauth/preview', request],
    queryFn: () => api('POST /api/oauth/preview', { body: { request } }),
    staleTime: Infinity,
  });

  if (preview.isPending) return <Loading label="Checking the request..." />;
  if (!preview.data)
    return (
      <FormPage title="This app cannot connect" lead="Nothing was shared. Start again from the app.">
        <Alert tone="bad">{causeOf(preview.error)}</Alert>
      </FormPage>
    );
  return (
    <div className="wrap-anywhere">
      <FormPage
        title={`Connect ${preview.data.name}?`}
        lead={`It will act as ${username ?? 'you'} in Chapisha, until you revoke it under Profile.`}
        wide
      >
        <ConsentForm request={request} app={preview.data} />
      </FormPage>
    </div>
  );
}
