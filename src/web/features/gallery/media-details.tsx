import { useMutation } from '@tanstack/react-query';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_ALT_TEXT_LENGTH, MAX_NAME_LENGTH } from '../../../domain/media/limits.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { refreshGallery } from '../../shared/media/use-gallery.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Form, TextArea, TextField, type ReadField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';
import { MakePoster } from './make-poster.tsx';
import { MediaViewer } from './media-viewer.tsx';
import { otherUses } from './other-uses.ts';
import { PostList } from './post-list.tsx';

const POSTS_SHOWN = 10;

export function MediaDetails({ item, onClose }: { item: MediaItem; onClose: () => void }) {
  const mayChange = useMay('contributor');
  const save = useMutation({
    mutationFn: (field: ReadField) =>
      api('PUT /api/media/:id', {
        params: { id: item.id },
        body: {
          name: field('name'),
          altText: field('altText'),
          tags: field('tags')
            .split(/[,#]/)
            .filter((tag) => tag.trim()),
        },
      }),
    async onSuccess() {
      await refreshGallery();
      onClose();
      toast('good', 'Details saved.');
    },
  });

  return (
    <Dialog title={item.name} onClose={onClose}>
      <MediaViewer item={item} />
      {mayChange && item.type === 'image' && <MakePoster from={item} className="mb-3 w-full" />}
      <Form className="space-y-3" onSubmit={save.mutate}>
        <TextField
          label="Name"
          name="name"
          readOnly={!mayChange}
          required
          maxLength={MAX_NAME_LENGTH}
          defaultValue={item.name}
        />
        <TextArea
          label="Alt text"
          name="altText"
          readOnly={!mayChange}
          optional
          rows={2}
          maxLength={MAX_ALT_TEXT_LENGTH}
          defaultValue={item.altText}
          placeholder="What it shows, for people who cannot see it"
          hint="Changing it withdraws the approval of posts that use this file."
        />
        <TextField
          label="Tags"
          name="tags"
          readOnly={!mayChange}
          optional
          defaultValue={item.tags.join(', ')}
          placeholder="Separate with commas"
        />
        <UsedIn id={item.id} />
        <ErrorAlert error={save.error} title="The details were not saved." />
        <div className="tall:sticky -bottom-6 -mb-6 bg-surface pt-3 pb-5 *:mt-0">
          <DialogActions onClose={onClose} closeLabel="Close">
            {mayChange && (
              <Button type="submit" variant="primary" busy={save.isPending}>
                Save
              </Button>
            )}
          </DialogActions>
        </div>
      </Form>
    </Dialog>
  );
}

function UsedIn({ id }: { id: string }) {
  const { data, isError } = useApi('GET /api/media/:id/posts', { params: { id } }, { gcTime: 0 });
  const others = data
    ? otherUses(data)
        .map(({ use }) => `${use}.`)
        .join(' ')
    : '';
  if (!data?.total) {
    const waiting = isError ? 'Its posts could not be loaded.' : 'Looking for its posts...';
    return <p className="text-sm text-muted">{data ? others || 'Not used in any post yet.' : waiting}</p>;
  }
  return (
    <div>
      <h3 className="text-sm font-semibold">Used in {countOf(data.total, 'post')}</h3>
      <PostList posts={data.posts.slice(0, POSTS_SHOWN)} total={data.total} />
      {others && <p className="mt-2 text-sm text-muted">{others}</p>}
    </div>
  );
}
