import { SCOPE_WORDS } from '../../../domain/automation/keys.ts';
import type { MemberRole } from '../../../domain/team/roles.ts';
import { SCOPES, type Scope } from '../../../domain/team/scopes.ts';
import { Alert } from '../../ui/alert.tsx';
import { CheckField, toggled } from '../../ui/fields.tsx';

const ROLE_NOTES: Partial<Record<MemberRole, string>> = {
  viewer: 'You are a viewer here, so it can only look.',
  contributor: 'You are a contributor here, so its posts wait for approval, and it cannot answer customers.',
};

export const usableBy = (role: MemberRole | undefined, scopes: readonly Scope[]) =>
  scopes.filter((scope) => role !== 'viewer' || scope === 'read' || scope === 'inbox');

interface Props {
  scopes: Scope[];
  /** What a client has asked for. It is pointed out, and never ticked for the user. */
  asked?: Scope[];
  role: MemberRole | undefined;
  onChange: (scopes: Scope[]) => void;
}

export function ScopeChoice({ scopes, asked = [], role, onChange }: Props) {
  const note = role && ROLE_NOTES[role];
  return (
    <fieldset>
      <legend className="mb-1 text-sm font-semibold">What it may do</legend>
      <div className="space-y-2">
        {usableBy(role, SCOPES).map((scope) => (
          <CheckField
            key={scope}
            checked={scopes.includes(scope)}
            onChange={() => onChange(toggled(scopes, scope))}
          >
            <b>{SCOPE_WORDS[scope].name}</b>
            {asked.includes(scope) && !scopes.includes(scope) && (
              <span className="text-warn"> · it asks for this</span>
            )}
            <span className="block text-muted">{SCOPE_WORDS[scope].does}</span>
          </CheckField>
        ))}
      </div>
      {scopes.length === 0 && (
        <Alert tone="info" className="mt-3">
          Tick at least one.
        </Alert>
      )}
      {scopes.includes('inbox') && scopes.includes('publish') && (
        <Alert tone="warn" className="mt-3">
          An AI that reads strangers' messages can be talked into things, and with both of these it can also
          publish.
        </Alert>
      )}
      <p className="mt-3 text-xs text-muted">
        It never reaches your password, billing, team or other keys. {note}
      </p>
    </fieldset>
  );
}
