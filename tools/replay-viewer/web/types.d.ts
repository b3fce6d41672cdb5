// What the viewer packs into a page for the player. Each picture is the number of a part.

/** Some markup, or a list of parts: see ui/vector/markup_store.h. */
type Part = string | number[];

/** A move or a note. -1 stands for no seat and for no marker. A greater marker is more pressing. */
type Line = [step: number, seat: number, marker: number, text: string];

interface Theme {
  colors: Record<string, string>;
  badges: number[];
  /** By seat + 1, and then by marker. */
  markers: number[][];
  verdict: number;
}

/** All the words, in one language. */
interface Edition {
  name: string;
  labels: Record<string, string>;
  players: [name: string, standing: string][];
  moves: Line[];
}

interface Match {
  steps: number;
  /** The step to show when the address names none. */
  start: number;
  /** There is a picture of each step that is a multiple of this, and of the last. */
  stride: number;
  stepMs: number;
  /** Empty if the page does not hold the replay. */
  fileName: string;
  notes: Line[];
  sizes: Record<string, [width: number, height: number]>;
  themes: Record<string, Theme>;
  editions: Record<string, Edition>;
  /** By theme and language, such as "dark fr", and then by size. */
  boards: Record<string, Record<string, number[]>>;
  parts: Part[];
}

/** Browsers have it, but TypeScript 4.8 does not know it. */
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: 'deflate');
}
