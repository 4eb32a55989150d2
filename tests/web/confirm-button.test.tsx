import { cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { ConfirmButton } from '../../src/web/ui/confirm-button.tsx';
import { press, show } from './support/browser.tsx';

afterEach(cleanup);

it.each([
  { tap: 'a tap of its own', detail: 1, calls: 1 },
  { tap: 'the second half of a double tap', detail: 2, calls: 0 },
])('$tap gives $calls confirmations', async ({ detail, calls }) => {
  const onConfirm = vi.fn();
  show(
    <ConfirmButton question="Discard?" says="Your edits will go." verb="Yes, discard" onConfirm={onConfirm}>
      Discard
    </ConfirmButton>,
  );
  await press('Discard');
  fireEvent.click(screen.getByRole('button', { name: 'Yes, discard' }), { detail });
  expect(onConfirm).toHaveBeenCalledTimes(calls);
});
