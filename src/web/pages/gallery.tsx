import { ArrowRight, Images } from 'lucide-react';
import { causeOf } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { MediaCard } from '../features/gallery/media-card.tsx';
import { useMediaSelection } from '../features/gallery/selection.ts';
import { Uploader } from '../features/gallery/uploader.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';

export default function Gallery() {
  const gallery = useApi('GET /api/media');
  const selection = useMediaSelection();
  const selected = gallery.data?.filter(({ id }) => selection.ids.includes(id)).length ?? 0;

  return (
    <>
      <PageHeader
        title="Media Gallery"
        lead="Photos for your posts. Location data is removed as they arrive."
      />
      <Uploader />
      {gallery.isPending && <Loading label="Loading your media..." />}
      {gallery.isError && (
        <Failure title="Failed to load media." cause={causeOf(gallery.error)} onRetry={gallery.refetch} />
      )}
      {gallery.data?.length === 0 && (
        <Empty
          Icon={Images}
          title="No media uploaded yet."
          advice="Add photos of what you sell. Posts without one get a poster made for them."
        />
      )}
      <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 sm:gap-4 lg:grid-cols-5">
        {gallery.data?.map((item) => (
          <MediaCard key={item.id} item={item} selection={selection} />
        ))}
      </ul>
      {selected > 0 && (
        <div className="sticky bottom-4 mt-6 flex justify-center">
          <ButtonLink
            to="/ai-post-creation?media=selected"
            variant="primary"
            size="large"
            className="shadow-float"
          >
            Write posts with {selected} selected <ArrowRight />
          </ButtonLink>
        </div>
      )}
    </>
  );
}
