// The one cursor and the one selection, and what the reader does to them.

const state = {
  cursor: outline.step,
  // As it was picked. `selection()` is what that has become at the cursor.
  picked: outline.focus && {view: outline.focus[0], index: outline.focus[1]},
  asGraph: true,
  showsChanges: true,
};
const source = new SourcePane(), gimple = new IrPane('gimple'), rtl = new IrPane('rtl'), assembly = new Pane('assembly');
const panes = [source, gimple, rtl, assembly];
const timeline = new Timeline(goTo);

// The pane of the cursor's form shows its pass, and the other one the last of its own form.
function stepShown(showsRtl) {
  if (isRtl(steps[state.cursor].view) === showsRtl)
    return state.cursor;
  return steps.findLastIndex(step => step.view === (showsRtl ? outline.lastRtl : outline.lastGimple));
}

function selection() {
  const {picked} = state;
  if (!picked || picked.view < 0 || gimple.rowOf(picked) || rtl.rowOf(picked))
    return picked;
  return carried(picked, steps[stepShown(isRtl(picked.view))].view);
}

function showStatus(item) {
  byId('status').textContent = (item && panes.map(pane => pane.rowOf(item)).find(Boolean)?.status) || words.hint;
}

function showSelection() {
  const item = selection();
  for (const pane of panes) {
    pane.light('selected', item);
    pane.markName(item && pane.rowOf(item) && item.name);
    pane.revealSelection();
  }
  showStatus(item);
}

function select(item) {
  state.picked = item;
  showSelection();
}

function hover(item) {
  panes.forEach(pane => pane.light('hovered', item));
  showStatus(item ?? selection());
}

function showIr(pane) {
  const at = stepShown(pane === rtl);
  if (at < 0)
    return pane.show([], make('p', 'message', outline.fate));
  const step = steps[at], view = bulk.views[step.view];
  const forms = (state.showsChanges && at === state.cursor && step.changed && view.changes) || view.plain;
  const isGeneric = view.form === 0;
  pane.setSubtitle(isGeneric ? words.frontEnd : step.id === 'rtl:final-insns' ? words.finalInsns : say(words.after, nameOf(step)));
  if (pane === gimple) {
    pane.section.querySelector('b').textContent = isGeneric ? 'GENERIC' : 'GIMPLE';
    pane.section.querySelector('.notice').textContent =
      !state.asGraph || forms.graph ? '' : view.hasGraph ? words.graphTooLarge : words.noGraphYet;
  }
  if (pane.showForms(forms, state.asGraph))
    pane.reveal(pane.rows.filter(row => row.change && row.item));
}

function show() {
  const step = steps[state.cursor];
  byId('pass').replaceChildren(make('b', '', nameOf(step)),
                               `${say(words.position, step.phase, state.cursor + 1, steps.length)} — ${step.summary}`);
  timeline.setCursor(state.cursor);
  [gimple, rtl].forEach(showIr);
  byId('zoom').hidden = !gimple.graph;
  byId('previous').disabled = neighbour(-1) < 0;
  byId('next').disabled = neighbour(1) < 0;
  for (const [id, isPressed] of Object.entries({graph: state.asGraph, text: !state.asGraph, changes: state.showsChanges}))
    byId(id).setAttribute('aria-pressed', isPressed);
  hover(null);
  showSelection();
}

function change(fields) {
  Object.assign(state, fields);
  show();
}

function goTo(cursor) {
  if (!steps[cursor] || cursor === state.cursor)
    return;
  change({cursor});
  history.replaceState(null, '', `#${steps[cursor].id}`);
}

function neighbour(direction) {
  const isBeyond = (step, at) => step.changed && Math.sign(at - state.cursor) === direction;
  return direction > 0 ? steps.findIndex(isBeyond) : steps.findLastIndex(isBeyond);
}

function selectNextRow(direction) {
  const pane = panes.find(({body}) => body === document.activeElement) ?? gimple;
  const itemOf = row => row.whole >= 0 ? {view: SOURCE, index: row.whole} : row.item;
  const rows = pane.rows.filter(itemOf);
  const item = selection();
  const at = rows.indexOf((item && pane.rowOf(item)) ?? pane.lit.selected[0]?.row);
  const next = rows[at < 0 ? 0 : at + direction];
  if (next)
    select(itemOf(next));
}

const zoom = scaleOf => () => gimple.graph && gimple.zoomTo(scaleOf());
const actions = {
  previous: () => goTo(neighbour(-1)),
  next: () => goTo(neighbour(1)),
  graph: () => change({asGraph: true}),
  text: () => change({asGraph: false}),
  changes: () => change({showsChanges: !state.showsChanges}),
  theme: () => document.documentElement.classList.toggle('dark'),
  zoomIn: zoom(() => gimple.scale * 1.25),
  zoomOut: zoom(() => gimple.scale / 1.25),
  fit: zoom(() => gimple.fittingScale()),
};
const keys = {
  ArrowLeft: event => event.shiftKey ? goTo(state.cursor - 1) : actions.previous(),
  ArrowRight: event => event.shiftKey ? goTo(state.cursor + 1) : actions.next(),
  PageUp: actions.previous,
  PageDown: actions.next,
  Home: () => goTo(0),
  End: () => goTo(steps.length - 1),
  ArrowUp: () => selectNextRow(-1),
  ArrowDown: () => selectNextRow(1),
  Escape: () => select(null),
  g: () => change({asGraph: !state.asGraph}),
  d: actions.changes,
  '+': actions.zoomIn,
  '-': actions.zoomOut,
  0: actions.fit,
};

for (const [id, action] of Object.entries(actions))
  byId(id).addEventListener('click', action);
addEventListener('keydown', event => {
  if (!keys[event.key] || event.ctrlKey || event.altKey || event.metaKey)
    return;
  event.preventDefault();
  keys[event.key](event);
});
for (const pane of panes) {
  // A drag over text is for copying it.
  pane.body.addEventListener('click', event => getSelection().isCollapsed && select(pane.pick(event.target)));
  pane.body.addEventListener('pointerover', event => hover(pane.pick(event.target)));
  pane.body.addEventListener('pointerleave', () => hover(null));
}
const stepInAddress = () => steps.findIndex(step => `#${step.id}` === location.hash);
addEventListener('hashchange', () => goTo(stepInAddress()));

const darkness = matchMedia('(prefers-color-scheme: dark)');
darkness.onchange = () => document.documentElement.classList.toggle('dark', darkness.matches);
darkness.onchange();
for (const element of document.querySelectorAll('[data-word]'))
  element.textContent = words[element.dataset.word];
for (const element of document.querySelectorAll('[data-label]'))
  element.setAttribute(element.matches('button') ? 'title' : 'aria-label', words[element.dataset.label]);

const instructions = readListing(outline.assembly, outline.assemblyRows);
assembly.show(instructions, instructions.length > 0 ? listingOf(instructions, 0) : make('p', 'message', outline.fate));
source.reveal(source.rows.filter(row => row.line).slice(0, 1));
change({cursor: stepInAddress() < 0 ? state.cursor : stepInAddress()});
