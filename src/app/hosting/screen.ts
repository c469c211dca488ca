import type { Accessor } from 'solid-js';
import type { GameTypes, MatchMode, Verdict } from '../../../machines/kit';

/** All that a screen learns of a game. A match and a replay each provide it, and it changes nothing. */
export interface Source<Types extends GameTypes> {
  /** What the seat at this screen may see. */
  readonly view: Accessor<Types['view']>;
  readonly mode: Accessor<MatchMode>;
  /** Whether the other seats are at other devices. The view then stays one seat's. */
  readonly isInRoom?: boolean;
  /** Goes up when another game takes the screen, which stays mounted. */
  readonly openCount: Accessor<number>;
  /** The person who must take the device. Until they show their hand, the view is nobody's. */
  readonly coveredFor: Accessor<number | null>;
  showHand(): void;
  /** The play time of what is shown. It is not a signal: see `createPlayTime`. */
  now(): number;
  /** Hears the seat's cues in live play, each after the view that shows it, while the component lives. */
  onCue(listener: (cue: Types['cue']) => void): void;
}

export interface MoveControls<Types extends GameTypes> {
  /**
   * Makes a move for the view's seat, or for another person who is openly at this screen.
   * The answer may come later. If the move is accepted, the view shows it by then.
   */
  send(move: Types['move'], seat?: number): Promise<Verdict<Types>>;
  skipPause(): void;
  readonly canUndo: Accessor<boolean>;
  /** Takes back up to so many of the seat's own moves, and answers with how many it did. */
  undo(count: number): Promise<number>;
}

/** The parts of the host's desk that a game shows on its own screen. */
export interface DeskControls {
  /** Whether the host is at this device. */
  isHere(): boolean;
  judge(isRight: boolean): void;
  openSummary(): void;
}

/** All that a screen can change. */
export interface Controls<Types extends GameTypes, Choice> extends MoveControls<Types> {
  /** The choice that is being dealt, or else the one that would deal another game like this. */
  choice(): Choice;
  /** The lobby loads it, and asks before it gives up a game in progress. */
  newGame(choice: Choice): void;
  /** In a room, a new game is a rematch, which only the host can start, and only at the end. */
  whyNoNewGame?(): string | undefined;
  /** In a room, whether the last move was made for this seat somewhere else, which may be going on with it. */
  isTeammatesMove?(): boolean;
  /** Why a move that is anybody's, such as going on to the next round, is not this device's to make. */
  whyNotGoOn?(): string | undefined;
  readonly desk?: DeskControls;
  /** Opens the review of the finished game. Absent where this device has no record of it. */
  readonly review?: () => void;
  /** Offers to open a room with this choice. Absent in a room, and inside another page. */
  readonly invite?: (choice: Choice) => void;
}

/** As much of a screen's props as making moves needs. */
export interface PlayProps<Types extends GameTypes> {
  readonly source: Source<Types>;
  readonly controls?: MoveControls<Types>;
}

export interface ScreenProps<Types extends GameTypes, Choice> extends PlayProps<Types> {
  /** Absent in a replay and while the inspector shows the past. */
  readonly controls?: Controls<Types, Choice>;
}
