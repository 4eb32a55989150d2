import { useMutation } from '@tanstack/react-query';
import { FlaskConical, Sparkles } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { AiOverview } from '../../../../contract/admin-ai.ts';
import { PROVIDER_NAMES } from '../../../../domain/site/ai-providers.ts';
import { api } from '../../../api/client.ts';
import { Alert, ErrorAlert } from '../../../ui/alert.tsx';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { Section } from '../../../ui/section.tsx';
import { nameLanguages, Sample } from './sample.tsx';
import { refreshWriter, useAiChange } from './use-ai-change.ts';

type Connection = NonNullable<AiOverview['connection']>;

export function InUse({ connection }: Pick<AiOverview, 'connection'>) {
  if (!connection)
    return (
      <Section
        title="Templates write the posts"
        lead="They use only the facts that people type. An AI also plans ideas, and writes tips and stories in each shop's own voice."
      >
        <Badge>No AI connected</Badge>
      </Section>
    );
  // The key clears an old sample or error when the model or its state changes.
  return <Connected key={`${connection.provider} ${connection.model} ${connection.ready}`} {...connection} />;
}

function Connected({ source, provider, name, address, hasKey, languages, simulated, ready }: Connection) {
  const [isLeaving, setLeaving] = useState(false);
  const test = useMutation({ mutationFn: () => api('POST /api/admin/ai/test', { body: {} }) });
  const disconnect = useAiChange(() => api('DELETE /api/admin/ai'));
  // A download that ends changes the writer without any press.
  useEffect(refreshWriter, []);
  const isFixed = source === 'environment';

  return (
    <Section
      title="AI in use"
      lead={`It writes ${nameLanguages(languages)}.${languages.length < 3 ? ' Templates write the rest.' : ''}`}
    >
      <div className="grid grid-cols-1 gap-4">
        <div className="flex items-center gap-3">
          <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-sunken text-accent">
            <Sparkles size={20} />
          </span>
          <p className="min-w-0 flex-1 wrap-anywhere">
            <span className="block font-bold">{name}</span>
            <span className="text-sm text-muted">
              {[PROVIDER_NAMES[provider], hasKey && !isFixed && 'key stored'].filter(Boolean).join(' · ')}
            </span>
          </p>
          <Badge tone={ready && !simulated ? 'good' : 'warn'}>
            {simulated ? 'Sandbox' : ready ? 'Connected' : 'Not ready'}
          </Badge>
        </div>
        {address && <p className="-mt-1 text-sm wrap-anywhere text-muted">{address}</p>}
        {simulated && <Alert tone="warn">This is the sandbox's simulator, which writes only filler.</Alert>}
        {!ready && (
          <Alert tone={isFixed ? 'warn' : 'info'}>
            {isFixed
              ? 'Its file is not on this server, so it cannot write yet.'
              : 'Templates write until it is downloaded.'}
          </Alert>
        )}
        {isFixed && (
          <Alert tone="info" title="Chosen in the server's settings">
            To choose here instead, remove AI_PROVIDER and AI_BASE_URL there, and restart.
          </Alert>
        )}
        <div className="flex gap-2 max-sm:*:flex-1">
          <Button
            variant="primary"
            disabled={!ready && !isFixed}
            busy={test.isPending}
            onClick={() => test.mutate()}
          >
            <FlaskConical />
            Test
          </Button>
          {!isFixed && <Button onClick={() => setLeaving(true)}>Disconnect</Button>}
        </div>
        {test.isPending && provider === 'local' && (
          <output className="text-sm text-muted">
            Loading the model and writing. This can take half a minute.
          </output>
        )}
        <ErrorAlert error={test.error} />
        {test.data && <Sample sample={test.data} />}
      </div>
      {isLeaving && (
        <Dialog title="Disconnect the AI?" onClose={() => setLeaving(false)}>
          <p className="mb-3 text-muted">
            Templates will write everyone's posts.{hasKey && ' The stored key is deleted.'}
          </p>
          <ErrorAlert error={disconnect.error} />
          <DialogActions onClose={() => setLeaving(false)}>
            <Button variant="danger" busy={disconnect.isPending} onClick={() => disconnect.mutate()}>
              Disconnect
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </Section>
  );
}
