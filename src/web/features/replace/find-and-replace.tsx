import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Match } from '../../../contract/replace.ts';
import { MAX_FIND_LENGTH, MAX_REPLACEMENT_LENGTH, type Search } from '../../../domain/posts/replace.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api, type Output } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { CheckField, Form, TextField, toggled } from '../../ui/fields.tsx';
import { StickyActions } from '../../ui/sticky-actions.tsx';
import { toast } from '../../ui/toast.ts';
import { MatchRow } from './match-row.tsx';

const BLANK: Search = { find: '', replace: '', matchCase: false, wholeWords: true };
const SHOWN_AT_ONCE = 50;

export default function FindAndReplace({ onClose }: { onClose: () => void }) {
  const [search, setSearch] = useState(BLANK);
  const [unticked, setUnticked] = useState<string[]>([]);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const preview = useMutation({ mutationFn: () => api('POST /api/posts/replace/preview', { body: search }) });
  const replace = useMutation({
    mutationFn: (posts: Match[]) =>
      api('POST /api/posts/replace', {
        body: { ...search, posts: posts.map(({ id, version }) => ({ id, version })) },
      }),
    onSettled: () => refresh('GET /api/posts/scheduled'),
  });
  // A preview holds only for the words that it was made with.
  function change(part: Partial<Search>) {
    setSearch({ ...search, ...part });
    setUnticked([]);
    preview.reset();
    replace.reset();
  }
  if (replace.data) return <Outcome outcome={replace.data} onClose={onClose} />;

  const { posts = [], total = 0 } = preview.data ?? {};
  const chosen = posts.filter(({ id, problem }) => problem === null && !unticked.includes(id));
  const error = replace.error ?? preview.error;
  return (
    <Form
      className="space-y-3 text-sm"
      onSubmit={() => {
        replace.reset();
        preview.mutate();
      }}
    >
      <p className="text-muted">In drafts and posts that have not gone out, and on their posters.</p>
      <TextField
        label="Find"
        required
        maxLength={MAX_FIND_LENGTH}
        autoCapitalize="none"
        autoComplete="off"
        value={search.find}
        onChange={({ target }) => change({ find: target.value })}
      />
      <TextField
        label="Replace with"
        maxLength={MAX_REPLACEMENT_LENGTH}
        autoCapitalize="none"
        autoComplete="off"
        value={search.replace}
        onChange={({ target }) => change({ replace: target.value })}
      />
      <div className="flex flex-wrap gap-x-6">
        <CheckField
          checked={search.wholeWords}
          onChange={({ target }) => change({ wholeWords: target.checked })}
        >
          Whole words
        </CheckField>
        <CheckField
          checked={search.matchCase}
          onChange={({ target }) => change({ matchCase: target.checked })}
        >
          Match case
        </CheckField>
      </div>
      {preview.data && (
        <output className="block font-bold">
          {total === 0 ? 'No waiting post would change.' : `Found in ${countOf(total, 'waiting post')}.`}
          {total > posts.length && ` The first ${posts.length.toLocaleString('en')} can be changed now.`}
        </output>
      )}
      {posts.length > 0 && (
        <ul>
          {posts.slice(0, shown).map((match) => (
            <MatchRow
              key={match.id}
              match={match}
              isTicked={chosen.includes(match)}
              onToggle={() => setUnticked(toggled(unticked, match.id))}
            />
          ))}
        </ul>
      )}
      {posts.length > shown && (
        <Button className="w-full" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          Show more
        </Button>
      )}
      <StickyActions onClose={onClose} notice=<ErrorAlert error={error} />>
        {posts.length > 0 && !replace.error ? (
          <Button
            key="replace"
            variant="primary"
            busy={replace.isPending}
            disabled={chosen.length === 0}
            onClick={() => replace.mutate(chosen)}
          >
            Replace in {countOf(chosen.length, 'post')}
          </Button>
        ) : (
          <Button key="preview" type="submit" variant="primary" busy={preview.isPending}>
            Preview
          </Button>
        )}
      </StickyActions>
    </Form>
  );
}

function Outcome({ outcome, onClose }: { outcome: Output<'POST /api/posts/replace'>; onClose: () => void }) {
  const { message, skipped, held, changeId } = outcome;
  const undo = useMutation({
    mutationFn: (id: string) => api('POST /api/changes/:id/undo', { params: { id } }),
    async onSuccess(undone) {
      await refresh('GET /api/posts/scheduled');
      toast('good', undone.message);
      onClose();
    },
  });
  return (
    <>
      <Alert tone={skipped + held > 0 ? 'warn' : 'good'} title={message}>
        {[
          skipped > 0 && `${countOf(skipped, 'post')} skipped: edited or sent since the preview.`,
          held > 0 && `${countOf(held, 'post')} held as out of date.`,
        ]
          .filter(Boolean)
          .join(' ')}
      </Alert>
      <ErrorAlert error={undo.error} className="mt-3" />
      <DialogActions onClose={onClose} closeLabel="Done">
        {changeId && (
          <Button busy={undo.isPending} onClick={() => undo.mutate(changeId)}>
            <Undo2 /> Undo
          </Button>
        )}
      </DialogActions>
    </>
  );
}
