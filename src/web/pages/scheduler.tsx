import { CalendarClock, ListChecks, SearchX, Send } from 'lucide-react';
import { useState } from 'react';
import type { PostView } from '../../contract/posts.ts';
import { ShareDialog } from '../features/approvals/share-dialog.tsx';
import { RepeatBadge } from '../features/repeats/repeat-badge.tsx';
import { RepeatButton } from '../features/repeats/repeat-button.tsx';
import { BulkBar } from '../features/scheduler/bulk-bar.tsx';
import { FilterBar } from '../features/scheduler/filter-bar.tsx';
import { PauseNotice } from '../features/scheduler/pause.tsx';
import { PostDialogs, type OpenPost, type PostDialog } from '../features/scheduler/post-dialogs.tsx';
import { PostTable } from '../features/scheduler/post-table.tsx';
import { Tools, WeekDraftsNotice } from '../features/scheduler/tools.tsx';
import { useFilters, type Filters } from '../features/scheduler/use-filters.ts';
import { usePicked } from '../features/scheduler/use-picked.ts';
import { useSchedule, useTriggerNow } from '../features/scheduler/use-schedule.ts';
import { PAGE_SIZE, pageQuery } from '../shared/posts/page-query.ts';
import { useChangeable } from '../shared/workspace/use-may-change.ts';
import { useMay } from '../shared/workspace/use-workspaces.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { lazyDialog, lazyPart } from '../ui/lazy-dialog.tsx';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty, Loading } from '../ui/states.tsx';

const TOOL_DIALOGS = {
  week: lazyDialog('Keep my week full', () => import('../features/repeats/full-week.tsx')),
  repeats: lazyDialog('Repeats and evergreen', () => import('../features/repeats/repeat-list.tsx')),
  replace: lazyDialog('Find and replace', () => import('../features/replace/find-and-replace.tsx')),
};

const PostSales = lazyPart(() => import('../features/sales/post-sales.tsx'));

export default function Scheduler() {
  const filters = useFilters();
  const schedule = useSchedule(pageQuery(filters.chosen, filters.page));
  const trigger = useTriggerNow();
  const [mayPublish, mayWrite] = [useMay('editor'), useMay('contributor')];
  const isChangeable = useChangeable();
  const [idsForClient, setIdsForClient] = useState<string[]>();
  const [opened, setOpened] = useState<{ post: PostView; dialog: PostDialog }>();
  const posts = schedule.data?.slice(0, PAGE_SIZE) ?? [];
  const { ids: picked, elsewhere, set: setPicked } = usePicked(posts);
  // An open post stays open even if a refresh takes it off the page.
  const latest = (id: string) => posts.find((post) => post.id === id) ?? opened?.post;
  const openPost = opened && latest(opened.post.id);
  const close = () => setOpened(undefined);
  const open: OpenPost = (id, dialog) => {
    const post = latest(id);
    setOpened(post && { post, dialog });
  };

  return (
    <>
      <PageHeader title="Post Scheduler" lead="Posts go out on time, even with this page closed.">
        {mayPublish && (
          <Button size="compact" busy={trigger.isPending} onClick={() => trigger.mutate()}>
            <Send className="max-sm:hidden" />
            Trigger Now
          </Button>
        )}
        <Tools dialogs={TOOL_DIALOGS} />
      </PageHeader>
      <div className="space-y-3">
        <PauseNotice />
        <WeekDraftsNotice />
        {(posts.length > 0 || filters.isNarrowed || schedule.isPlaceholderData) && (
          <FilterBar filters={filters}>
            {mayWrite && (
              <Button
                size="compact"
                variant={picked ? 'primary' : 'secondary'}
                aria-pressed={picked !== undefined}
                onClick={() => setPicked(picked ? undefined : [])}
              >
                <ListChecks />
                <span className="max-sm:sr-only">Select</span>
              </Button>
            )}
          </FilterBar>
        )}
        {schedule.isPending && <Loading label="Loading your posts..." />}
        <LoadFailure query={schedule} title="Failed to fetch scheduled posts." />
        {schedule.isSuccess && posts.length === 0 && <NoPosts filters={filters} mayWrite={mayWrite} />}
        {posts.length > 0 && (
          <PostTable
            posts={posts}
            onOpen={open}
            picked={picked}
            onPick={setPicked}
            moreBadges={({ id }) => <RepeatBadge postId={id} />}
          />
        )}
        <Pages filters={filters} hasMore={(schedule.data?.length ?? 0) > PAGE_SIZE} />
        {picked && posts.length > 0 && (
          <BulkBar
            posts={posts.filter(isChangeable)}
            picked={picked}
            elsewhere={elsewhere}
            onSendToClient={setIdsForClient}
            onPick={setPicked}
          />
        )}
      </div>
      {idsForClient && <ShareDialog postIds={idsForClient} onClose={() => setIdsForClient(undefined)} />}
      {opened && openPost && (
        <PostDialogs
          post={openPost}
          moreActions={
            <>
              <RepeatButton post={openPost} onChanged={close} />
              <PostSales post={openPost} onRecorded={close} />
            </>
          }
          dialog={opened.dialog}
          onOpen={open}
          onClose={close}
        />
      )}
    </>
  );
}

function NoPosts({ filters, mayWrite }: { filters: Filters; mayWrite: boolean }) {
  return filters.isNarrowed ? (
    <Empty Icon={SearchX} title="No scheduled posts found" advice="Nothing matches these filters.">
      <Button onClick={filters.clear}>Show all posts</Button>
    </Empty>
  ) : (
    <Empty
      Icon={CalendarClock}
      title="No scheduled posts found"
      advice="Describe what you sell in one sentence, and get a post for each platform."
    >
      {mayWrite && (
        <div className="flex flex-wrap justify-center gap-2">
          <ButtonLink to="/ai-post-creation" variant="primary">
            Create posts
          </ButtonLink>
          <ButtonLink to="/import">Import a spreadsheet</ButtonLink>
        </div>
      )}
    </Empty>
  );
}

function Pages({ filters: { page, set }, hasMore }: { filters: Filters; hasMore: boolean }) {
  if (page === 1 && !hasMore) return null;
  function turnTo(next: number) {
    set('page', String(next));
    scrollTo(0, 0);
  }
  return (
    <nav aria-label="Pages" className="flex items-center justify-between gap-4 text-sm text-muted">
      <Button disabled={page === 1} onClick={() => turnTo(page - 1)}>
        Previous
      </Button>
      Page {page}
      <Button disabled={!hasMore} onClick={() => turnTo(page + 1)}>
        Next
      </Button>
    </nav>
  );
}
