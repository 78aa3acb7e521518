// What core/exports wrote into the page. Links are only looked up here: Gimlet has worked them out.

const SOURCE = -1, ASSEMBLY = -2;
const byId = id => document.getElementById(id);
const outline = JSON.parse(byId('outline').textContent);
const {steps, words} = outline;
const say = (sentence, ...parts) => sentence.replace(/%(\d)/g, (_, number) => parts[number - 1]);

if (!window.DecompressionStream)
  byId('pass').textContent = words.oldBrowser;
const packed = Uint8Array.from(atob(byId('bulk').textContent), character => character.charCodeAt(0));
const bulk = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'))).json();

function* threes(numbers) {
  for (let at = 0; at < numbers.length; at += 3)
    yield numbers.slice(at, at + 3);
}

function* summedThrees(differences) {
  let sums = [0, 0, 0];
  for (const three of threes(differences))
    yield sums = sums.map((sum, place) => sum + three[place]);
}

const indexes = new Map();

// What an item links to in a view: a map from numbers there to whether the link is a guess.
function linksOf(item, view) {
  const key = `${item.view}>${view}`;
  if (!indexes.has(key)) {
    const index = new Map();
    const isTurned = !bulk.links[key] && item.view !== SOURCE && view !== SOURCE;
    for (const [first, second, isGuess] of summedThrees(bulk.links[isTurned ? `${view}>${item.view}` : key] ?? [])) {
      const [from, to] = isTurned ? [second, first] : [first, second];
      index.set(from, (index.get(from) ?? new Map()).set(to, isGuess === 1));
    }
    indexes.set(key, index);
  }
  const links = indexes.get(key).get(item.index) ?? [];
  return new Map(item.view === view ? [...links, [item.index, false]] : links);
}

const isRtl = view => bulk.views[view].form === 2;

// The selection moves on to the one statement that it surely became, and otherwise falls back on its source.
function carried(item, view) {
  const sureOnes = (from, to) => [...linksOf(from, to)].filter(([, isGuess]) => !isGuess);
  let at = item;
  while (at.view !== view) {
    const next = at.view + Math.sign(view - at.view);
    const heirs = sureOnes(at, next);
    if (heirs.length !== 1) {
      const [range] = sureOnes(item, SOURCE);
      return range ? {view: SOURCE, index: range[0]} : null;
    }
    at = {view: next, index: heirs[0][0]};
  }
  return at;
}

