import {
  CalendarPlus,
  ChevronRight,
  CircleAlert,
  CircleCheck,
  CircleHelp,
  CirclePause,
  Hourglass,
  Lock,
  MessageCircleQuestion,
  MessageSquareText,
  Plug,
  Share2,
  Unplug,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import type { NeedItem } from '../../../contract/needs-you.ts';
import type { NeedKind } from '../../../domain/team/needs.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { WorkspaceLink } from '../../shared/workspace/workspace-link.tsx';
import { Button } from '../../ui/button.tsx';
import { Answer, type Query } from '../../ui/card.tsx';
import { TONES, type Tone } from '../../ui/tones.ts';
import { ClientChoice } from './client-choice.tsx';

const FIRST_SHOWN = 4;
const LOOKS: Record<NeedKind, [LucideIcon, Tone]> = {
  unconfirmed: [CircleHelp, 'bad'],
  failed: [CircleAlert, 'bad'],
  reminded: [Share2, 'good'],
  reconnect: [Unplug, 'bad'],
  questions: [MessageCircleQuestion, 'info'],
  held: [CirclePause, 'warn'],
  changes: [MessageSquareText, 'warn'],
  pending: [Hourglass, 'info'],
  'over-plan': [Lock, 'warn'],
  paused: [CirclePause, 'neutral'],
  unconnected: [Plug, 'neutral'],
  dry: [CalendarPlus, 'neutral'],
};

export function NeedsYou({ query }: { query: Query<'GET /api/needs-you'> }) {
  const { all, current } = useWorkspaces();
  const [isAll, setAll] = useState(true);
  const [showsMore, setShowsMore] = useState(false);
  const hasClients = all.length > 1;

  if (query.data?.length === 0)
    return (
      <p className="flex items-center gap-2.5 rounded-2xl bg-good-soft px-4 py-3 text-sm font-bold text-good">
        <CircleCheck size={18} className="shrink-0" />
        {hasClients ? 'Nothing needs you in any workspace.' : 'Nothing needs you.'}
      </p>
    );
  return (
    <section aria-labelledby="needs-you" className="card p-2 sm:p-3">
      <div className="mb-1 flex min-h-9 items-center justify-between gap-2 pl-2">
        <h2 id="needs-you" className="font-bold whitespace-nowrap">
          Needs you
        </h2>
        <ClientChoice isAll={isAll} onChoose={setAll} />
      </div>
      <Answer query={query}>
        {(everywhere) => {
          const items = everywhere.filter(({ workspaceId }) => isAll || workspaceId === current?.id);
          if (items.length === 0)
            return <p className="p-2 text-sm text-muted">Nothing needs you in {current?.label}.</p>;
          return (
            <>
              <ul className="grid grid-cols-1 gap-x-4 lg:grid-cols-2">
                {items.slice(0, showsMore ? undefined : FIRST_SHOWN).map((item) => (
                  <Row key={item.workspaceId + item.kind} item={item} namesClient={hasClients} />
                ))}
              </ul>
              {items.length > FIRST_SHOWN && (
                <Button
                  variant="quiet"
                  className="w-full"
                  aria-expanded={showsMore}
                  onClick={() => setShowsMore(!showsMore)}
                >
                  {showsMore ? 'Show fewer' : `Show ${items.length - FIRST_SHOWN} more`}
                </Button>
              )}
            </>
          );
        }}
      </Answer>
    </section>
  );
}

function Row({ item, namesClient }: { item: NeedItem; namesClient: boolean }) {
  const { workspaceId, workspace, kind, title, action, link, post } = item;
  const [Icon, tone] = LOOKS[kind];
  return (
    <li>
      <WorkspaceLink
        workspaceId={workspaceId}
        to={link}
        className="flex h-full items-center gap-3 rounded-xl p-2 text-sm hover:bg-sunken aria-busy:opacity-55"
      >
        <span className={`relative grid size-12 shrink-0 place-items-center rounded-xl ${TONES[tone]}`}>
          {post?.thumbnailUrl ? (
            <>
              <img src={post.thumbnailUrl} alt="" className="size-12 rounded-xl object-cover" />
              <span
                className={`absolute -right-1 -bottom-1 rounded-full p-1 ring-2 ring-surface ${TONES[tone]}`}
              >
                <Icon size={13} />
              </span>
            </>
          ) : (
            <Icon size={20} />
          )}
        </span>
        <span className="min-w-0 flex-1 *:block">
          {namesClient && <span className="truncate text-xs font-semibold text-muted">{workspace}</span>}
          <span className="font-bold">{title}</span>
          <span className="truncate text-muted">
            <span className="font-semibold text-accent">{action}</span>
            {post?.text && ` · ${post.text}`}
          </span>
        </span>
        <ChevronRight size={18} className="shrink-0 text-muted" />
      </WorkspaceLink>
    </li>
  );
}
