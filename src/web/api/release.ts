/** The address of the page's first script. Its hashed name changes whenever any script does, so it identifies the release. */
export const thisRelease = () => document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
