import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { KeyView } from '../../../contract/keys.ts';
import { KEY_HISTORY_DAYS, SCOPE_WORDS } from '../../../domain/automation/keys.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Answer } from '../../ui/card.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { toast } from '../../ui/toast.ts';

export function KeyRow({ apiKey }: { apiKey: KeyView }) {
  const { id, name, kind, hint, scopes, state, maker, lastUsedAt, endsAt } = apiKey;
  const timeZone = useTimeZone();
  const [isOpen, setOpen] = useState(false);
  const revoking = useMutation({
    mutationFn: () => api('DELETE /api/keys/:id', { params: { id } }),
    onSuccess: ({ message }) => toast('good', message),
    onError: (error) => toast('bad', 'It was not revoked.', causeOf(error)),
    onSettled: () => refresh('GET /api/keys'),
  });
  const isActive = state === 'active';
  return (
    <li className="flex flex-wrap items-center gap-x-2 gap-y-1 py-3 text-sm">
      <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2">
          <b>{name}</b>
          <span className="text-muted">{kind === 'key' ? `chapisha_key_…${hint}` : hint}</span>
          {!isActive && <Badge>{state === 'revoked' ? 'Revoked' : 'Expired'}</Badge>}
        </p>
        <p>
          {scopes.map((scope) => SCOPE_WORDS[scope].name).join(', ')}
          {maker && ` · acts as ${maker}`}
        </p>
        <p className="text-muted">
          {lastUsedAt ? `Last used ${formatTime(lastUsedAt, timeZone)}` : 'Never used'}
        </p>
        {isActive && kind === 'key' && endsAt && (
          <p className="text-muted">Until {formatTime(endsAt, timeZone)}</p>
        )}
      </div>
      <Button size="compact" aria-label={`Activity of ${name}`} onClick={() => setOpen(true)}>
        Activity
      </Button>
      {isActive && (
        <ConfirmButton
          variant="quiet"
          size="compact"
          aria-label={`Revoke ${name}`}
          busy={revoking.isPending}
          question={`Revoke ${name}?`}
          says="It stops working at once. Posts that it has scheduled still go out."
          verb="Revoke"
          onConfirm={revoking.mutate}
        >
          Revoke
        </ConfirmButton>
      )}
      {isOpen && (
        <Activity
          apiKey={apiKey}
          onClose={() => {
            setOpen(false);
            void refresh('GET /api/keys');
          }}
        />
      )}
    </li>
  );
}

function Activity({ apiKey: { id, name }, onClose }: { apiKey: KeyView; onClose: () => void }) {
  const query = useApi('GET /api/keys/:id/activity', { params: { id } });
  const timeZone = useTimeZone();
  return (
    <Dialog title={`What ${name} did`} onClose={onClose}>
      <Answer query={query}>
        {(actions) =>
          actions.length === 0 ? (
            <p className="text-muted">
              It has changed nothing in the last {KEY_HISTORY_DAYS} days. Reading is not listed.
            </p>
          ) : (
            <ol className="space-y-3 border-l-2 border-line pl-3 wrap-anywhere">
              {actions.map(({ at, words, postText }, index) => (
                <li key={index}>
                  {words}
                  {postText && (
                    <Link
                      to={`/post-scheduler?search=${encodeURIComponent(postText)}`}
                      className="link block truncate"
                    >
                      {postText}
                    </Link>
                  )}
                  <time dateTime={at} className="block text-xs text-muted">
                    {formatTime(at, timeZone)}
                  </time>
                </li>
              ))}
            </ol>
          )
        }
      </Answer>
      <DialogActions onClose={onClose} closeLabel="Close" />
    </Dialog>
  );
}
