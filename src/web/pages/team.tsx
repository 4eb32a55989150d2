import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { WorkspaceItem } from '../../contract/workspaces.ts';
import { ROLE_WORDS, roleAllows } from '../../domain/team/roles.ts';
import { useApi } from '../api/queries.ts';
import { TimeZoneSection } from '../features/account/time-zone-section.tsx';
import { AcrossWorkspaces } from '../features/team/across-workspaces.tsx';
import { InviteDialog } from '../features/team/invite-dialog.tsx';
import { Offer } from '../features/team/offer.tsx';
import { People } from '../features/team/people.tsx';
import { EndWorkspace, RenameWorkspace } from '../features/team/workspace-settings.tsx';
import { useProfile } from '../shared/session/session.ts';
import { useWorkspaces } from '../shared/workspace/use-workspaces.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Section } from '../ui/section.tsx';

export default function Team() {
  const workspaces = useApi('GET /api/workspaces');
  const { all, current } = useWorkspaces();
  const ownsOthers = all.some(({ id, role }) => role === 'owner' && id !== current?.id);
  return (
    <Loaded query={workspaces} what="the team">
      {() => current && <TeamOf workspace={current} mayEnd={ownsOthers} />}
    </Loaded>
  );
}

function TeamOf({ workspace, mayEnd }: { workspace: WorkspaceItem; mayEnd: boolean }) {
  const { name, role, timeZone } = workspace;
  const team = useApi('GET /api/team');
  const [inviting, setInviting] = useState(useSearchParams()[0].get('open') === 'invite');
  const isOwner = role === 'owner';
  const userId = useProfile().data?.id;
  const isOffered = team.data?.members.some(({ id, offered }) => offered && id === userId);
  return (
    <div className="max-w-2xl">
      <PageHeader title="Team" lead={`Who works in ${name}, and its settings.`}>
        {isOwner && (
          <Button variant="primary" onClick={() => setInviting(true)}>
            <UserPlus />
            Invite a teammate
          </Button>
        )}
      </PageHeader>
      <div className="space-y-4">
        {isOffered && <Offer workspace={workspace} />}
        <Section title="People" lead={`You are ${ROLE_WORDS[role].a} here.`}>
          <Loaded query={team} what="people">
            {(people) => <People team={people} isOwner={isOwner} timeZone={timeZone} />}
          </Loaded>
        </Section>
        {isOwner && <AcrossWorkspaces />}
        {isOwner && <RenameWorkspace saved={name} />}
        {roleAllows(role, 'editor') && <TimeZoneSection saved={timeZone} />}
        {mayEnd && <EndWorkspace workspace={workspace} />}
      </div>
      {inviting && <InviteDialog workspace={name} onClose={() => setInviting(false)} />}
    </div>
  );
}
