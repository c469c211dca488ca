import type { Component } from 'solid-js';
import type { BotRunner, Game, GameTypes, MatchRecord } from '../../../machines/kit';
import type { ScreenProps } from './screen';

/** The question that is asked before a game in progress is given up. */
export interface NewGameQuestion {
  readonly title: string;
  readonly confirmLabel: string;
}

export interface DealOptions {
  readonly seed: number;
  /** The seed came from the address, so the deal must neither read nor add to the device's history. */
  readonly isFixed: boolean;
}

export interface RoomPicture {
  /** What the set-up calls it. */
  readonly path: string;
  /** Where this device has it. */
  readonly url: string;
  /** Its place in the app's build, if it has one. */
  readonly file?: string;
}

/** What a host sends to a server, which then deals by the game's `RoomRules`. */
export interface RoomPlan {
  readonly plan: unknown;
  readonly pictures?: readonly RoomPicture[];
}

/** Content that has come in a link. */
export interface Shared<Choice> {
  readonly name: string;
  /** The nearest choice that plays it. */
  choose(choice: Choice): Choice;
  isKept(): Promise<boolean>;
  /** Stores it beside the device's own content, and never over any. */
  keep(): Promise<void>;
}

export interface Sharing<Choice> {
  /** Checks what a `ShareDialog` was given, or throws a `ContentError`. It stores nothing. */
  openShared(content: unknown, linkId: string): Shared<Choice> | Promise<Shared<Choice>>;
}

export interface ReviewProps {
  /** Of a finished game, and known to replay. Another record needs another review. */
  readonly record: MatchRecord;
  readonly whyNotPlayOn?: string;
  /** Puts a record on the screen as a new game in the history. */
  readonly onPlayOn: (record: MatchRecord) => void;
  readonly onClose: () => void;
}

/** What the shell needs to run one game. `Choice` is what a player picks: a level, a scenario. */
export interface GameModule<Types extends GameTypes, Choice, Content> {
  readonly game: Game<Types>;
  /** A key of the address whose value presets the choice, as `theme` does in `?theme=birds`. */
  readonly presetKey?: string;
  defaultChoice(preset?: string): Choice;
  /** The choice that would deal another match like this one. */
  choiceOf(setup: Types['setup']): Choice;
  /** Fetches and checks content. It throws a `ContentError`, which the shell shows with Retry. */
  load(choice: Choice): Promise<Content>;
  deal(
    content: Content,
    choice: Choice,
    options: DealOptions,
  ): Types['setup'] | Promise<Types['setup']>;
  /** Hears live play from outside the screen, so that what was dealt can go into the device's history. */
  onCue?(cue: Types['cue'], setup: Types['setup']): void;
  /** What is being played, in a few words for the history: a theme and a level, say. */
  describe?(view: Types['view']): string;
  /** For a game that is not scored as its entry says. */
  scoreTexts?(view: Types['view'], scores: readonly number[]): string[] | undefined;
  /** The page's title, where the game's own does not suit what is being played. */
  titleOf?(view: Types['view']): string | undefined;
  /** Words of the game's own, where the usual ones do not fit. */
  newGameQuestion?(view: Types['view']): NewGameQuestion | undefined;
  /** Fetches the code that opens a shared link. */
  loadSharing?(): Promise<Sharing<Choice>>;
  /** Made at once on a first visit to a link, where the game would open on a title screen. */
  readonly firstMove?: Types['move'];
  planRoom(choice: Choice): Promise<RoomPlan>;
  /** Hears of a game that this device has hosted in a room, once it is over and its set-up is no secret. */
  onHosted?(setup: Types['setup']): void;
  startBots?(): BotRunner & { stop(): void };
  readonly Screen: Component<ScreenProps<Types, Choice>>;
  /** For a game that can say where a finished match turned. */
  readonly Review?: Component<ReviewProps>;
  readonly HowToPlay: Component;
}
