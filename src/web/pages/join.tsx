import { useMutation } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import { ROLE_WORDS } from '../../domain/team/roles.ts';
import { api, causeOf } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { useToken } from '../api/token.ts';
import { keepRole, switchWorkspace } from '../api/workspace.ts';
import { Alert, ErrorAlert } from '../ui/alert.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { FormPage } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';
import { useParams } from '../ui/use-params.ts';

export default function Join() {
  const params = { token: useParams().token ?? '' };
  const comeBack = { from: useLocation().pathname };
  const isLoggedIn = useToken() !== null;
  const invite = useApi('GET /api/invites/:token', { params });
  const accept = useMutation({
    mutationFn: () => api('POST /api/invites/:token/accept', { params }),
    onSuccess(joined) {
      keepRole(joined);
      switchWorkspace(joined.id);
    },
  });

  if (invite.isPending) return <Loading label="Opening the invitation..." />;
  if (!invite.data) {
    return (
      <FormPage title="Invitation" lead="It could not be opened.">
        <Alert tone="bad">{causeOf(invite.error)}</Alert>
      </FormPage>
    );
  }
  const { workspace, workspaces, from, role } = invite.data;
  const isSeveral = workspaces.length > 1;
  return (
    <FormPage
      title={`Join ${isSeveral ? `${workspaces.length} workspaces` : workspace}`}
      lead={`${from} invites you as ${ROLE_WORDS[role].a}.`}
    >
      <div className="grid gap-3">
        {isSeveral && (
          <ul className="list-inside list-disc font-bold wrap-anywhere">
            {[...new Set(workspaces)].map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        )}
        <p className="text-sm text-muted">
          <strong className="text-ink">{ROLE_WORDS[role].name}.</strong> {ROLE_WORDS[role].does} Joining costs
          you nothing.
        </p>
        <ErrorAlert error={accept.error} />
        {isLoggedIn ? (
          <Button
            variant="primary"
            size="large"
            busy={accept.isPending || accept.isSuccess}
            onClick={() => accept.mutate()}
          >
            {isSeveral ? 'Join workspaces' : 'Join workspace'}
          </Button>
        ) : (
          <>
            <ButtonLink to="/register" state={comeBack} variant="primary" size="large">
              Create an account
            </ButtonLink>
            <ButtonLink to="/login" state={comeBack}>
              I have an account
            </ButtonLink>
          </>
        )}
      </div>
    </FormPage>
  );
}
