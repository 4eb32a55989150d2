import { useState } from 'react';
import { useApi } from '../api/queries.ts';
import { ChangeEmail } from '../features/account/change-email.tsx';
import { DataSections } from '../features/account/data-sections.tsx';
import { MailSection } from '../features/account/mail-section.tsx';
import { ProfileForm } from '../features/account/profile-form.tsx';
import { SessionsSection } from '../features/account/sessions-section.tsx';
import { TimeZoneSection } from '../features/account/time-zone-section.tsx';
import { useLogoutWarning } from '../features/composer/outbox/use-logout-warning.tsx';
import { PushSwitch } from '../features/reminders/push-switch.tsx';
import { WorkWithOthers } from '../features/team/work-with-others.tsx';
import { useMay, useWorksAlone } from '../shared/workspace/use-workspaces.ts';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';

export default function Profile() {
  const query = useApi('GET /api/auth/profile');
  const maySetZone = useMay('editor');
  const isAlone = useWorksAlone();
  const [changingEmail, setChangingEmail] = useState(false);
  const { confirmLogout, warning } = useLogoutWarning();
  return (
    <div className="max-w-[600px]">
      <PageHeader title="Profile Settings" lead="Your details, devices and data." />
      <Loaded query={query} what="profile">
        {(profile) => (
          <div key={profile.id} className="space-y-5">
            <ProfileForm profile={profile} onChangeEmail={() => setChangingEmail(true)} />
            {maySetZone && <TimeZoneSection saved={profile.timeZone} />}
            {isAlone && <WorkWithOthers />}
            <MailSection>
              <PushSwitch className="mt-4 border-t border-line pt-4" />
            </MailSection>
            <SessionsSection timeZone={profile.timeZone} confirmLogout={confirmLogout} />
            <DataSections />
          </div>
        )}
      </Loaded>
      {warning}
      {changingEmail && <ChangeEmail onClose={() => setChangingEmail(false)} />}
    </div>
  );
}
