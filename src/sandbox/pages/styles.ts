export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f4f5f7; --card: #fff; --line: #d9dde3; --ink: #171a1f; --muted: #535c69;
  --accent: #1d4ed8; --on-accent: #fff; --notice: #fdeeb8; --on-notice: #4a3600; --own: #e3ebff;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111317; --card: #1b1e24; --line: #363c46; --ink: #eef0f3; --muted: #aab2bf;
    --accent: #93b4ff; --on-accent: #0d1730; --notice: #3d3008; --on-notice: #fdeeb8; --own: #1e2a47;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, p, ul { margin: 0; }
h1 { font-size: 1.5rem; line-height: 1.25; }
h2 { font-size: 1.0625rem; }
a { color: var(--accent); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.notice { background: var(--notice); color: var(--on-notice); font-size: .875rem; }
.notice p { display: flex; align-items: center; gap: .75rem; max-width: 38rem; margin: auto; padding: .25rem 1rem; }
.notice a { flex: none; color: inherit; font-weight: 700; }
.notice a, .link { display: inline-flex; align-items: center; min-height: 44px; min-width: 44px; }
main { max-width: 38rem; margin: auto; padding: 1.5rem 1rem 3rem; }
main, .card, form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
.card { gap: .75rem; padding: 1rem; background: var(--card); border: 1px solid var(--line); border-radius: .875rem; }
.muted { color: var(--muted); font-size: .875rem; }
.text { white-space: pre-wrap; }
.row { display: flex; align-items: center; gap: .75rem; min-height: 48px; color: inherit; text-decoration: none; }
a.row:hover strong { text-decoration: underline; }
.row img { flex: none; border-radius: 50%; }
.row strong { display: block; }
.photos { display: grid; grid-template-columns: repeat(auto-fit, minmax(45%, 1fr)); gap: .5rem; align-items: start; }
.photos img, .photos video { width: 100%; max-height: 32rem; object-fit: contain; background: var(--page); border-radius: .5rem; }
.split { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 1rem; }
fieldset { display: grid; gap: .5rem; min-width: 0; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: .5rem; padding: 0; font-weight: 700; }
label.row { padding: .625rem .75rem; border: 1px solid var(--line); border-radius: .75rem; cursor: pointer; }
label.row:has(:checked) { border-color: var(--accent); }
input { flex: none; width: 1.5rem; height: 1.5rem; margin: 0; accent-color: var(--accent); }
ul { padding-left: 1.25rem; }
.buttons { display: grid; grid-template-columns: 1fr 1fr; gap: .75rem; }
button { min-height: 48px; border: 1px solid var(--muted); border-radius: .75rem; background: var(--card); color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
.button { display: grid; place-items: center; min-height: 48px; border: 1px solid var(--accent); border-radius: .75rem; background: var(--card); font-weight: 600; text-decoration: none; }
.thread { display: grid; grid-template-columns: minmax(0, 1fr); gap: .5rem; scroll-margin-top: 6rem; }
.replies { padding-left: .75rem; border-left: 2px solid var(--line); }
.replies .replies { padding-left: 0; border-left: 0; }
.bubble { padding: .5rem .75rem; background: var(--page); border-radius: .75rem; }
.bubble strong { font-size: .875rem; }
.bubble.own { background: var(--own); }
:target > .bubble { outline: 2px solid var(--accent); }
.chat .bubble { max-width: 85%; justify-self: end; }
.chat .own { justify-self: start; }
.line { min-width: 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
summary { padding: .625rem 0; color: var(--accent); font-weight: 600; cursor: pointer; }
.field { display: grid; gap: .25rem; font-size: .875rem; font-weight: 600; }
.field input, .field textarea { width: 100%; height: auto; min-height: 48px; padding: .625rem .75rem; border: 1px solid var(--muted); border-radius: .75rem; background: var(--card); color: inherit; font: 1rem/1.5 system-ui, sans-serif; resize: vertical; }
button.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
`;
