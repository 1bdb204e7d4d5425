import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type Square, sameSquare } from '../grid/square';
import type { JsonPath, LevelProblem } from '../level/json/json-source';
import { type LevelLayout, parseLevel } from '../level/read-level';
import type { Seating } from '../match/seating';
import type { BoardView } from '../render/board-view';
import { areaContains, areaEncloses, intersectAreas, wholeBoardArea } from '../render/tiles/grid-area';
import { levelProblems } from '../simulation/check-level';
import { openPanel } from '../ui/components/panel-toggle';
import { setSignal } from '../ui/set-signal';
import { memoizeByIdentity } from '../util/cache';
import { clamp } from '../util/math';
import { blankLevel } from './blank-level';
import { type EntityRef, entitiesAt, entitiesIn, entityPath, type LevelEntity, withCargo } from './entities';
import type { LevelDocument } from './level-document';
import { LevelEdit } from './level-edit';
import { salvageLayout } from './salvage-layout';
import { drawZone, eraseTopLayer, paintTerrain, paintWalls } from './tools/painting';
import { placePieces } from './tools/placing';
import { EMPTY_SELECTION, previewDrag, previewPaste, previewSelect, selectionInBox } from './tools/select-tool';
import type { CopiedSelection, EditorSelection, MirrorAxis } from './tools/selection';
import { copySelection, eraseSelection, mirrorMap, mirrorSelection, nonEmptyBounds } from './tools/selection';
import { stampStructure } from './tools/stamping';
import type { ToolPreview, ToolStroke } from './tools/tool';
import { type EditorTool, ToolSettings } from './tools/tool-settings';

export type InspectorPane = 'level' | 'selection' | 'json';
export type EditorDialogId = 'open' | 'resize' | 'balance' | 'share' | 'skirmish' | 'playtest' | null;

const TOOLS: Record<Exclude<EditorTool, 'select'>, (tools: ToolSettings, stroke: ToolStroke) => ToolPreview> = {
  ground: paintTerrain,
  walls: paintWalls,
  build: stampStructure,
  pieces: placePieces,
  zones: drawZone,
  erase: eraseTopLayer,
};
/** The board and the list of problems wait this long for typing or painting to pause. */
const DEBOUNCE_MS = 200;

const problemsIn = memoizeByIdentity(levelProblems);
/** The clipboard is kept from one level to the next. */
const clipboard = signal<CopiedSelection | null>(null);

/** The editor's state: the tools, the selection and what the pointer is doing. */
export class EditorController {
  readonly tools = new ToolSettings();
  readonly boardView = signal<BoardView | null>(null);
  readonly pane = signal<InspectorPane>('level');
  /** Who plays a playtest, once the author has chosen. */
  playtestSeating?: Seating;
  readonly dialog = signal<EditorDialogId>(null);
  readonly notice = signal<string | null>(null);
  readonly problems = signal<LevelProblem[]>([]);
  /** The last layout that could be drawn. */
  readonly layout;
  /** The range that the JSON pane should show, and whether it should take the focus. */
  readonly caret = signal<{ from: number; to: number; focus: boolean } | null>(null);
  /** The square that a problem or the JSON's caret points to. */
  readonly pointed = signal<Square | null>(null);
  readonly pasting = signal(false);
  readonly stroke = signal<Omit<ToolStroke, 'layout'> | null>(null);
  readonly canPaste = computed(() => clipboard.value !== null);
  /** What is drawn for a text that could not be read when it was opened. */
  private readonly placeholderLayout: LevelLayout | null;
  readonly showsPlaceholder = computed(() => this.layout.value === this.placeholderLayout);
  private readonly selectedRefs = signal<EditorSelection<EntityRef>>(EMPTY_SELECTION);
  private isDraggingSelection = false;

  /** Whether the board shows the current text. The tools work only when it does. */
  readonly isMapCurrent = computed(
    () => this.levelDocument.parsed.value.layout === this.layout.value && this.layout.value.builder.source.isLossless,
  );

  readonly selection = computed((): EditorSelection => {
    const [{ entities, ground }, layout] = [this.selectedRefs.value, this.layout.value];
    const wanted = new Set(entities.map(({ list, index }) => `${list} ${index}`));
    return {
      entities: entitiesIn(layout).filter(({ list, index }) => wanted.has(`${list} ${index}`)),
      ground: ground && areaEncloses(wholeBoardArea(layout.builder.board), ground) ? ground : null,
    };
  });

  readonly size = computed(() => `${this.layout.value.builder.board.width}x${this.layout.value.builder.board.height}`);

  readonly hasSelection = computed(
    () => this.selection.value.entities.length > 0 || this.selection.value.ground !== null,
  );

