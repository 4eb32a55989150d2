import { useMutation } from '@tanstack/react-query';
import { RefreshCw, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunIdea, TextChange } from '../../../contract/runs.ts';
import { LANGUAGES } from '../../../domain/brand/brand.ts';
import { TONES } from '../../../domain/planning/brief.ts';
import { capitalise } from '../../../domain/text/words.ts';
import { api, ApiError } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { useAllowance } from '../../shared/plan/use-usage.ts';
import { ConnectAi } from '../../shared/writing/connect-ai.tsx';
import { LANGUAGE_LABELS } from '../../shared/writing/labels.ts';
import { showIdea } from '../../shared/writing/run-cache.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import type { Edits } from './use-edits.ts';

interface Props {
  idea: RunIdea;
  edits: Edits;
  onRewritten: (idea: RunIdea) => void;
  onClose: () => void;
}

export function Rewrite({ idea: { id, wordings }, edits, onRewritten, onClose }: Props) {
  const allowance = useAllowance('aiPosts');
  const revise = useMutation({
    mutationFn: (body: { change: TextChange; useTemplates?: boolean }) =>
      edits.flush().then(() => api('POST /api/ideas/:id/revise', { params: { id }, body })),
    onSuccess(idea) {
      showIdea(idea);
      onRewritten(idea);
      void refresh('GET /api/usage');
    },
  });
  const { error, variables: asked, isPending } = revise;
  const needsModel = error instanceof ApiError && error.code === 'needs_model';

  function offer(change: TextChange, label: ReactNode) {
    const key = JSON.stringify(change);
    return (
      <Button
        key={key}
        size="compact"
        className="flex-1"
        disabled={isPending}
        busy={isPending && JSON.stringify(asked?.change) === key}
        onClick={() => revise.mutate({ change })}
      >
        {label}
      </Button>
    );
  }

  return (
    <Dialog title="Rewrite this post" onClose={onClose}>
      <div className="space-y-4">
        {wordings.some(({ flags }) => flags.length > 0) && (
          <Alert tone="warn">
            This post has words to check, so its rewrite cannot be undone. Copy any words that you want to
            keep.
          </Alert>
        )}
        <div className="flex gap-2">
          {offer(
            { kind: 'regenerate' },
            <>
              <RefreshCw />
              Regenerate
            </>,
          )}
          {offer(
            { kind: 'shorten' },
            <>
              <Scissors />
              Shorten
            </>,
          )}
        </div>
        <Row legend="Change the tone">
          {TONES.map((tone) => offer({ kind: 'tone', tone }, capitalise(tone)))}
        </Row>
        <Row legend="Translate">
          {LANGUAGES.map((language) => offer({ kind: 'translate', language }, LANGUAGE_LABELS[language]))}
        </Row>
        {allowance && (
          <p className="text-sm text-muted">
            Regenerate uses an AI post, and you have {allowance.left} left. The others are free.
          </p>
        )}
        {error && (
          <Alert tone={needsModel ? 'info' : 'bad'} title="The post is unchanged.">
            <p>
              {explain(error)} {needsModel && <ConnectAi />}
            </p>
            {asked && error instanceof ApiError && error.code === 'model_failed' && (
              <Button className="mt-2" onClick={() => revise.mutate({ ...asked, useTemplates: true })}>
                Use templates
              </Button>
            )}
          </Alert>
        )}
      </div>
      <DialogActions onClose={onClose} closeLabel="Close" />
    </Dialog>
  );
}

function Row({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className="flex gap-2">{children}</div>
    </fieldset>
  );
}
