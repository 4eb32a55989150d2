import { LegalPage } from '../features/site/legal-page.tsx';
import { TERMS_CLAUSES } from '../features/site/terms-clauses.tsx';

export default function Terms() {
  return (
    <LegalPage
      title="Terms of Service"
      summary="Your content stays yours, and we publish only what you tell us to. Check each post before you schedule it, and keep to each network's rules. You can leave at any time."
      clauses={TERMS_CLAUSES}
    />
  );
}
