type Marks = { dialog?: 'under' | 'over' } | null;

const open: HTMLDialogElement[] = [];
const marked = (dialog?: 'under' | 'over') => ({ ...(history.state as Marks), dialog });

/**
 * Makes Back close this dialog, by giving it an entry of the history to use up. Going back on closing
 * would race with a link in the dialog, so an unused entry stays, and Back passes over it later.
 */
export function closeOnBack(dialog: HTMLDialogElement): () => void {
  addEventListener('popstate', onBack);
  open.push(dialog);
  addEntry();
  return () => void open.splice(open.indexOf(dialog), 1);
}

function addEntry(): void {
  if ((history.state as Marks)?.dialog === 'over') return;
  history.replaceState(marked('under'), '');
  history.pushState(marked('over'), '');
}

function onBack(): void {
  if ((history.state as Marks)?.dialog !== 'under') return;
  history.replaceState(marked(), '');
  const top = open.at(-1);
  if (!top) return history.back();
  top.close();
  if (open.length > 1) addEntry();
}
