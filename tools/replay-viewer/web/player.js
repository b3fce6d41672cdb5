// Plays the pictures that the viewer recorded. It knows no game. Only those pictures are ever read as markup: all
// other words go into the page as text.

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
const NOTHING = 0;
const MARK_PIXELS = 16;
const BLOCK_LINES = 20;
const EAGER_BLOCKS = 100;
const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const narrowWindow = matchMedia('(max-width: 599px)');

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (byId('slider'));
const speedChoice = /** @type {HTMLSelectElement} */ (byId('speed'));
const languageChoice = /** @type {HTMLSelectElement} */ (byId('language'));
const stepLink = /** @type {HTMLAnchorElement} */ (byId('link'));

/** @type {Match} */
let match;
let step = 0;
let frameRequest = 0;
let addressTimer = 0;
/** @type {Line[]} The moves that have a marker, and the notes, by step. */
let marks = [];

const themeName = () => (darkScheme.matches ? 'dark' : 'light');
const theme = () => match.themes[themeName()];
const edition = () => match.editions[languageChoice.value];

/** @param {string} id An element that holds base64. */
function embeddedBytes(id) {
  const letters = atob(byId(id).textContent || '');
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/**
 * @param {string} name
 * @param {...number} numbers They replace %1, %2 and so on.
 */
function label(name, ...numbers) {
  return numbers.reduce((text, number, i) => text.replace(`%${i + 1}`, String(number)), edition().labels[name]);
}

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Pictures

/**
 * @param {number} part
 * @param {Set<number>} named Gains the definitions that the part names.
 * @returns {string}
 */
function markup(part, named) {
  if (part < 0) {
    named.add(~part);
    return `d${~part}`;
  }
  const content = match.parts[part];
  return typeof content === 'string' ? content : content.map((inner) => markup(inner, named)).join('');
}

/**
 * @param {number} part
 * @param {Set<number>} named
 */
const definition = (part, named) => markup(part, named).replace(/[ >]/, ` id="d${part}"$&`);

/** @type {Set<number>} */
const definedOnBoard = new Set();

/**
 * Also gives the board the definitions that it does not have yet.
 * @param {number} part
 */
function boardMarkup(part) {
  /** @type {Set<number>} */
  const named = new Set();
  const drawn = markup(part, named);
  for (const each of named) {
    if (definedOnBoard.has(each)) continue;
    definedOnBoard.add(each);
    const text = definition(each, named);
    // A hidden figure costs no layout until it is used. Gradients and clips do not work from a hidden place.
    byId(text.startsWith('<g ') ? 'figures' : 'definitions').insertAdjacentHTML('beforeend', text);
  }
  return drawn;
}

/** @param {number} part An icon. */
function iconAddress(part) {
  /** @type {Set<number>} */
  const named = new Set();
  let content = markup(part, named);
  for (const each of named) content += `<defs>${definition(each, named)}</defs>`;
  const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `data:image/svg+xml,${encodeURIComponent(`<svg ${namespaces} viewBox="0 0 16 16">${content}</svg>`)}`;
}

/**
 * @param {number} part
 * @returns {number[]} The whole elements that it is made of.
 */
function elementsOf(part) {
  const content = match.parts[part];
  if (typeof content === 'string') return [];
  return content[0] === NOTHING ? content.flatMap(elementsOf) : [part];
}

/**
 * @param {number} part An element.
 * @returns {{tag: number, children?: number}} What makes its node: a group's start tag, or all of any other element.
 */
function shapeOf(part) {
  const [tag, children, end] = /** @type {number[]} */ (match.parts[part]);
  return match.parts[end] === '</g>' ? {tag, children} : {tag: part};
}

/** @type {WeakMap<Element, number>} */
const partsShown = new WeakMap();

/**
 * Changes only the nodes that differ, which is many times faster than building a picture anew.
 * @param {Element} parent
 * @param {number} part
 */
function showChildren(parent, part) {
  const wanted = elementsOf(part);
  const nodes = [...parent.children];
  /** @type {Map<number, number[]>} */
  const places = new Map();
  nodes.forEach((node, i) => {
    const {tag} = shapeOf(partsShown.get(node) || NOTHING);
    places.set(tag, [...places.get(tag) || [], i]);
  });
  let next = 0;
  for (const each of wanted) {
    const {tag, children} = shapeOf(each);
    const kept = (places.get(tag) || []).find((i) => i >= next);
    let node;
    if (kept !== undefined) {
      while (next < kept) nodes[next++].remove();
      node = nodes[next++];
    } else {
      const before = nodes[next];
      (before || parent).insertAdjacentHTML(before ? 'beforebegin' : 'beforeend', boardMarkup(tag));
      node = /** @type {Element} */ (before ? before.previousElementSibling : parent.lastElementChild);
    }
    if (children !== undefined && partsShown.get(node) !== each) showChildren(node, children);
    partsShown.set(node, each);
  }
  for (const node of nodes.slice(next)) node.remove();
}

/** @type {Map<number, Node>} */
const icons = new Map();

/**
 * As a background, since a list has thousands and the browser then draws each kind once.
 * @param {number} part
 */
function icon(part) {
  if (!icons.has(part)) {
    const made = element('span', {className: 'icon'});
    made.style.backgroundImage = `url("${iconAddress(part)}")`;
    icons.set(part, made);
  }
  return /** @type {Node} */ (icons.get(part)).cloneNode();
}

/** @param {Line} line */
function lineIcon([, seat, marker]) {
  if (marker >= 0) return icon(theme().markers[seat + 1][marker]);
  return seat >= 0 ? icon(theme().badges[seat]) : element('span', {className: 'icon'});
}

/** @returns {number} The step whose picture it shows. */
function showBoard() {
  const size = narrowWindow.matches ? 'narrow' : 'wide';
  const pictures = match.boards[`${themeName()} ${languageChoice.value}`][size];
  const index = step === match.steps ? pictures.length - 1 : Math.floor(step / match.stride);
  byId('board').setAttribute('viewBox', `0 0 ${match.sizes[size].join(' ')}`);
  showChildren(byId('picture'), pictures[index]);
  return Math.min(index * match.stride, match.steps);
}

// Lists and marks

/**
 * A binary search.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} holds True of the first items, and false of the rest.
 */
function countWhile(items, holds) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @param {Line} line */
function lineRow(line) {
  const [at, , marker, text] = line;
  return element('li', {className: marker >= 0 ? 'marked' : '', onclick: () => pauseAt(at)},
    element('a', {href: `#step=${at}`, tabIndex: -1}, String(at)), lineIcon(line), element('span', {}, text));
}

/**
 * Moves or notes, which follow the step. They are in blocks, which the browser lays out only when they come into view.
 * In a very long list, the later blocks are not even filled until then.
 */
class LineList {
  /**
   * @param {HTMLElement} list
   * @param {Line[]} lines
   */
  constructor(list, lines) {
    this.list = list;
    this.lines = lines;
    this.blocks = Array.from({length: Math.ceil(lines.length / BLOCK_LINES)}, () => element('ul', {}));
    /** @type {Element[]} */
    this.current = [];
    list.replaceChildren();
    this.blocks.forEach((block, i) => {
      if (i < EAGER_BLOCKS) this.row(i * BLOCK_LINES);
      list.append(block);
    });
    list.onscroll = () => this.fillView();
  }

  /** @param {number} line */
  row(line) {
    const block = this.blocks[Math.floor(line / BLOCK_LINES)];
    const first = line - line % BLOCK_LINES;
    if (!block.firstChild) block.append(...this.lines.slice(first, first + BLOCK_LINES).map(lineRow));
    return block.children[line - first];
  }

  fillView() {
    const top = this.list.scrollTop;
    const first = countWhile(this.blocks, (block) => block.offsetTop + block.offsetHeight < top);
    const end = countWhile(this.blocks, (block) => block.offsetTop < top + this.list.clientHeight);
    for (let i = first; i < end; ++i) this.row(i * BLOCK_LINES);
  }

  follow() {
    if (this.lines.length === 0) return;
    const reached = countWhile(this.lines, (line) => line[0] <= step);
    for (const row of this.current.splice(0)) row.classList.remove('now');
    for (let i = countWhile(this.lines, (line) => line[0] < step); i < reached; ++i) this.current.push(this.row(i));
    for (const row of this.current) row.classList.add('now');

    // Not scrollIntoView(), which on a phone would take the board off the screen.
    const row = this.row(Math.max(0, reached - 1)).getBoundingClientRect();
    const frame = this.list.getBoundingClientRect();
    if (row.top < frame.top || row.bottom > frame.bottom) this.list.scrollTop += row.top - frame.top - frame.height / 2;
  }
}

/** @type {LineList[]} */
let lists = [];

/** Of the marks that fall on one place, the most pressing is shown. */
function showMarks() {
  const share = (/** @type {Line} */ line) => line[0] / Math.max(match.steps, 1);
  const gap = MARK_PIXELS / byId('marks').clientWidth;
  /** @type {Line[]} */
  const shown = [];
  for (const line of marks) {
    const last = shown[shown.length - 1];
    if (!last || share(line) - share(last) >= gap) shown.push(line);
    else if (line[2] > last[2]) shown[shown.length - 1] = line;
  }
  byId('marks').replaceChildren(...shown.map((line) => {
    const mark = element('a', {href: `#step=${line[0]}`, title: line[3], tabIndex: -1}, lineIcon(line));
    mark.style.left = `${100 * share(line)}%`;
    return mark;
  }));
}

// Moving through the match

/** @param {number} wanted */
function goTo(wanted) {
  step = Math.max(0, Math.min(wanted, match.steps));
  const pictured = showBoard();
  const position = label(pictured === step ? 'position' : 'thinnedPosition', step, match.steps, pictured);
  byId('position').textContent = position;
  slider.value = String(step);
  slider.setAttribute('aria-valuetext', position);
  slider.style.setProperty('--played', `${100 * step / Math.max(match.steps, 1)}%`);
  stepLink.href = `#step=${step}`;
  stepLink.textContent = label('link');
  for (const list of lists) list.follow();
  // Browsers refuse an address that changes many times a second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, '', `#step=${step}`), 150);
}

function showPlayButton() {
  const button = byId('play');
  button.classList.toggle('running', frameRequest !== 0);
  button.title = label(frameRequest ? 'pause' : 'play');
  button.setAttribute('aria-label', button.title);
}

function pause() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  showPlayButton();
}