  readonly preview = computed((): ToolPreview | null => {
    const [held, tool] = [this.stroke.value, this.tools.active.value];
    if (!held || !this.isMapCurrent.value) return null;
    const stroke = { ...held, layout: this.layout.value };
    return tool === 'select' ? this.previewSelectTool(stroke) : TOOLS[tool](this.tools, stroke);
  });

  constructor(readonly levelDocument: LevelDocument) {
    const { parsed } = levelDocument;
    this.placeholderLayout = parsed.value.layout
      ? null
      : (salvageLayout(levelDocument.text.value) ?? parseLevel(blankLevel()).layout);
    this.layout = signal((parsed.value.layout ?? this.placeholderLayout) as LevelLayout);
    this.problems.value = problemsIn(parsed.value);
    if (!parsed.value.layout) this.pane.value = 'json';
    if (entitiesIn(this.layout.value).length > 0) this.tools.active.value = 'select';
  }

  /** Keeps the board and the problems in step with the text. Returns a function that stops this. */
  watchDocument(): () => void {
    return effect(() => {
      void this.levelDocument.text.value;
      if (!document.activeElement?.matches('textarea, input')) untracked(() => this.refreshLayout());
      const timer = setTimeout(() => {
        this.refreshLayout();
        this.checkNow();
      }, DEBOUNCE_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Lists the problems without waiting for the debounce. */
  checkNow(): LevelProblem[] {
    this.problems.value = problemsIn(this.levelDocument.parsed.value);
    return this.problems.value;
  }

  chooseTool(tool: EditorTool): void {
    batch(() => {
      this.tools.active.value = tool;
      this.pasting.value = false;
      this.notice.value = null;
    });
  }

  select(selection: EditorSelection<EntityRef>, show: boolean = true): void {
    batch(() => {
      this.selectedRefs.value = selection;
      this.pointed.value = null;
      if (this.pane.value !== 'json' && show) this.pane.value = this.hasSelection.value ? 'selection' : 'level';
    });
    if (show && selection.entities.length === 1) this.showInJson(entityPath(selection.entities[0]));
  }

  /** Cancels a stroke or a paste, or else clears the selection, or else returns to the select tool. */
  cancel(): void {
    if (this.stroke.value?.pressed) this.stroke.value = null;
    else if (this.pasting.value) this.pasting.value = false;
    else if (this.hasSelection.value) this.select(EMPTY_SELECTION);
    else this.chooseTool('select');
  }

  hover(square: Square | null, on?: LevelEntity): void {
    const last = this.stroke.value;
    if (last?.pressed || (square && last && last.on === on && sameSquare(last.trail[0], square))) return;
    this.stroke.value = square && { trail: [square], on, pressed: false };
  }

  press(square: Square, on: LevelEntity | undefined, adding: boolean): void {
    this.notice.value = null;
    this.refreshLayout();
    const { entities, ground } = this.selection.value;
    const entity = on ?? entitiesAt(this.layout.value, square).at(-1);
    const selecting = this.tools.active.value === 'select' && !this.pasting.value;
    const isHeld = (entity && entities.includes(entity)) || (!!ground && areaContains(ground, square));
    if (selecting && entity && adding)
      this.select({
        entities: isHeld ? entities.filter((other) => other !== entity) : [...entities, entity],
        ground: null,
      });
    else if (selecting && entity && !isHeld) this.select({ entities: [entity], ground: null });
    this.isDraggingSelection = selecting && !adding && (isHeld || !!entity);
    this.stroke.value =
      selecting && entity && adding ? null : { trail: [square], on: entity?.piece ? entity : undefined, pressed: true };
  }

  drag(square: Square): void {
    const stroke = this.stroke.value;
    if (stroke?.pressed && !sameSquare(square, stroke.trail[stroke.trail.length - 1]))
      this.stroke.value = { ...stroke, trail: [...stroke.trail, square] };
  }

  release(): void {
    const [stroke, preview] = [this.stroke.value, this.preview.value];
    if (!stroke?.pressed) return;
    const selecting = this.tools.active.value === 'select' && !this.pasting.value;
    batch(() => {
      this.stroke.value = null;
      if (selecting && !this.isDraggingSelection)
        this.select(selectionInBox(this.layout.value, stroke.trail, this.tools.withGround.value));
      else if (preview?.apply) {
        const added = this.levelDocument.editMap(preview.apply);
        this.refreshLayout();
        if (added) this.select({ entities: added, ground: null });
        else if (this.tools.active.value === 'erase') this.select(EMPTY_SELECTION);
      } else if (!selecting) this.notice.value = preview?.hint ?? null;
    });
  }

  selectAll(): void {
    this.chooseTool('select');
    const [{ board }, entities] = [this.layout.value.builder, entitiesIn(this.layout.value)];
    const ground = this.tools.withGround.value ? nonEmptyBounds(board, wholeBoardArea(board), entities) : null;
    this.select({ entities, ground: ground && intersectAreas(ground, wholeBoardArea(board)) });
  }

  remove(): void {
    if (!this.hasSelection.value) return;
    this.levelDocument.editMap((edit) => eraseSelection(edit, this.selectionWithCargo));
    this.select(EMPTY_SELECTION);
  }

  copy(): void {
    if (!this.hasSelection.value || !this.isMapCurrent.value) return;
    clipboard.value = copySelection(new LevelEdit(this.layout.value), this.selectionWithCargo);
    this.notice.value = 'Copied. Paste puts it down.';
  }

  beginPaste(): void {
    if (!clipboard.value) return;
    this.chooseTool('select');
    this.pasting.value = true;
  }

  /** Mirrors the selection or, with none, the whole map. */
  mirror(axis: MirrorAxis): void {
    this.levelDocument.editMap((edit) =>
      this.hasSelection.value ? mirrorSelection(edit, this.selectionWithCargo, axis) : mirrorMap(edit, axis),
    );
  }

  /** Undo and redo can renumber entities, so the selection is dropped unless their count is unchanged. */
  undoOrRedo(way: 'undo' | 'redo'): void {
    const count = entitiesIn(this.layout.value).length;
    this.levelDocument[way]();
    this.refreshLayout();
    if (entitiesIn(this.layout.value).length !== count || this.selection.value.ground) this.select(EMPTY_SELECTION);
  }

  /** Shows a problem's square if it has one, and otherwise its line. */
  showProblem({ line, column, at }: LevelProblem): void {
    const { source } = this.levelDocument.parsed.value;
    const from = source.text.split('\n', line - 1).reduce((offset, text) => offset + text.length + 1, column - 1);
    this.followCaret(from);
    const { board } = this.layout.value.builder;
    if (at) this.point({ x: clamp(at.x, 0, board.width - 1), y: clamp(at.y, 0, board.height - 1) });
    if (!this.isMapCurrent.value || (!at && !this.hasSelection.value)) this.pane.value = 'json';
    else if (this.pane.value !== 'json') this.pane.value = this.hasSelection.value ? 'selection' : 'level';
    openPanel('Details');
    const end = source.text.indexOf('\n', from);
    this.caret.value = { from, to: end < 0 ? source.text.length : end, focus: true };
  }

  /** Selects on the map whatever the text describes at an offset. */
  followCaret(offset: number): void {
    const { source } = this.levelDocument.parsed.value;
    const path = source.pathAt(offset);
    const entity = entitiesIn(this.layout.value).find((each) =>
      entityPath(each).every((step, index) => step === path[index]),
    );
    this.select(entity ? { entities: [entity], ground: null } : EMPTY_SELECTION, false);
    const row = path[0] === 'map' && path.length > 1 ? source.nodeAt(path) : undefined;
    const square = row && { x: [...source.text.slice(row.offset + 1, offset)].length, y: Number(path[1]) };
    if (entity) this.point(entity.area);
    else if (square && areaContains(wholeBoardArea(this.layout.value.builder.board), square)) this.point(square);
  }

  private get selectionWithCargo(): EditorSelection {
    const { entities, ground } = this.selection.value;
    return { entities: withCargo(this.layout.value, entities), ground };
  }

  private point({ x, y }: Square): void {
    this.pointed.value = { x, y };
    this.boardView.value?.cameraController.bringIntoView({ x, y, z: 0 }, true);
  }

  private showInJson(path: JsonPath): void {
    const node = this.levelDocument.parsed.value.source.nodeAt(path);
    if (node) this.caret.value = { from: node.offset, to: node.offset + node.length, focus: false };
  }

  /** Draws the current text, if it can be drawn. */
  private refreshLayout(): void {
    this.layout.value = this.levelDocument.parsed.value.layout ?? this.layout.value;
  }

  private previewSelectTool(stroke: ToolStroke): ToolPreview {
    const setSelection = (selection: EditorSelection<EntityRef>): void => setSignal(this.selectedRefs, selection);
    if (this.pasting.value)
      return previewPaste(stroke, clipboard.value as CopiedSelection, (pasted) => {
        setSelection(pasted);
        this.pasting.value = false;
      });
    if (!stroke.pressed || !this.isDraggingSelection) return previewSelect(stroke);
    return previewDrag(stroke, this.selectionWithCargo, (ground) =>
      setSelection({ ...this.selectedRefs.value, ground }),
    );
  }
}
