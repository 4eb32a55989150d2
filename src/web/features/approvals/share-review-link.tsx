import type { ReviewLinkView } from '../../../contract/approvals.ts';
import { countOf } from '../../../domain/text/words.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { ShareLink } from '../../ui/share-link.tsx';

export function ShareReviewLink({ link, onClose }: { link: ReviewLinkView; onClose: () => void }) {
  const name = useWorkspaces().current?.name;
  return (
    <>
      <ShareLink
        label="Review link"
        url={link.url}
        message={`Please review ${countOf(link.posts, 'post')}${name ? ` for ${name}` : ''}:`}
        hint={`Anyone who has it can approve these posts, until ${formatTime(link.expiresAt, useTimeZone())}.`}
      />
      <DialogActions onClose={onClose} closeLabel="Done" />
    </>
  );
}
