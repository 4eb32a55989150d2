import { useEffect, useEffectEvent, useRef } from 'react';
import { useSearchParams } from 'react-router';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_BRIEF_PHOTOS, MAX_INSTRUCTION_LENGTH } from '../../../domain/planning/brief.ts';
import { api, causeOf } from '../../api/client.ts';
import type { MediaSelection } from '../../shared/media/selection.ts';
import { useAttach } from '../../shared/media/use-attach.ts';
import { useSite } from '../../shared/site/use-site.ts';
import { toast } from '../../ui/toast.ts';
import type { KeptForm, Photo } from './brief-form-state.ts';
import { takeSharedFiles } from './shared-files.ts';

const WHOLE_GALLERY = 1000;

export type Photos = ReturnType<typeof usePhotos>;

/** The form's photos, from wherever they come: an upload, the gallery or the phone's share sheet. */
export function usePhotos({ form: { photos }, update }: KeptForm, selection: MediaSelection) {
  const attaching = useAttach();
  const [search, setSearch] = useSearchParams();

  function edit(change: (items: MediaItem[]) => MediaItem[]) {
    update((form) => ({
      photos: change(form.photos.map(({ item }) => item))
        .filter((item, index, all) => all.findIndex(({ id }) => id === item.id) === index)
        .slice(0, MAX_BRIEF_PHOTOS)
        .map((item) => ({
          name: '',
          price: '',
          ...form.photos.find((one) => one.item.id === item.id),
          item,
        })),
    }));
  }

  function describe(id: string, fields: Partial<Photo>) {
    update((form) => ({
      photos: form.photos.map((photo) => (photo.item.id === id ? { ...photo, ...fields } : photo)),
    }));
  }

  function thatFit<Item>(items: Item[]): Item[] {
    const room = MAX_BRIEF_PHOTOS - photos.length;
    if (items.length > room)
      toast('info', `A request takes ${MAX_BRIEF_PHOTOS} photos.`, 'The rest were left out.');
    return items.slice(0, room);
  }

  const upload = (files: File[]) => attaching.add(thatFit(files), (item) => edit((all) => [...all, item]));

  async function takeShared() {
    const { files, text } = await takeSharedFiles();
    if (files.length === 0 && text === '')
      toast('info', 'What you shared did not arrive.', 'Share it again, or press Upload.');
    upload(files);
    update(({ instruction }) => ({
      instruction: [instruction, text].filter(Boolean).join('\n').slice(0, MAX_INSTRUCTION_LENGTH),
    }));
  }

  /** Forgets kept photos that have since been deleted, and adds those that were selected in the Gallery. */
  async function readGallery(selected: string[]) {
    const gallery = await api('GET /api/media-gallery');
    const isGone = (id: string) =>
      gallery.length < WHOLE_GALLERY &&
      photos.some(({ item }) => item.id === id) &&
      !gallery.some((item) => item.id === id);
    const added = thatFit(selected.flatMap((id) => gallery.filter((item) => item.id === id)));
    edit((all) => [...all.filter(({ id }) => !isGone(id)), ...added]);
  }

  const hasArrived = useRef(false);
  const arrive = useEffectEvent(() => {
    if (hasArrived.current) return;
    hasArrived.current = true;
    const report = (error: unknown) => toast('bad', 'The photos were not added.', causeOf(error));
    if (search.has('shared')) takeShared().catch(report);
    if (search.has('media')) readGallery(selection.ids).catch(report);
    else if (photos.length > 0) readGallery([]).catch(() => {});
    if (search.has('shared') || search.has('media')) setSearch({}, { replace: true });
  });
  useEffect(() => arrive(), []);

  useSuggestions(photos, describe);
  return { attaching, upload, edit, describe };
}

/** Asks a vision model to name each new photo, one at a time. If it fails, the user types the name. */
function useSuggestions(photos: Photo[], describe: (id: string, fields: Partial<Photo>) => void) {
  const sees = useSite()?.seesPhotos;
  const next = photos.find(({ item, suggested }) => item.type === 'image' && suggested === undefined)?.item
    .id;

  const ask = useEffectEvent(async (mediaId: string) => {
    const answer = await api('POST /api/products/suggest', { body: { mediaId } }).catch(() => undefined);
    describe(mediaId, { suggested: answer?.name ?? '' });
  });
  useEffect(() => {
    if (sees && next) void ask(next);
  }, [sees, next]);
}
