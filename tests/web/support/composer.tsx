import { screen } from '@testing-library/react';
import ComposePage from '../../../src/web/pages/compose.tsx';
import { closePage, show } from './browser.tsx';

export const NEXT_YEAR = new Date().getFullYear() + 1;

/** Opens the composer as a fresh load of the page would. */
export async function openComposer(query: Record<string, string> = {}) {
  closePage();
  show(<ComposePage />, `/compose?${new URLSearchParams(query).toString()}`);
  await screen.findByLabelText('Text');
}

export const textsOf = async (user): Promise<string[]> =>
  (await user.posts()).map(({ postText }) => postText);
