import type { Pixel } from '../../src/render/camera/camera';

export const WINDOW = { width: 1280, height: 720 };

/** The little that differs from one browser to the next. Clicks and keys are the browser's own, and not scripted events. */
export interface Driver {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page. Its arguments and result are JSON. */
  evaluate<Given extends unknown[], Result>(
    script: (...given: Given) => Result,
    ...given: Given
  ): Promise<Awaited<Result>>;
  pointAt(pixel: Pixel): Promise<void>;
  clickAt(pixel: Pixel): Promise<void>;
  /** Presses a key, which is a character or a name such as `Enter`. */
  press(key: string): Promise<void>;
  chooseFile(selector: string, path: string): Promise<void>;
  /** A PNG of the page. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

/** Starts a browser with a fresh profile, whose downloads go to a folder. */
export type Launch = (downloads: string) => Promise<Driver>;
