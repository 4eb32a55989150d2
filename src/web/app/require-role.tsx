import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { findPage, type PagePath } from '../../domain/site/pages.ts';
import { ROLE_WORDS, roleAllows, type MemberRole } from '../../domain/team/roles.ts';
import { useRole, useWorkspaces } from '../shared/workspace/use-workspaces.ts';
import { Empty } from '../ui/states.tsx';

/** Pages that are only for making changes. Every role may open the other pages. */
const LEAST_ROLES: Partial<Record<PagePath, MemberRole>> = {
  '/share/:id': 'editor',
  '/compose': 'contributor',
  '/ai-post-creation': 'contributor',
};

/** Spares a teammate a form that the server would refuse. */
export function RequireRole({ children }: { children: ReactNode }) {
  const least = LEAST_ROLES[findPage(useLocation().pathname) as PagePath];
  return least ? <IfAtLeast least={least}>{children}</IfAtLeast> : children;
}

function IfAtLeast({ least, children }: { least: MemberRole; children: ReactNode }) {
  const role = useRole();
  const { readOnly } = useWorkspaces();
  if (roleAllows(role, least)) return children;
  if (readOnly)
    return (
      <Empty
        Icon={Eye}
        title="This page is for making changes"
        advice="You can still see posts and results."
      />
    );
  return (
    <Empty
      Icon={Eye}
      title={`You are ${ROLE_WORDS[role].a} in this workspace`}
      advice="This page needs another role. The workspace's owner can change yours on the Team page."
    />
  );
}
