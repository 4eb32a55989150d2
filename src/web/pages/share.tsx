import { isNetwork } from '../../domain/networks/network.ts';
import { ApiError } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { NothingToShare, Reminder } from '../features/reminders/reminder.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { usePageTitle } from '../ui/page.tsx';
import { useParams } from '../ui/use-params.ts';

/** Where a reminder leads. Opening it changes nothing. */
export default function Share() {
  const { id = '' } = useParams();
  const query = useApi('GET /api/posts/:id', { params: { id } });
  usePageTitle('Share to your Status');

  if (query.error instanceof ApiError && [400, 404].includes(query.error.status))
    return <NothingToShare title="That post was not found" advice="It may belong to another workspace." />;
  return (
    <Loaded query={query} what="the post">
      {(post) => {
        const delivery = post.deliveries.find(({ network }) => !isNetwork(network));
        return delivery ? (
          <Reminder post={post} delivery={delivery} />
        ) : (
          <NothingToShare title="This post is not for WhatsApp Status" advice="It may have been edited." />
        );
      }}
    </Loaded>
  );
}
