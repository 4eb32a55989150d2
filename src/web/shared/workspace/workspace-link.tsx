import type { ComponentProps } from 'react';
import { Link } from '../../ui/link.tsx';
import { useOpenWorkspace, useWorkspaces } from './use-workspaces.ts';

type Props = Omit<ComponentProps<'a'>, 'href' | 'onClick'> & {
  workspaceId: string;
  to: string;
  /** Awaited before a switch of workspace, which loads a new page and would cut a call short. */
  onFollow?: () => unknown;
};

/** A link to a page in any of the user's workspaces, which switches to that one if need be. */
export function WorkspaceLink({ workspaceId, to, onFollow, children, ...rest }: Props) {
  const isHere = useWorkspaces().current?.id === workspaceId;
  const open = useOpenWorkspace();
  if (isHere)
    return (
      <Link to={to} onClick={onFollow} {...rest}>
        {children}
      </Link>
    );

  return (
    <a
      href={`${to}${to.includes('?') ? '&' : '?'}workspace=${workspaceId}`}
      aria-busy={open.isPending}
      onClick={(event) => {
        // These open a new tab, which reads the workspace from the address.
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        void Promise.resolve(onFollow?.()).then(() => open.mutate({ id: workspaceId, path: to }));
      }}
      {...rest}
    >
      {children}
    </a>
  );
}
