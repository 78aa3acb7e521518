// The strip of passes.

const nameOf = step => step.id.startsWith('ipa:') ? step.id : step.id.slice(step.id.indexOf(':') + 1);
const sizeOf = step => step.counts[0] + step.counts[1] + step.counts[2];

class Timeline {
  strip = byId('timeline');
  phases = [];
  names = new Map();

  constructor(goTo) {
    const largest = Math.max(1, ...steps.map(sizeOf));
    this.slots = steps.map((step, at) => {
      const slot = this.add(make('div', 'slot'), at, 1);
      slot.title = `${step.id}\n${step.summary}`;
      const height = 6 + 24 * Math.sqrt(sizeOf(step) / largest);
      step.counts.forEach((count, kind) => {
        if (count > 0)
          slot.appendChild(make('i', ['added', 'modified', 'removed'][kind])).style.height = `${height * count / sizeOf(step)}px`;
      });
      if (sizeOf(step) === 0)
        slot.append(make('i', step.changed ? 'reshaped' : ''));
      if (step.phase !== steps[at - 1]?.phase) {
        const length = steps.slice(at).findIndex(other => other.phase !== step.phase);
        this.phases.push({first: at, band: this.add(make('div', 'phase', step.phase), at, length < 0 ? steps.length - at : length)});
      }
      return slot;
    });
    const follow = event => {
      const {left, width} = this.strip.getBoundingClientRect();
      const named = [...this.names].find(([, name]) => name === event.target);
      goTo(named ? named[0] : Math.floor((event.clientX - left) / width * steps.length));
    };
    this.strip.addEventListener('pointerdown', event => {
      follow(event);
      this.strip.setPointerCapture(event.pointerId);
    });
    this.strip.addEventListener('pointermove', event => event.buttons && event.movementX && follow(event));
    Object.assign(this.strip, {ariaValueMin: 1, ariaValueMax: steps.length});
    addEventListener('resize', () => this.showNames());
  }

  add(element, first, count) {
    element.style.left = `${100 * first / steps.length}%`;
    element.style.width = `${100 * count / steps.length}%`;
    return this.strip.appendChild(element);
  }

  setCursor(cursor) {
    this.cursor = cursor;
    this.slots.forEach((slot, at) => slot.classList.toggle('current', at === cursor));
    const phase = this.phases.findLast(({first}) => first <= cursor);
    this.phases.forEach(other => other.band.classList.toggle('current', other === phase));
    Object.assign(this.strip, {ariaValueNow: cursor + 1, ariaValueText: steps[cursor].id});
    this.showNames();
  }

  // The cursor's pass and, as far as there is room, those that changed most.
  showNames() {
    const room = this.strip.clientWidth;
    this.phases.forEach(({band}) => band.classList.toggle('narrow', band.scrollWidth > band.clientWidth));
    const changed = [...steps.keys()].filter(at => steps[at].changed).sort((a, b) => sizeOf(steps[b]) - sizeOf(steps[a]));
    this.names.forEach(name => name.remove());
    this.names = new Map([this.cursor, ...changed].map(at =>
      [at, make('div', at === this.cursor ? 'name current' : 'name', nameOf(steps[at]))]));
    this.strip.append(...this.names.values());
    const taken = [];
    for (const [at, name, width] of [...this.names].map(([at, name]) => [at, name, name.offsetWidth])) {
      const left = Math.max(0, Math.min(room - width, (at + 0.5) / steps.length * room - width / 2));
      name.style.left = `${left}px`;
      name.hidden = taken.some(([begin, end]) => left < end && begin < left + width);
      if (!name.hidden)
        taken.push([left, left + width]);
    }
  }
}

