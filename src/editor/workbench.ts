import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { problemsOf } from '../forge/check';
import { cachedByIdentity } from '../grid/cache';
import { type Square, sameSquare } from '../grid/square';
import { type Layout, surveyLevel } from '../level/read-level';
import type { Path, Problem } from '../level/source';
import { counted } from '../rules/words';
import { clamp } from '../scene/noise';
import type { Stage } from '../scene/stage';
import { areaAround, areaOf, contains, encloses, overlap, squaresIn } from '../scene/tiles/area';
import { unfold } from '../ui/fold';
import { blankLevel } from './blank';
import { Kit, type Tray } from './kit';
import type { Manuscript } from './manuscript';
import { drawZone, paintGround, paintWalls, rubOut } from './plan/painting';
import { placePieces } from './plan/placing';
import { Plan } from './plan/plan';
import {
  type Axis,
  boundsOf,
  type Clip,
  copied,
  erase,
  excessOf,
  groundIn,
  isSquad,
  mirror,
  mirrorMap,
  paste,
  type Selection,
  shift,
} from './plan/selection';
import { stamp } from './plan/stamping';
import { pathOf, type Reference, type Thing, thingsIn, thingsOn, withLoads } from './plan/things';
import { endOf, type Intent, type Stroke } from './plan/tool';
import { salvaged } from './salvage';

export type Pane = 'level' | 'selection' | 'json';
export type Sheet = 'open' | 'resize' | 'balance' | 'share' | 'skirmish' | null;

const TOOLS: Record<Exclude<Tray, 'select'>, (kit: Kit, stroke: Stroke) => Intent> = {
  ground: paintGround,
  walls: paintWalls,
  build: stamp,
  pieces: placePieces,
  zones: drawZone,
  erase: rubOut,
};
const NOTHING: Selection<Reference> = { things: [], ground: null };
/** The picture and the list of problems wait this long for typing or painting to pause. */
const SETTLE_MS = 200;

const problemsIn = cachedByIdentity(problemsOf);
/** It is kept from one level to the next. */
const clipboard = signal<Clip | null>(null);

/** A manuscript on screen: the tool in hand, what is selected, and what the pointer is doing. */
export class Workbench {
  readonly kit = new Kit();
  readonly stage = signal<Stage | null>(null);
  readonly pane = signal<Pane>('level');
  readonly sheet = signal<Sheet>(null);
  readonly notice = signal<string | null>(null);
  readonly problems = signal<Problem[]>([]);
  /** The last layout that could be drawn. */
  readonly layout;
  /** Where the JSON is asked to show, and whether to take the focus there. */
  readonly caret = signal<{ from: number; to: number; focus: boolean } | null>(null);
  /** The square that a problem or the JSON's caret points to. */
  readonly pointed = signal<Square | null>(null);
  readonly pasting = signal(false);
  readonly stroke = signal<Omit<Stroke, 'layout'> | null>(null);
  readonly canPaste = computed(() => clipboard.value !== null);
  /** What is drawn in the place of a text that was opened unreadable. */
  private readonly standIn: Layout | null;
  readonly isMakeshift = computed(() => this.layout.value === this.standIn);
  private readonly chosen = signal(NOTHING);
  /** The stroke is carrying the selection. */
  private carrying = false;

  /** Whether the picture is of the text as it now is, so that it can be drawn on. */
  readonly isLive = computed(
    () => this.manuscript.survey.value.layout === this.layout.value && this.layout.value.site.source.isWhole,
  );

  readonly selection = computed((): Selection => {
    const [{ things, ground }, layout] = [this.chosen.value, this.layout.value];
    const wanted = new Set(things.map(({ list, index }) => `${list} ${index}`));
    return {
      things: thingsIn(layout).filter(({ list, index }) => wanted.has(`${list} ${index}`)),
      ground: ground && encloses(areaOf(layout.site.board), ground) ? ground : null,
    };
  });

