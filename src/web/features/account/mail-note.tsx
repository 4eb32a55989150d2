import { useApi } from '../../api/queries.ts';

/** Says so when no real mail leaves this install. */
export function MailNote() {
  const status = useApi('GET /api/mail-status').data;
  if (!status?.note) return null;
  return (
    <p className="mt-4 rounded-xl bg-sunken px-3.5 py-3 text-sm text-muted">
      {status.note}{' '}
      {status.delivery === 'sandbox' && (
        <>
          It goes to the{' '}
          <a href="/sandbox/mail" className="link">
            sandbox inbox
          </a>
          .
        </>
      )}
    </p>
  );
}
