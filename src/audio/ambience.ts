import { Howl } from 'howler';
import { filesIn } from './files';
import { LOOP_MARGIN, LOOP_SECONDS, type Loop } from './loops';
import { varied } from './mixer';
import type { Soundscape } from './soundscape';
import { playHowl } from './speaker';

const FADE_MS = 1500;
const CALL_GAP_MS = 11_000;
/** A loop is played once on each side, at speeds that never fall into step, so it is wide and is not heard to repeat. */
const EARS = [
  { pan: -0.75, pitch: 0.94, from: 0 },
  { pan: 0.75, pitch: 1.07, from: 0.45 },
];

/** One loop, which runs only while it can be heard. */
class Bed {
  private readonly howl: Howl;
  private level = 0;

  constructor(
    private readonly seconds: number,
    url: string,
  ) {
    this.howl = new Howl({
      src: [url],
      volume: 0,
      sprite: { loop: [LOOP_MARGIN * 1000, seconds * 1000, true] },
      onload: () => this.fadeFrom(0),
      onfade: () => this.level === 0 && this.howl.stop(),
    });
  }

  fadeTo(level: number): void {
    const from = this.level;
    this.level = level;
    if (this.howl.state() === 'loaded') this.fadeFrom(from);
  }

  private fadeFrom(from: number): void {
    const { howl, level } = this;
    if (level === from) return;
    for (const ear of howl.playing() ? [] : EARS) {
      const id = howl.play('loop');
      howl.rate(ear.pitch, id);
      howl.stereo(ear.pan, id);
      howl.seek(LOOP_MARGIN + ear.from * this.seconds, id);
    }
    howl.fade(from, level, FADE_MS);
  }
}

/** The weather, the fires, the crowd and the birds. */
export class Ambience {
  private readonly beds = filesIn('loops').map(
    ([name, url]) => [name as Loop, new Bed(LOOP_SECONDS[name as Loop], url)] as const,
  );
  private readonly calls = new Map(filesIn('calls').map(([name, url]) => [name, new Howl({ src: [url] })]));
  private scape: Soundscape | null = null;
  private level = 0;

  constructor() {
    this.call();
  }

  play(scape: Soundscape | null, level: number): void {
    [this.scape, this.level] = [scape, level];
    for (const [name, bed] of this.beds) bed.fadeTo((scape?.loops[name] ?? 0) * level);
  }

  private call(): void {
    const names = this.scape?.calls ?? [];
    const name = names[Math.floor(Math.random() * names.length)];
    playHowl(this.calls.get(name), this.level * 0.7 * varied(0.4), varied(0.9) - 1, varied(0.08));
    setTimeout(() => this.call(), CALL_GAP_MS * varied(0.7));
  }
}
