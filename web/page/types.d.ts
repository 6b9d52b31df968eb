// What the Go side of the bridge (package web) and the page say to each other.

/** A ui.Event. Positions are in CSS pixels, times in milliseconds of performance.now(). */
interface AppEvent {
  kind:
    | "down"
    | "move"
    | "up"
    | "cancel"
    | "wheel"
    | "key"
    | "paste"
    | "file"
    | "link"
    | "download"
    | "copied"
    | "failure"
    | "stored"
    | "font";
  time?: number;
  pointer?: number;
  x?: number;
  y?: number;
  dx?: number;
  dy?: number;
  touch?: boolean;
  secondary?: boolean;
  key?: string;
  shift?: boolean;
  ctrl?: boolean;
  alt?: boolean;
  /** A failure's message key. */
  problem?: string;
  text?: string;
  /** A file, in pieces. */
  data?: Uint8Array[];
}

/** Returns the writes that follow from a stored value. Null removes a key. */
type Change = (old: Uint8Array | undefined) => Record<string, Uint8Array | null>;

/** A ui.Env. */
interface Env {
  width: number;
  height: number;
  textScale: number;
  lang: string;
  dark: boolean;
  reducedMotion: boolean;
  touch: boolean;
  fullscreen: boolean;
}

/** A ui.Tap. Each place is in shares of the control's width and height. */
interface Tap {
  id: string;
  from: number[];
  to: number[];
}

/** A ui.Recording. */
interface Recording {
  env: Pick<Env, "width" | "height" | "touch">;
  played: number;
  taps: Tap[];
}

/** A ui.Program. */
interface App {
  setEnv(env: Env): void;
  handle(event: AppEvent): boolean;
  apply(action: { id: string; kind: "activate" | "focus" | "setText"; text?: string }): void;
  state(): string;
  save(): void;
}

/** A scene.Control. */
interface Control {
  id: string;
  role:
    | "text"
    | "heading"
    | "code"
    | "image"
    | "scroll"
    | "dialog"
    | "button"
    | "choice"
    | "switch"
    | "slider"
    | "field"
    | "surface";
  /** Left, top, width and height in CSS pixels. */
  box: [number, number, number, number];
  /** Scrolled out of view. */
  clipped: boolean;
  label: string;
  value: string;
  hint: string;
  percent: number;
  checked: boolean;
  disabled: boolean;
  numeric: boolean;
  live: boolean;
  code: boolean;
  /** Lines of words, each a key to add to a phone's keyboard. */
  keys: string;
}

/** What the mirror needs to catch up with the scene. */
interface Patch {
  changed: Control[] | null;
  /** Every control's ID, or null if none came, went or moved. */
  order: string[] | null;
  title: string;
  lang: string;
  focus: string;
  cursor: string;
  announce: string;
  embedded: boolean;
  background: string;
  dark: boolean;
}

/** Written into the page when the site is built. */
interface Config {
  /** The addresses of the packed files. */
  files: Record<"app" | "digits" | FontName, string>;
  /** The opening pictures for each display, with their addresses by language and theme, as "en-dark". */
  openings: (Recording["env"] & { files: Record<string, string> })[];
  /** The least width and height at which the app adds panes. */
  roomy: [number, number];
  appBytes: number;
  digitsBytes: number;
  maxFiles: number;
  maxFileBytes: number;
  maxRunBytes: number;
  runSuffix: string;
  /** Empty in the one-file build. */
  worker: string;
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}

interface Window {
  perceptronlab?: { state(): Record<string, unknown> };
  perceptronlabPage?: object;
  /** Settles once the opening picture is in the page, or has failed to come. */
  perceptronlabPicture?: Promise<void>;
  perceptronlabOpening?: () => Recording | undefined;
}

type FontName = "chinese-first" | "chinese";
