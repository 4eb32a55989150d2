import type { ReactNode } from 'react';
import type { CalendarPost } from '../../../contract/calendar.ts';
import type { WorkspaceItem } from '../../../contract/workspaces.ts';
import { isMovable } from '../../../domain/posts/calendar.ts';
import { sharePath } from '../../../domain/site/pages.ts';
import { roleAllows } from '../../../domain/team/roles.ts';
import { WorkspaceLink } from '../../shared/workspace/workspace-link.tsx';
import { Link } from '../../ui/link.tsx';
import type { Moving } from './use-moving.ts';

/** On the calendar of all clients, a post also has its workspace. */
export type ClientPost = CalendarPost & { client?: WorkspaceItem | undefined };

interface Props {
  post: ClientPost;
  moving: Moving;
  title?: string;
  className: string;
  children: ReactNode;
}

export function PostLink({ post, moving, ...rest }: Props) {
  if (!post.client) return <Link to={addressOf(post, moving)} draggable={false} {...rest} />;
  const { id, role } = post.client;
  const rights = { mayWrite: roleAllows(role, 'contributor'), mayPublish: roleAllows(role, 'editor') };
  return <WorkspaceLink workspaceId={id} to={addressOf(post, rights)} draggable={false} {...rest} />;
}

export function ClientName({ post: { client } }: { post: ClientPost }) {
  return client && <span className="block truncate text-xs font-bold text-ink">{client.label}</span>;
}

/** What can still be edited opens in the composer. The Scheduler has the links and remedies of the rest. */
function addressOf(
  { id, status, text }: CalendarPost,
  { mayWrite, mayPublish }: Pick<Moving, 'mayWrite' | 'mayPublish'>,
): string {
  if (mayPublish && status === 'reminded') return sharePath(id);
  return mayWrite && isMovable(status)
    ? `/compose?post=${id}`
    : `/post-scheduler?${new URLSearchParams({ search: text }).toString()}`;
}
