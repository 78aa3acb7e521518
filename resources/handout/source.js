// The source, in which a link is to an expression and not to a row.

class SourcePane extends Pane {
  constructor() {
    super('source');
    const {name, gutter, lines} = outline.source;
    const rows = lines.flatMap(([number, row, picks, whole], at) => {
      const line = {...readRow(row), number, picks, whole};
      const gap = readRow(['', STYLES.indexOf('heading'), '', '⋯', 0, 0, [], [], []]);
      return number === (at > 0 ? lines[at - 1][0] + 1 : 0) ? [line] : [gap, line];
    });
    this.setSubtitle(name);
    this.show(rows, listingOf(rows, gutter, row => this.extrasOf(row)));
  }

  extrasOf(row) {
    const extras = [];
    for (let at = 0; at < row.picks?.length; at += 2) {
      if (row.picks[at + 1] >= 0)
        extras.push({begin: row.picks[at], end: row.picks[at + 2] ?? row.text.length, data: {range: row.picks[at + 1]}});
    }
    for (const {begin, end, isGuess} of this.lit.selected.filter(link => link.row === row))
      extras.push({begin, end, className: MARKS.selected[Number(isGuess)]});
    return extras;
  }

  // Beside the text, and so on its number, the pointer means the whole line.
  pick(target) {
    const index = Number(target.dataset.range ?? rowOfElement.get(target)?.whole ?? -1);
    return index < 0 ? null : {view: SOURCE, index};
  }

  linkedRows(item) {
    return [...linksOf(item, SOURCE)].flatMap(([range, isGuess]) => {
      const [firstRow, firstColumn, lastRow, lastColumn] = outline.source.ranges[range];
      return this.rows.filter(row => firstRow <= row.number && row.number <= lastRow).map(row => ({
        row, isGuess,
        begin: row.number === firstRow ? firstColumn : 0,
        end: row.number === lastRow ? lastColumn : row.text.length}));
    });
  }

  // A piece that is replaced under a pressed button would get no click, so hovering marks only the rows here.
  light(kind, item) {
    const before = this.lit[kind];
    super.light(kind, item);
    if (kind === 'selected')
      new Set([...before, ...this.lit[kind]].map(({row}) => row)).forEach(row => fillRow(row, this.extrasOf(row)));
  }
}

