// GIMPLE and RTL: as text, or as a graph that Gimlet has laid out.

// In the order of EdgeLook.
const LOOKS = ['plain', 'true', 'false', 'exception', 'abnormal'];
const SMALLEST_FIRST_SCALE = 0.75;

function draw(parent, tag, attributes, text = '') {
  const shape = parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
  for (const [name, value] of Object.entries(attributes))
    shape.setAttribute(name, value);
  shape.textContent = text;
  return shape;
}

function drawArrow(canvas, [curve, [tipX, tipY, labelX, labelY], look, isBack, label, change]) {
  const arrow = draw(canvas, 'g', {class: `arrow ${LOOKS[look]} ${isBack ? 'back' : ''} ${CHANGES[change]}`});
  draw(arrow, 'path', {d: `M${curve.slice(0, 2)} C${curve.slice(2)}`});
  const [x, y] = curve.slice(-2);
  const [acrossX, acrossY] = [y - tipY, tipX - x].map(length => length * (isBack ? 0.62 : 0.45));
  draw(arrow, 'polygon', {points: [x + acrossX, y + acrossY, tipX, tipY, x - acrossX, y - acrossY]});
  draw(arrow, 'text', {x: labelX, y: labelY}, label);
}

function drawingOf({size: [width, height], nodes, arrows, loops}, rows, gutter) {
  const drawing = make('div', 'drawing');
  setGutter(drawing, gutter);
  const canvas = draw(drawing, 'svg', {width, height});
  for (const [[x, y, right, bottom], depth] of loops) {
    const loop = draw(canvas, 'g', {class: 'loop'});
    draw(loop, 'rect', {x, y, width: right - x, height: bottom - y, rx: 6});
    draw(loop, 'text', {x: x + 7, y: y + 13}, depth === 1 ? words.loop : say(words.innerLoop, depth));
  }
  arrows.forEach(arrow => drawArrow(canvas, arrow));
  for (const [[left, top, right, bottom], first, count, isStub, change] of nodes) {
    const box = drawing.appendChild(isStub ? make('div', 'stub', rows[first].text) : make('div', `block ${CHANGES[change]}`));
    Object.assign(box.style, {left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px`});
    rows.slice(first, first + count).forEach((row, at) => {
      Object.assign(row, {top: top + at * ROW_HEIGHT, left, width: right - left});
      if (!isStub)
        box.append(elementOf(row));
    });
  }
  return drawing;
}

class IrPane extends Pane {
  // Null until the reader has zoomed.
  chosenScale = null;

  // Returns whether the pane shows something else now.
  showForms(forms, asGraph) {
    const graph = asGraph ? forms.graph : undefined;
    const listing = graph ? forms.blocks : forms.text;
    if (listing === this.listing)
      return false;
    const isFirstGraph = graph && !this.graph;
    Object.assign(this, {listing, graph});
    const rows = readListing(listing, bulk.rows);
    if (!graph) {
      this.show(rows, listingOf(rows, listing.gutter));
      return true;
    }
    this.drawing = drawingOf(graph, rows, listing.gutter);
    this.canvas = make('div', 'canvas');
    this.canvas.append(this.drawing);
    const {scrollLeft, scrollTop} = this.body;
    this.show(rows, this.canvas);
    this.setScale(this.chosenScale ?? Math.max(SMALLEST_FIRST_SCALE, this.fittingScale()));
    this.body.scrollTo(scrollLeft, scrollTop);
    if (isFirstGraph)
      this.reveal(rows.filter(row => row.item).slice(0, 1));
    return true;
  }

  fittingScale() {
    const [width, height] = this.graph.size;
    return Math.min(1, (this.body.offsetWidth - 20) / width, (this.body.offsetHeight - 20) / height);
  }

  setScale(scale) {
    this.scale = scale;
    this.drawing.style.transform = `scale(${scale})`;
    this.canvas.style.width = `${this.graph.size[0] * scale}px`;
    this.canvas.style.height = `${this.graph.size[1] * scale}px`;
  }

  // What is in the middle stays there.
  zoomTo(scale) {
    const {scrollLeft, scrollTop, clientWidth, clientHeight} = this.body;
    this.chosenScale = Math.min(3, Math.max(0.02, scale));
    const factor = this.chosenScale / this.scale;
    this.setScale(this.chosenScale);
    this.body.scrollTo((scrollLeft + clientWidth / 2) * factor - clientWidth / 2,
                       (scrollTop + clientHeight / 2) * factor - clientHeight / 2);
  }

  placeOf(row) {
    if (!this.graph)
      return super.placeOf(row);
    return {top: this.canvas.offsetTop + row.top * this.scale, left: this.canvas.offsetLeft + row.left * this.scale,
            width: row.width * this.scale};
  }
}

