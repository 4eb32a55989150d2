/** How many dialogs were open on an entry of the history, and whether the next entry is a further dialog's. */
type Marks = { dialogs?: number; covered?: boolean };

const open: HTMLDialogElement[] = [];
const marks = () => ({ ...(history.state as Marks | null) });

/** Call it before the router starts, so that it hears of Back first. */
export const watchBack = () => addEventListener('popstate', onBack);

/**
 * Makes Back close this dialog, by giving it an entry of the history to use up. Going back on closing
 * would race with a link in the dialog, so an unused entry stays, and Back passes over it later.
 */
export function closeOnBack(dialog: HTMLDialogElement): () => void {
  const dialogs = open.push(dialog);
  if ((marks().dialogs ?? 0) < dialogs) {
    history.replaceState({ ...marks(), dialogs: dialogs - 1, covered: true }, '');
    history.pushState({ ...marks(), dialogs, covered: false }, '');
  }
  return () => void open.splice(open.indexOf(dialog), 1);
}

function onBack(event: PopStateEvent): void {
  const { dialogs = 0, covered } = marks();
  if (!covered) return;
  history.replaceState({ ...marks(), covered: false }, '');
  // One that Escape has just closed may not be unmounted yet.
  const closing = open.slice(dialogs).filter((dialog) => dialog.open);
  for (const dialog of closing.toReversed()) dialog.close();
  if (closing.length > 0) return;
  // This entry's address may name a dialog that was closed, which the router would open again.
  event.stopImmediatePropagation();
  history.back();
}
