import { Howler } from 'howler';
import scoresUrl from '../../assets/sounds/scores.json?url';
import { filesIn } from './files';
import { varied } from './mixer';
import { type Measure, measuresOf, type Scores, type Stroke, type Theme } from './scores';

/** In seconds. Notes are handed over well ahead, so that a slow frame cannot make one late. */
const [AHEAD, FADE] = [8, 1.2];
const TICK_MS = 500;
/** The silence after each piece, in seconds. A theme with none is played once. */
const RESTS: Partial<Record<Theme, number>> = { title: 8, campaign: 8, siege: 18, storm: 6, lists: 8 };

export interface Repertoire {
  scores: Scores;
  recordings: Map<string, AudioBuffer>;
}

export async function loadRepertoire(): Promise<Repertoire> {
  const recordings = filesIn('notes').map(
    async ([name, url]) => [name, await Howler.ctx.decodeAudioData(await (await fetch(url)).arrayBuffer())] as const,
  );
  const [scores, ...notes] = await Promise.all([
    fetch(scoresUrl).then((file): Promise<Scores> => file.json()),
    ...recordings,
  ]);
  return { scores, recordings: new Map(notes) };
}

/** Plays the scores into howler's master gain. A `Howl` starts only when it is told to, which is too loose for a beat. */
export class Band {
  private readonly output = new GainNode(Howler.ctx, { gain: 0 });
  /** How many pieces of each theme have been begun, so that the next battle opens with another. */
  private readonly begun = new Map<Theme, number>();
  private theme: Theme | null = null;
  private stop = (): void => {};

  constructor(private readonly repertoire: Repertoire) {
    this.output.connect(Howler.masterGain);
  }

  play(wanted: Theme | null, level: number): void {
    const theme = level > 0 ? wanted : null;
    this.output.gain.setTargetAtTime(level, Howler.ctx.currentTime, 0.03);
    if (theme === this.theme) return;
    this.stop();
    this.stop = theme ? this.begin(theme, this.theme ? FADE : 0.1) : () => {};
    this.theme = theme;
  }

  private *programme(theme: Theme): Generator<Measure> {
    const { scores } = this.repertoire;
    const [pieces, rest] = [scores.themes[theme], RESTS[theme]];
    do {
      const count = this.begun.get(theme) ?? 0;
      this.begun.set(theme, count + 1);
      yield* measuresOf(scores, pieces[count % pieces.length]);
      yield { seconds: rest ?? 0, strokes: [] };
    } while (rest);
  }

  /** Returns what fades it out. */
  private begin(theme: Theme, wait: number): () => void {
    const { ctx } = Howler;
    const fader = new GainNode(ctx);
    const measures = this.programme(theme);
    let time = ctx.currentTime + wait;
    const handOver = (): void => {
      time = Math.max(time, ctx.currentTime);
      while (time < ctx.currentTime + AHEAD) {
        const next = measures.next();
        if (next.done) return;
        for (const stroke of next.value.strokes) this.strike(stroke, time, fader);
        time += next.value.seconds;
      }
    };
    const timer = setInterval(handOver, TICK_MS);
    fader.connect(this.output);
    handOver();
    return () => {
      clearInterval(timer);
      fader.gain.setTargetAtTime(0, ctx.currentTime, FADE / 4);
      setTimeout(() => fader.disconnect(), FADE * 2000);
    };
  }

  /** No two notes are quite as loud, or quite on the beat. */
  private strike({ recording, rate, start, length, release, level, seat }: Stroke, bar: number, fader: GainNode): void {
    const { ctx } = Howler;
    const from = bar + start + Math.random() * 0.012;
    const source = new AudioBufferSourceNode(ctx, {
      buffer: this.repertoire.recordings.get(recording),
      playbackRate: rate,
    });
    const touch = new GainNode(ctx, { gain: level * varied(0.1) });
    touch.gain.setTargetAtTime(0, from + length - 0.03, release / 4);
    source
      .connect(touch)
      .connect(new StereoPannerNode(ctx, { pan: seat }))
      .connect(fader);
    source.start(from);
    source.stop(from + length + release * 2);
  }
}
