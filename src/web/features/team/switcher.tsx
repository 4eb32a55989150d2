import { Check, ChevronsUpDown, Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import { ROLE_WORDS } from '../../../domain/team/roles.ts';
import { useApi } from '../../api/queries.ts';
import { keepRole, pinWorkspace } from '../../api/workspace.ts';
import { useOpenWorkspace, useWorkspaces, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Initial } from './initial.tsx';

/** Always in view for someone who does not work alone, so that nothing is posted for the wrong client. */
export function Switcher() {
  const { all, current } = useWorkspaces();
  const isAlone = useWorksAlone();
  const elsewhere = useApi('GET /api/needs-you/counts').data?.elsewhere ?? 0;
  const [isOpen, setOpen] = useState(false);
  const needs =
    useApi('GET /api/needs-you', { query: { workspaces: 'all' } }, { enabled: isOpen }).data ?? [];
  const open = useOpenWorkspace();
  const { id: currentId, role: currentRole } = current ?? {};
  useEffect(() => {
    if (!currentId || !currentRole) return;
    pinWorkspace(currentId);
    keepRole({ id: currentId, role: currentRole });
  }, [currentId, currentRole]);
  if (!current || isAlone) return null;

  const close = () => setOpen(false);
  const waitingIn = (id: string) =>
    needs.reduce((sum, need) => sum + (need.workspaceId === id ? need.count : 0), 0);
  return (
    <>
      <button
        type="button"
        data-switcher
        aria-label={`Workspace: ${current.label}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex min-h-11 max-w-full items-center gap-2 rounded-xl px-2 text-left text-sm font-bold hover:bg-sunken"
      >
        <Initial name={current.name} className="size-7 text-sm max-sm:hidden" />
        <span className="truncate">{current.label}</span>
        {current.role !== 'owner' && (
          <span className="text-xs font-semibold text-muted">{ROLE_WORDS[current.role].name}</span>
        )}
        <ChevronsUpDown size={16} className="shrink-0 text-muted" />
        {elsewhere > 0 && (
          <span title="Another workspace needs you" className="size-2 shrink-0 rounded-full bg-accent" />
        )}
      </button>
      {isOpen && (
        <Dialog isMenu title="Switch workspace" onClose={close}>
          <ul className="-mx-2">
            {all.map(({ id, name, label, role }) => (
              <li key={id}>
                <button
                  type="button"
                  aria-current={id === current.id}
                  disabled={open.isPending}
                  onClick={() => (id === current.id ? close() : open.mutate({ id }))}
                  className="flex w-full items-center gap-3 rounded-xl p-2 text-left hover:bg-sunken"
                >
                  <Initial name={name} />
                  <span className="min-w-0 flex-1">
                    <span className="block font-bold wrap-anywhere">{label}</span>
                    <span className="text-sm text-muted">
                      {ROLE_WORDS[role].name}
                      {waitingIn(id) > 0 && <b className="text-accent"> · {waitingIn(id)} waiting for you</b>}
                    </span>
                  </span>
                  {id === current.id && <Check className="text-accent" />}
                </button>
              </li>
            ))}
          </ul>
          <ButtonLink to="/workspaces?open=add" variant="quiet" onClick={close} className="mt-1 -ml-2">
            <Plus />
            Add a client
          </ButtonLink>
          <DialogActions onClose={close} closeLabel="Close">
            <ButtonLink to="/workspaces" onClick={close}>
              Overview
            </ButtonLink>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
