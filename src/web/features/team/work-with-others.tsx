import { Building2, UserPlus } from 'lucide-react';
import { ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';

/** The one way to teams and clients for someone who works alone. */
export function WorkWithOthers() {
  return (
    <Section title="Work with others" lead="Bring in a helper, or manage the accounts of other businesses.">
      <div className="flex flex-wrap gap-2">
        <ButtonLink to="/team?open=invite">
          <UserPlus />
          Invite someone
        </ButtonLink>
        <ButtonLink to="/workspaces?open=add">
          <Building2 />
          Add a client
        </ButtonLink>
      </div>
    </Section>
  );
}
