// Rows of code. Text reaches the page only as text nodes and attribute values, never as markup.

const ROW_HEIGHT = 19, ROWS_IN_RUN = 64;
// In the order of RowStyle and RowChange.
const STYLES = ['code', 'heading', 'label', 'faint', 'notUnderstood'];
const CHANGES = ['', 'added', 'removed', 'modified', 'moved'];
const SIGNS = ' +-~>';

function make(tag, className = '', text = '') {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return element;
}

function readRow([text, style, gutter, note, line, change, colours, names, changedParts, tip, status]) {
  return {text, style: STYLES[style], gutter, note, line, change, colours, names, changedParts, tip, status};
}

function readListing(listing, pool) {
  return [...summedThrees(listing.rows)].map(([number, view, index]) =>
    ({...readRow(pool[number]), item: index < 0 ? null : {view, index}}));
}

// `extras` are stretches {begin, end} with a class name, or with data for their element.
function fillRow(row, extras = []) {
  const stretch = describe => ([begin, length, kind]) => ({begin, end: begin + length, ...describe(kind, begin, length)});
  const stretches = [
    ...[...threes(row.colours)].map(stretch(kind => ({className: `token${kind}`}))),
    ...[...threes(row.changedParts)].map(stretch(() => ({className: 'changedPart'}))),
    ...[...threes(row.names)].map(stretch((role, begin, length) =>
      ({data: {name: row.text.substr(begin, length), role: role === 1 ? 'definition' : 'use'}}))),
    ...extras];
  const cuts = [...new Set([0, row.text.length, ...stretches.flatMap(({begin, end}) => [begin, end])])]
    .filter(cut => cut <= row.text.length).sort((a, b) => a - b);
  row.element.replaceChildren(...cuts.slice(1).map((end, at) => {
    const over = stretches.filter(part => part.begin <= cuts[at] && end <= part.end);
    const piece = make('span', over.map(part => part.className ?? '').join(' ').trim(), row.text.slice(cuts[at], end));
    Object.assign(piece.dataset, ...over.map(part => part.data));
    return piece;
  }));
  if (row.change && row.style !== 'heading')
    row.element.append(make('i', 'sign', SIGNS[row.change]));
}

const rowOfElement = new WeakMap();

function elementOf(row, extras) {
  row.element = make('div', `row ${row.style} ${CHANGES[row.change]} ${row.line ? `line${row.line % 6}` : ''}`);
  Object.assign(row.element.dataset, {gutter: row.gutter, note: row.note}, row.item && {item: row.item.index});
  if (row.tip)
    row.element.title = row.tip;
  fillRow(row, extras);
  rowOfElement.set(row.element, row);
  return row.element;
}

function setGutter(element, characters) {
  element.style.setProperty('--gutter', `${characters ? characters + 1 : 0}ch`);
}

function listingOf(rows, gutter, extrasOf = () => []) {
  const listing = make('div', 'listing');
  setGutter(listing, gutter);
  // A character beyond ASCII may take two columns, and a row that is lit shows its note.
  const widthOf = row => row.text.replace(/[^ -~]/g, '  ').length + row.note.length;
  listing.style.width = `${rows.reduce((most, row) => Math.max(most, widthOf(row)), 0) + gutter + 5}ch`;
  for (let first = 0; first < rows.length; first += ROWS_IN_RUN) {
    const run = listing.appendChild(make('div', 'run'));
    rows.slice(first, first + ROWS_IN_RUN).forEach((row, at) => {
      row.top = (first + at) * ROW_HEIGHT;
      run.append(elementOf(row, extrasOf(row)));
    });
    run.style.height = `${run.childElementCount * ROW_HEIGHT}px`;
  }
  return listing;
}

const MARKS = {selected: ['sure', 'guess'], hovered: ['hoverSure', 'hoverGuess']};

class Pane {
  rows = [];
  lit = {selected: [], hovered: []};

  constructor(id) {
    this.section = byId(id);
    this.body = this.section.querySelector('.body');
  }

  setSubtitle(text) { this.section.querySelector('h2 span').textContent = text; }

  show(rows, content) {
    this.rows = rows;
    this.body.replaceChildren(content);
  }

  // The item that the pointer means, and what there is to say of it.
  pick(target) {
    const row = rowOfElement.get(target.closest('.row'));
    return row?.item ? {...row.item, name: target.dataset.name} : null;
  }

  rowOf(item) { return this.rows.find(row => row.item?.view === item.view && row.item.index === item.index); }

  // Rows that a pass removed are of the view before it.
  linkedRows(item) {
    const links = new Map();
    return this.rows.filter(row => row.item).map(row => {
      if (!links.has(row.item.view))
        links.set(row.item.view, linksOf(item, row.item.view));
      return {row, isGuess: links.get(row.item.view).get(row.item.index)};
    }).filter(({isGuess}) => isGuess !== undefined);
  }

  light(kind, item) {
    for (const {row} of this.lit[kind])
      row.element.classList.remove(...MARKS[kind]);
    this.lit[kind] = item ? this.linkedRows(item) : [];
    for (const {row, isGuess} of this.lit[kind])
      row.element.classList.add(MARKS[kind][Number(isGuess)]);
  }

  markName(name) {
    for (const piece of this.body.querySelectorAll('.use, .definition'))
      piece.classList.remove('use', 'definition');
    for (const piece of name ? this.body.querySelectorAll(`[data-name="${CSS.escape(name)}"]`) : [])
      piece.classList.add(piece.dataset.role);
  }

  placeOf(row) { return {top: row.top, left: 0, width: 0}; }

  // Scrolls to the first of the rows, unless one of them is in view.
  reveal(rows) {
    const {scrollTop, scrollLeft, clientHeight, clientWidth} = this.body;
    const places = rows.map(row => this.placeOf(row));
    const isInView = ({top, left}) => top >= scrollTop && top + ROW_HEIGHT <= scrollTop + clientHeight &&
      left >= scrollLeft && left < scrollLeft + clientWidth * 0.7;
    if (places.length > 0 && !places.some(isInView))
      this.body.scrollTo(places[0].left - Math.max(10, (clientWidth - places[0].width) / 2), places[0].top - clientHeight / 3);
  }

  revealSelection() {
    this.reveal([...this.lit.selected].sort((a, b) => a.isGuess - b.isGuess).map(({row}) => row));
  }
}

