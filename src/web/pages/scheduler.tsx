import { CalendarClock, Send } from 'lucide-react';
import { useState } from 'react';
import { causeOf } from '../api/client.ts';
import { PostTable } from '../features/scheduler/post-table.tsx';
import { useSchedule, useTriggerNow } from '../features/scheduler/use-schedule.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';

const PAGE_SIZE = 50;
const MAX_SHOWN = 1000;

export default function Scheduler() {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const schedule = useSchedule(limit);
  const trigger = useTriggerNow();
  const posts = schedule.data ?? [];

  return (
    <>
      <PageHeader
        title="Post Scheduler"
        lead="Posts go out on time by themselves, even with this page closed."
      >
        <Button busy={trigger.isPending} onClick={() => trigger.mutate()}>
          <Send />
          Trigger Now
        </Button>
      </PageHeader>
      <div className="space-y-4">
        {schedule.isPending && <Loading label="Loading your posts..." />}
        {schedule.isError && (
          <Failure
            title="Failed to fetch scheduled posts."
            cause={causeOf(schedule.error)}
            onRetry={schedule.refetch}
          />
        )}
        {schedule.isSuccess && posts.length === 0 && (
          <Empty
            Icon={CalendarClock}
            title="No scheduled posts found"
            advice="Describe what you sell in one sentence, and get a post for each platform."
          >
            <ButtonLink to="/ai-post-creation" variant="primary">
              Create posts
            </ButtonLink>
          </Empty>
        )}
        {posts.length > 0 && <PostTable posts={posts} />}
        {posts.length === limit && limit < MAX_SHOWN && (
          <Button className="w-full" onClick={() => setLimit(limit + PAGE_SIZE)}>
            Show more
          </Button>
        )}
      </div>
    </>
  );
}
