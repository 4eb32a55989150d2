import { lazy } from 'react';
import { useLocation } from 'react-router';
import { useProfile } from '../../shared/session/session.ts';

const ConfirmNote = lazy(() => import('./confirm-note.tsx'));

/** The note's code is fetched only for the few who need it. */
export function IfUnconfirmed() {
  const isConfirming = useLocation().pathname.startsWith('/confirm-email/');
  return useProfile().data?.confirmation && !isConfirming ? <ConfirmNote /> : null;
}
