import type { PostView } from '../../../contract/posts.ts';
import { useApi } from '../../api/queries.ts';
import { useMay, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { CheckField } from '../../ui/fields.tsx';

interface Props {
  /** The saved post that is being edited. */
  post: PostView | undefined;
  /** Undefined until the user chooses. */
  choice: boolean | undefined;
  onChoose: (needsApproval: boolean) => void;
}

export function AskApproval({ post, choice, onChoose }: Props) {
  const isRequired = useApi('GET /api/approvals/setting').data?.required === true;
  const mayChoose = useMay('editor') && !isRequired;
  const isOn = !mayChoose || (choice ?? Boolean(post?.approval));
  if (useWorksAlone() && !isOn) return null;
  const reason = isRequired
    ? 'Every post in this workspace needs it.'
    : "A contributor's posts always need it.";
  return (
    <div className="card px-4 py-2">
      <CheckField checked={isOn} disabled={!mayChoose} onChange={({ target }) => onChoose(target.checked)}>
        <b className="block font-semibold">Ask for approval</b>
        <span className="text-muted">
          {isOn && post?.approval === 'approved'
            ? 'It is approved. Changing it withdraws that.'
            : mayChoose
              ? 'Hold it until an editor or a client approves.'
              : reason}
        </span>
      </CheckField>
    </div>
  );
}
