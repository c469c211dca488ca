import { createComponent } from 'solid-js';
import type { JSX } from 'solid-js';
import { problemOf } from '../../../machines/kit';
import type { GameTypes } from '../../../machines/kit';
import { unpackLink } from '../../../machines/shell';
import type { GameModule } from '../hosting/game-module';
import type { Visit } from '../hosting/visit';
import { replaceAddress } from '../routing/address';
import { LinkProblem } from './LinkProblem';
import { SharedStrip } from './SharedStrip';

/** A link is an address with a current game of its own, and nothing else is stored until the player asks. */
export async function openLink<Types extends GameTypes, Choice, Content>(
  module: GameModule<Types, Choice, Content>,
  link: string,
): Promise<Visit<Choice>> {
  // Outside the `try`, since code that could not be fetched is no fault of the link's.
  const sharing = await module.loadSharing?.();
  try {
    if (!sharing) {
      throw new Error('This game takes nothing by a link.');
    }
    const { text, id, content } = unpackLink(link);
    const shared = await sharing.openShared(content, id);
    return {
      query: `shared=${text}`,
      amend: shared.choose,
      startsAtOnce: true,
      strip: () => createComponent(SharedStrip, shared),
    };
  } catch (error) {
    const onLeave = (): void => replaceAddress(module.game.id);
    const refusal = (): JSX.Element =>
      createComponent(LinkProblem, { problem: problemOf(error), onLeave });
    return { query: '', refusal };
  }
}
