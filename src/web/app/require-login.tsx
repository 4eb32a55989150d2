import { useEffect, type ReactNode } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { useToken } from '../api/token.ts';
import { exchangeReturnCode, leftOnPurpose } from '../shared/session/sign-in.ts';
import { Loading } from '../ui/states.tsx';

/** Checks only that a token is stored. The first 401 clears a dead one, which leads here too. */
export function RequireLogin({ children }: { children: ReactNode }) {
  const token = useToken();
  const { pathname, search } = useLocation();
  const [query, setQuery] = useSearchParams();
  const returnCode = query.get('token');

  useEffect(() => {
    if (returnCode === null) return;
    void exchangeReturnCode(returnCode).then(() => {
      setQuery(
        [...query].filter(([name]) => name !== 'token'),
        { replace: true },
      );
    });
  }, [returnCode, query, setQuery]);

  if (returnCode !== null) return <Loading label="Finishing the connection..." />;
  return token ? (
    children
  ) : (
    <Navigate to="/login" replace state={leftOnPurpose() ? null : { from: pathname + search }} />
  );
}
