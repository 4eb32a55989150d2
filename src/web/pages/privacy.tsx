import { LegalPage } from '../features/site/legal-page.tsx';
import { PRIVACY_CLAUSES } from '../features/site/privacy-clauses.tsx';

export default function Privacy() {
  return (
    <LegalPage
      title="Privacy Policy"
      summary="We collect what we need to write and publish your posts. We do not sell your personal data. You can view, edit or delete your account at any time from your profile settings."
      clauses={PRIVACY_CLAUSES}
    />
  );
}
