import { Images, SearchX } from 'lucide-react';
import { useState } from 'react';
import { AutoSelect } from '../features/gallery/auto-select.tsx';
import { GalleryFilters } from '../features/gallery/gallery-filters.tsx';
import { MakePoster } from '../features/gallery/make-poster.tsx';
import { MediaCard } from '../features/gallery/media-card.tsx';
import { SelectionBar } from '../features/gallery/selection-bar.tsx';
import { Uploader } from '../features/gallery/uploader.tsx';
import { useMediaSelection } from '../shared/media/selection.ts';
import { NO_FILTERS, useGallery } from '../shared/media/use-gallery.ts';
import { IfMay } from '../shared/workspace/if-may.tsx';
import { Button } from '../ui/button.tsx';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty, Loading } from '../ui/states.tsx';

export default function Gallery() {
  const [filters, setFilters] = useState(NO_FILTERS);
  const { query: gallery, isFiltered } = useGallery(filters);
  const selection = useMediaSelection();
  const showsNone = gallery.isSuccess && gallery.data.length === 0;
  const hasFiles = isFiltered || Boolean(gallery.data?.length);

  return (
    <>
      <PageHeader
        title="Media Gallery"
        lead="Photos and videos for your posts. Photos lose their location data as they arrive."
      >
        <IfMay least="contributor">
          <MakePoster />
        </IfMay>
      </PageHeader>
      <IfMay least="contributor">
        <Uploader />
      </IfMay>
      {hasFiles && <GalleryFilters filters={filters} onChange={setFilters} />}
      <IfMay least="contributor">
        <AutoSelect search={filters.search} selection={selection} disabled={!hasFiles} />
      </IfMay>
      {gallery.isPending && <Loading label="Loading your media..." />}
      {showsNone && !isFiltered && (
        <Empty
          Icon={Images}
          title="No media uploaded yet."
          advice="Add photos and videos of what you sell. Posts without one get a poster made for them."
        />
      )}
      {showsNone && isFiltered && (
        <Empty Icon={SearchX} title="Nothing matches." advice="Try fewer words, or another type or tag.">
          <Button onClick={() => setFilters(NO_FILTERS)}>Show everything</Button>
        </Empty>
      )}
      <ul
        aria-label="Media"
        className="mb-4 grid grid-cols-2 gap-3 empty:hidden sm:grid-cols-3 sm:gap-4 lg:grid-cols-5"
      >
        {gallery.data?.map((item) => (
          <MediaCard key={item.id} item={item} selection={selection} />
        ))}
      </ul>
      <LoadFailure query={gallery} title="Failed to load media." />
      {gallery.hasNextPage && !gallery.isError && (
        <div className="text-center">
          <Button busy={gallery.isFetchingNextPage} onClick={() => void gallery.fetchNextPage()}>
            Show more
          </Button>
        </div>
      )}
      <IfMay least="contributor">
        <SelectionBar selection={selection} />
      </IfMay>
    </>
  );
}
