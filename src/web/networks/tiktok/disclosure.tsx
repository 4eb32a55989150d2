import { disclosureIsOpen, TIKTOK_PRIVATE } from '../../../domain/networks/tiktok/rules.ts';
import { Alert } from '../../ui/alert.tsx';
import { CheckField } from '../../ui/fields.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';

/** TikTok prescribes this switch, its two kinds and the labels that they lead to. */
export function TikTokDisclosure({
  noun,
  options,
  onChange,
}: Pick<SettingsProps<'tiktok'>, 'options' | 'onChange'> & { noun: string }) {
  const { ownBrand = false, brandedContent = false } = options;
  const isOpen = disclosureIsOpen(options);
  const isOn = isOpen || ownBrand || brandedContent;
  const isPrivate = options.privacy === TIKTOK_PRIVATE;
  const disclose = (own: boolean | undefined, branded: boolean) =>
    onChange({ ...options, ownBrand: own, brandedContent: branded || undefined });

  return (
    <div>
      <CheckField
        role="switch"
        aria-checked={isOn}
        checked={isOn}
        onChange={({ target }) => disclose(target.checked ? false : undefined, false)}
      >
        <Described label="Disclose commercial content" text="It promotes a brand, product or service." />
      </CheckField>
      {isOn && (
        <div className="mt-2 ml-2.5 grid gap-2 border-l border-line pl-5">
          <CheckField checked={ownBrand} onChange={({ target }) => disclose(target.checked, brandedContent)}>
            <Described label="Your brand" text="You are promoting yourself or your own business." />
          </CheckField>
          <CheckField
            checked={brandedContent}
            disabled={isPrivate && !brandedContent}
            onChange={({ target }) => disclose(ownBrand, target.checked)}
          >
            <Described
              label="Branded content"
              text={
                isPrivate
                  ? 'Branded content cannot be private. Choose a wider audience first.'
                  : 'You are promoting another brand or a third party.'
              }
            />
          </CheckField>
          {isOpen ? (
            <Alert tone="warn">Choose one or both before this can be posted.</Alert>
          ) : (
            <Alert tone="info">
              Your {noun} will be labelled "{brandedContent ? 'Paid partnership' : 'Promotional content'}".
            </Alert>
          )}
        </div>
      )}
    </div>
  );
}

function Described({ label, text }: { label: string; text: string }) {
  return (
    <>
      <span className="block font-semibold">{label}</span>
      <span className="block text-muted">{text}</span>
    </>
  );
}
