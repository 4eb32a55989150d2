import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';

interface Props {
  isAll: boolean;
  onChoose: (isAll: boolean) => void;
}

/** Chooses between the current workspace and all of them. Someone who has only one sees nothing. */
export function ClientChoice({ isAll, onChoose }: Props) {
  const { all, current } = useWorkspaces();
  if (!current || all.length < 2) return null;
  return (
    <div className="flex rounded-xl bg-sunken">
      {[false, true].map((choice) => (
        <button
          key={String(choice)}
          type="button"
          aria-pressed={choice === isAll}
          onClick={() => onChoose(choice)}
          className="min-h-11 flex-1 rounded-xl px-3 text-sm font-semibold whitespace-nowrap text-muted inset-ring-accent aria-pressed:bg-surface aria-pressed:text-accent aria-pressed:inset-ring"
        >
          {choice ? 'All clients' : 'This client'}
        </button>
      ))}
    </div>
  );
}