  readonly size = computed(() => `${this.layout.value.site.board.width}x${this.layout.value.site.board.height}`);

  readonly hasSelection = computed(
    () => this.selection.value.things.length > 0 || this.selection.value.ground !== null,
  );

  readonly intent = computed((): Intent | null => {
    const [held, tray] = [this.stroke.value, this.kit.tray.value];
    if (!held || !this.isLive.value) return null;
    const stroke = { ...held, layout: this.layout.value };
    if (this.pasting.value) return this.pasteIntent(stroke);
    return tray === 'select' ? this.selectIntent(stroke) : TOOLS[tray](this.kit, stroke);
  });

  constructor(readonly manuscript: Manuscript) {
    const { survey } = manuscript;
    this.standIn = survey.value.layout ? null : (salvaged(manuscript.text.value) ?? surveyLevel(blankLevel()).layout);
    this.layout = signal((survey.value.layout ?? this.standIn) as Layout);
    this.problems.value = problemsIn(survey.value);
    if (!survey.value.layout) this.pane.value = 'json';
    if (thingsIn(this.layout.value).length > 0) this.kit.tray.value = 'select';
  }

  /** Keeps the picture and the problems in step with the text. Returns what stops that. */
  follow(): () => void {
    return effect(() => {
      void this.manuscript.text.value;
      const catchUp = (): void => {
        this.layout.value = this.manuscript.survey.value.layout ?? this.layout.value;
      };
      if (!document.activeElement?.matches('textarea, input')) untracked(catchUp);
      const timer = setTimeout(() => {
        catchUp();
        this.problems.value = problemsIn(this.manuscript.survey.value);
      }, SETTLE_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Every problem, without waiting. */
  checkNow(): Problem[] {
    this.problems.value = problemsIn(this.manuscript.survey.value);
    return this.problems.value;
  }

  takeUp(tray: Tray): void {
    batch(() => {
      this.kit.tray.value = tray;
      this.pasting.value = false;
      this.notice.value = null;
    });
  }

  select(selection: Selection<Reference>, show: boolean = true): void {
    batch(() => {
      this.chosen.value = selection;
      this.pointed.value = null;
      if (this.pane.value !== 'json' && show) this.pane.value = this.hasSelection.value ? 'selection' : 'level';
    });
    if (show && selection.things.length === 1) this.showInJson(pathOf(selection.things[0]));
  }

  /** Steps back: out of a stroke or a paste, then the selection, then the tool. */
  cancel(): void {
    if (this.stroke.value?.pressed) this.stroke.value = null;
    else if (this.pasting.value) this.pasting.value = false;
    else if (this.hasSelection.value) this.select(NOTHING);
    else this.takeUp('select');
  }

  hover(square: Square | null, on?: Thing): void {
    const last = this.stroke.value;
    if (last?.pressed || (square && last && last.on === on && sameSquare(last.trail[0], square))) return;
    this.stroke.value = square && { trail: [square], on, pressed: false };
  }

  press(square: Square, on: Thing | undefined, adding: boolean): void {
    this.notice.value = null;
    this.layout.value = this.manuscript.survey.value.layout ?? this.layout.value;
    const { things, ground } = this.selection.value;
    const thing = on ?? thingsOn(this.layout.value, square).at(-1);
    const selecting = this.kit.tray.value === 'select' && !this.pasting.value;
    const isHeld = (thing && things.includes(thing)) || (!!ground && contains(ground, square));
    if (selecting && thing && adding)
      this.select({ things: isHeld ? things.filter((other) => other !== thing) : [...things, thing], ground: null });
    else if (selecting && thing && !isHeld) this.select({ things: [thing], ground: null });
    this.carrying = selecting && !adding && (isHeld || !!thing);
    this.stroke.value =
      selecting && thing && adding ? null : { trail: [square], on: thing?.piece ? thing : undefined, pressed: true };
  }

  drag(square: Square): void {
    const stroke = this.stroke.value;
    if (stroke?.pressed && !sameSquare(square, stroke.trail[stroke.trail.length - 1]))
      this.stroke.value = { ...stroke, trail: [...stroke.trail, square] };
  }

  release(): void {
    const [stroke, intent] = [this.stroke.value, this.intent.value];
    if (!stroke?.pressed) return;
    const selecting = this.kit.tray.value === 'select' && !this.pasting.value;
    batch(() => {
      this.stroke.value = null;
      if (selecting && !this.carrying) this.selectBox(stroke.trail);
      else if (intent?.apply) {
        const added = this.manuscript.redraw(intent.apply);
        this.layout.value = this.manuscript.survey.value.layout ?? this.layout.value;
        if (added) this.select({ things: added, ground: null });
        else if (this.kit.tray.value === 'erase') this.select(NOTHING);
      } else if (!selecting) this.notice.value = intent?.words ?? null;
    });
  }

  selectAll(): void {
    const layout = this.layout.value;
    this.takeUp('select');
    const [{ board }, things] = [layout.site, thingsIn(layout)];
    const ground = this.kit.withGround.value ? groundIn(board, areaOf(board), things) : null;
    this.select({ things, ground: ground && overlap(ground, areaOf(board)) });
  }

  remove(): void {
    if (!this.hasSelection.value) return;
    this.manuscript.redraw((plan) => erase(plan, this.laden));
    this.select(NOTHING);
  }

  copy(): void {
    if (!this.hasSelection.value || !this.isLive.value) return;
    clipboard.value = copied(new Plan(this.layout.value), this.laden);
    this.notice.value = 'Copied. Paste puts it down.';
  }

  beginPaste(): void {
    if (!clipboard.value) return;
    this.takeUp('select');
    this.pasting.value = true;
  }

  /** The selection or, with none, the whole map. */
  mirror(axis: Axis): void {
    this.manuscript.redraw((plan) =>
      this.hasSelection.value ? mirror(plan, this.laden, axis) : mirrorMap(plan, axis),
    );
  }

  /** Entries are numbered afresh by a step through the history, so the selection is dropped unless the lists are as long as they were. */
  wind(way: 'undo' | 'redo'): void {
    const count = thingsIn(this.layout.value).length;
    this.manuscript[way]();
    this.layout.value = this.manuscript.survey.value.layout ?? this.layout.value;
    if (thingsIn(this.layout.value).length !== count || this.selection.value.ground) this.select(NOTHING);
  }

  /** A problem with a square leads there, and any other to its line. */
  goTo({ line, column, at }: Problem): void {
    const { source } = this.manuscript.survey.value;
    const from = source.text.split('\n', line - 1).reduce((offset, text) => offset + text.length + 1, column - 1);
    this.followCaret(from);
    const { board } = this.layout.value.site;
    if (at) this.point({ x: clamp(at.x, 0, board.width - 1), y: clamp(at.y, 0, board.height - 1) });
    if (this.pane.value !== 'json')
      this.pane.value =
        this.hasSelection.value && this.isLive.value ? 'selection' : at && this.isLive.value ? 'level' : 'json';
    unfold('Details');
    const end = source.text.indexOf('\n', from);
    this.caret.value = { from, to: end < 0 ? source.text.length : end, focus: true };
  }

  /** Shows on the map whatever a place in the text is about. */
  followCaret(offset: number): void {
    const { source } = this.manuscript.survey.value;
    const path = source.pathAt(offset);
    const thing = thingsIn(this.layout.value).find((each) => pathOf(each).every((step, place) => step === path[place]));
    this.select(thing ? { things: [thing], ground: null } : NOTHING, false);
    const row = path[0] === 'map' && path.length > 1 ? source.nodeAt(path) : undefined;
    const square = row && { x: [...source.text.slice(row.offset + 1, offset)].length, y: Number(path[1]) };
    if (thing) this.point(thing.area);
    else if (square && contains(areaOf(this.layout.value.site.board), square)) this.point(square);
  }

  private get laden(): Selection {
    const { things, ground } = this.selection.value;
    return { things: withLoads(this.layout.value, things), ground };
  }

  private point({ x, y }: Square): void {
    this.pointed.value = { x, y };
    this.stage.value?.bringIntoView({ x, y, z: 0 }, true);
  }

  private showInJson(path: Path): void {
    const node = this.manuscript.survey.value.source.nodeAt(path);
    if (node) this.caret.value = { from: node.offset, to: node.offset + node.length, focus: false };
  }

  private selectBox(trail: Square[]): void {
    const area = areaAround([trail[0], trail[trail.length - 1]]);
    const things = thingsIn(this.layout.value).filter((thing) => encloses(area, thing.area));
    const { board } = this.layout.value.site;
    const withGround = this.kit.withGround.value && !isSquad(board, area, things);
    this.select(trail.length > 1 ? { things, ground: withGround ? groundIn(board, area, things) : null } : NOTHING);
  }

  private selectIntent(stroke: Stroke): Intent {
    const { layout, trail, pressed, on } = stroke;
    if (!pressed) {
      const thing = on ?? thingsOn(layout, trail[0]).at(-1);
      return thing
        ? { squares: squaresIn(thing.area), words: `Click to select the ${thing.name}, or drag to move it.` }
        : { squares: trail, words: 'Drag out a box to select what is in it.' };
    }
    const box = areaAround([trail[0], endOf(stroke)]);
    if (!this.carrying) return { squares: squaresIn(box), words: `${box.width} by ${box.height}` };
    const [selection, { board }] = [this.laden, layout.site];
    const { x, y, width, height } = boundsOf(selection);
    const by = {
      x: clamp(endOf(stroke).x - trail[0].x, -x, board.width - x - width),
      y: clamp(endOf(stroke).y - trail[0].y, -y, board.height - y - height),
    };
    const areas = selection.ground ? [selection.ground] : selection.things.map(({ area }) => area);
    const squares = areas.flatMap((area) => squaresIn({ ...area, x: area.x + by.x, y: area.y + by.y }));
    const apply = (plan: Plan): undefined => {
      shift(plan, selection, by);
      if (selection.ground)
        this.chosen.value = { ...this.chosen.value, ground: { x: x + by.x, y: y + by.y, width, height } };
    };
    return by.x || by.y ? { squares, words: `To [${x + by.x}, ${y + by.y}]`, apply } : { squares: [], words: '' };
  }

  private pasteIntent(stroke: Stroke): Intent {
    const clip = clipboard.value as Clip;
    const excess = excessOf(stroke.layout, clip);
    if (excess) return { squares: [], words: `A level has no more than 1,000 ${excess}.` };
    const { board } = stroke.layout.site;
    // It stops at the map's edge, unless it is larger than the map.
    const start = (middle: number, size: number, room: number): number =>
      clamp(middle - (size >> 1), Math.min(0, room - size), Math.max(0, room - size));
    const at = {
      x: start(endOf(stroke).x, clip.width, board.width),
      y: start(endOf(stroke).y, clip.height, board.height),
    };
    const areas = clip.cells ? [{ ...clip, x: 0, y: 0 }] : clip.things.map(({ area }) => area);
    const apply = (plan: Plan): undefined => {
      this.chosen.value = paste(plan, clip, at);
      this.pasting.value = false;
    };
    const squares = areas.flatMap((area) => squaresIn({ ...area, x: area.x + at.x, y: area.y + at.y }));
    return {
      squares,
      words: `Click to paste ${clip.cells ? 'the ground and ' : ''}${counted(clip.things.length, 'thing')}. Esc stops.`,
      apply,
    };
  }
}
