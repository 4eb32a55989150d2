import type { WorkspaceItem } from '../../../contract/workspaces.ts';
import { CheckField, toggled } from '../../ui/fields.tsx';

interface Props {
  legend: string;
  workspaces: WorkspaceItem[];
  ticked: string[];
  onTick: (ids: string[]) => void;
}

export function WorkspaceTicks({ legend, workspaces, ticked, onTick }: Props) {
  if (workspaces.length === 0) return null;
  const hasAll = workspaces.every(({ id }) => ticked.includes(id));
  return (
    <fieldset className="min-w-0 wrap-anywhere">
      <legend className="text-sm font-semibold">{legend}</legend>
      {workspaces.length > 2 && (
        <CheckField checked={hasAll} onChange={() => onTick(hasAll ? [] : workspaces.map(({ id }) => id))}>
          <b>All {workspaces.length}</b>
        </CheckField>
      )}
      {workspaces.map(({ id, label }) => (
        <CheckField key={id} checked={ticked.includes(id)} onChange={() => onTick(toggled(ticked, id))}>
          {label}
        </CheckField>
      ))}
    </fieldset>
  );
}