/** @param {number} wanted */
function pauseAt(wanted) {
  pause();
  goTo(wanted);
}

function playOrPause() {
  if (frameRequest) return pause();
  goTo(step === match.steps ? 0 : step + 1);
  let owed = 0;
  let before = performance.now();
  /** @param {number} now */
  const advance = (now) => {
    // A tab that was hidden carries on where it was.
    owed += Math.max(0, Math.min(now - before, 250)) * Number(speedChoice.value) / match.stepMs;
    before = now;
    if (owed >= 1) goTo(step + Math.floor(owed));
    owed %= 1;
    if (step === match.steps) return pause();
    frameRequest = requestAnimationFrame(advance);
  };
  frameRequest = requestAnimationFrame(advance);
  showPlayButton();
}

/** @param {number} by */
function changeSpeed(by) {
  speedChoice.selectedIndex = Math.max(0, Math.min(speedChoice.selectedIndex + by, SPEEDS.length - 1));
}

/**
 * @param {number} direction
 * @param {KeyboardEvent} event
 */
function moveByKey(direction, event) {
  if (!event.ctrlKey) return pauseAt(step + direction * (event.shiftKey ? 10 : 1));
  const beyond = marks.map((line) => line[0]).filter((at) => (at - step) * direction > 0);
  if (beyond.length > 0) pauseAt(beyond[direction > 0 ? 0 : beyond.length - 1]);
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  /** @type {Record<string, () => void>} */
  const actions = {
    ' ': playOrPause,
    'ArrowLeft': () => moveByKey(-1, event),
    'ArrowRight': () => moveByKey(1, event),
    'Home': () => pauseAt(0),
    'End': () => pauseAt(match.steps),
    '-': () => changeSpeed(-1),
    '+': () => changeSpeed(1),
    '=': () => changeSpeed(1),
  };
  const isBrowsers = event.altKey || event.metaKey || (event.ctrlKey && !event.key.startsWith('Arrow'));
  const isControls = event.target instanceof HTMLSelectElement ||
    (event.target instanceof HTMLButtonElement && event.key === ' ');
  if (isBrowsers || isControls || !actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
}

/** @param {string} address */
function stepIn(address) {
  const found = /#step=(\d+)$/.exec(address);
  return found ? Number(found[1]) : match.start;
}

// The page as a whole

/** Everything that depends on the language or the theme. */
function showPage() {
  const root = document.documentElement;
  root.lang = languageChoice.value;
  for (const [name, color] of Object.entries(theme().colors)) root.style.setProperty(`--${name}`, color);
  document.title = `${label('title')} · ${edition().players.map((player) => player[0]).join(', ')}`;
  for (const each of document.querySelectorAll('[data-text]')) {
    each.textContent = label(each.getAttribute('data-text') || '');
  }
  for (const each of document.querySelectorAll('[data-name]')) {
    const name = label(each.getAttribute('data-name') || '');
    each.setAttribute('aria-label', name);
    if (each instanceof HTMLButtonElement) each.title = name;
  }
  SPEEDS.forEach((speed, i) => (speedChoice.options[i].text = `${speed.toLocaleString(root.lang)}×`));
  byId('verdict-icon').replaceChildren(icon(theme().verdict));
  byId('players').replaceChildren(...edition().players.map(([name, standing], seat) =>
    element('li', {}, icon(theme().badges[seat]), element('span', {}, name), element('small', {}, standing))));
  marks = [...edition().moves.filter((line) => line[2] >= 0), ...match.notes].sort((a, b) => a[0] - b[0]);
  lists = [new LineList(byId('comments'), match.notes), new LineList(byId('moves'), edition().moves)];
  showMarks();
  showPlayButton();
  goTo(step);
}

function saveReplay() {
  const address = URL.createObjectURL(new Blob([embeddedBytes('replay')], {type: 'application/octet-stream'}));
  element('a', {href: address, download: match.fileName}).click();
}

function copyLink() {
  // Only some pages may use the clipboard. On the others, the link is still there to be copied by hand.
  if (!navigator.clipboard) return;
  navigator.clipboard.writeText(stepLink.href).then(() => (stepLink.textContent = label('copied')));
}

function listen() {
  byId('start').onclick = () => pauseAt(0);
  byId('previous').onclick = () => pauseAt(step - 1);
  byId('play').onclick = playOrPause;
  byId('next').onclick = () => pauseAt(step + 1);
  byId('end').onclick = () => pauseAt(match.steps);
  byId('save').onclick = saveReplay;
  // A click leaves the keys with the timeline.
  for (const button of document.querySelectorAll('button')) button.onmousedown = (event) => event.preventDefault();
  stepLink.onclick = copyLink;
  slider.oninput = () => pauseAt(Number(slider.value));
  languageChoice.onchange = showPage;
  darkScheme.onchange = showPage;
  narrowWindow.onchange = showBoard;
  window.onresize = showMarks;
  // Not the address as it is now, which goTo() may have put back in the meantime.
  window.onhashchange = (event) => pauseAt(stepIn(event.newURL));
  window.onkeydown = takeKey;
}

async function start() {
  const unpacked = new Blob([embeddedBytes('match')]).stream().pipeThrough(new DecompressionStream('deflate'));
  match = await new Response(unpacked).json();
  for (const speed of SPEEDS) speedChoice.add(new Option('', String(speed), false, speed === 1));
  for (const [code, each] of Object.entries(match.editions)) languageChoice.add(new Option(each.name, code));
  const wishes = navigator.languages.map((wish) => wish.split('-')[0]);
  languageChoice.value = wishes.find((code) => code in match.editions) || document.documentElement.lang;
  slider.max = String(match.steps);
  byId('save').hidden = match.fileName === '';
  byId('comments-panel').hidden = match.notes.length === 0;
  byId('apology').hidden = true;
  document.querySelectorAll('main')[0].hidden = false;
  step = stepIn(location.href);
  showPage();
  listen();
}

start();
