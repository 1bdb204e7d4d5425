import 'fake-indexeddb/auto';
import { Manuscript } from '../../src/editor/manuscript';
import { Workbench } from '../../src/editor/workbench';
import { writeLevel } from '../../src/level/write-level';
import { Library } from '../../src/play/levels/library';
import { rowsOf } from './field';

export const draftOf = (drawing, rest) =>
  writeLevel({
    format: 1,
    name: 'Test',
    map: rowsOf(drawing),
    attacker: { pieces: [] },
    defender: { pieces: [] },
    objective: { type: 'breach' },
    rounds: 9,
    ...rest,
  });

/** Someone at the editor, with no screen. */
export class Author {
  constructor(text) {
    this.manuscript = new Manuscript(new Library(), text);
    this.bench = new Workbench(this.manuscript);
  }

  /** Takes up a tray, and sets whichever of its options are named. */
  with(tray, { shape, width, ...options } = {}) {
    const { kit } = this.bench;
    this.bench.takeUp(tray);
    if (shape) kit.shapes[tray].value = shape;
    if (width) kit.widths[tray].value = width;
    for (const [name, value] of Object.entries(options)) kit[name].value = value;
    return this;
  }

  drag(...points) {
    const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
    this.bench.press(first, undefined, false);
    for (const square of rest) this.bench.drag(square);
    this.bench.release();
    return this;
  }

  get json() {
    return this.manuscript.survey.value.source.value;
  }

  get level() {
    return this.manuscript.survey.value.level;
  }
}
