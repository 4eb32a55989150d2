import { createContext } from 'react';

/** True on a page without scripts, where nothing may hide behind a button. */
export const Still = createContext(false);
