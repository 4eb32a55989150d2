/** The address of the page's first script. Its name changes with any other's, so it stands for the release. */
export const thisRelease = () => document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
