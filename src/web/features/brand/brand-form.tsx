import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { CONTACTS } from '../../../domain/facts/stated.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { ChangeNotice } from '../../shared/fact-changes/change-notice.tsx';
import { ConfirmChange, usePreviewChange } from '../../shared/fact-changes/confirm-change.tsx';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Form } from '../../ui/fields.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { toast } from '../../ui/toast.ts';
import { BusinessSection } from './business-section.tsx';
import { ContactSection } from './contact-section.tsx';
import { toBrand, toDraft, type Draft, type Saved } from './draft.ts';
import { LookSection } from './look-section.tsx';
import { Sample } from './sample.tsx';
import { VoiceSection } from './voice-section.tsx';

const onError = (error: Error) => toast('bad', 'The brand profile was not saved.', causeOf(error));

export function BrandForm({ saved }: { saved: Saved }) {
  const mayEdit = useMay('editor');
  // Only the changed fields are held, so they survive a reload and the rest follow a teammate's edits.
  const [changes, setChanges] = useStoredState<Partial<Draft>>('brand-changes', {});
  const draft = { ...toDraft(saved), ...changes };
  const props = {
    draft,
    onChange: (change: Partial<Draft>) => setChanges((held) => ({ ...held, ...change })),
  };
  const isChanged = mayEdit && Object.keys(changes).length > 0;

  const save = useMutation({
    mutationFn: (sent: Partial<Draft>) => api('PUT /api/brand', { body: toBrand({ ...draft, ...sent }) }),
    async onSuccess(_, sent) {
      await refresh('GET /api/brand', 'GET /api/posters/start');
      // What was typed while it was saving is still unsaved.
      setChanges((held) => (held === sent ? {} : held));
      toast('good', 'Brand profile saved.');
    },
    onError,
    onSettled: () => preview.reset(),
  });
  const preview = usePreviewChange(
    (sent: Partial<Draft>) => api('POST /api/brand/preview', { body: toBrand({ ...draft, ...sent }) }),
    (sent): void => save.mutate(sent),
    onError,
  );

  return (
    <Form
      className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem]"
      onSubmit={() => (CONTACTS.some((contact) => contact in changes) ? preview : save).mutate(changes)}
    >
      <fieldset disabled={!mayEdit} className="min-w-0 space-y-5 **:scroll-mb-24">
        {!mayEdit && <Alert tone="info">Only an editor or the owner can change the brand profile.</Alert>}
        {save.data && <ChangeNotice outcome={save.data} onUndone={save.reset} />}
        <BusinessSection {...props} productCount={saved.brand.products.length} />
        <ContactSection {...props} />
        <VoiceSection {...props} hasModel={saved.hasModel} />
        <LookSection {...props} />
      </fieldset>
      <div className="min-w-0 space-y-5 lg:sticky lg:top-20">
        <Sample draft={draft} />
        {!isChanged && (
          <IfMay least="contributor">
            <ButtonLink to="/ai-post-creation" variant="primary" size="large" className="w-full">
              <Sparkles /> Write my posts
            </ButtonLink>
          </IfMay>
        )}
      </div>
      {isChanged && (
        <div className="stays-in-reach z-10 flex items-center gap-2 rounded-2xl border border-accent bg-surface p-2.5 shadow-xl lg:col-start-1">
          <p className="mr-auto pl-2 text-sm font-semibold text-muted">Not saved yet</p>
          <ConfirmButton
            variant="quiet"
            size="compact"
            question="Discard your changes?"
            says="All that you have changed on this page since it was saved is lost."
            verb="Discard"
            onConfirm={() => setChanges({})}
          >
            Discard
          </ConfirmButton>
          <Button type="submit" variant="primary" busy={save.isPending || preview.isPending}>
            Save
          </Button>
        </div>
      )}
      <ConfirmChange preview={preview} isBusy={save.isPending} onConfirm={() => save.mutate(changes)} />
    </Form>
  );
}
