import * as v from "valibot";
import { requireActorModel } from "../actor/base-model.ts";
import { REPLY_SCHEMA, type ReplyData } from "../chat/reply-types.ts";
import { CARD_SCHEMA, type CardData, type HiddenField, type ParticipantData } from "../chat/schema.ts";
import { assignSequenceNumber, createReplyContext, getRejectionReason } from "../chat/thread-reducer.ts";
import { canReadMessage, requireThread, toReplyAuthor } from "../chat/threads.ts";
import { FORMAT_VERSION } from "../config/format-version.ts";
import type { CostData } from "../costs/cost-data.ts";
import { type CostCalculator, payDirectly, postWithCosts } from "../costs/pay-costs.ts";
import { type MessageVisibility, PUBLIC_VISIBILITY } from "../foundry/compatibility.ts";
import { createMessage, getPlayerOwners } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { trackWrite } from "../foundry/pending-writes.ts";
import { getPublicName } from "../foundry/tokens.ts";
import { omitUndefinedValues } from "../rules/json.ts";
import { throwUserError } from "../rules/user-error.ts";

export interface PostOptions {
  /** The speaker. The default is the user. */
  actor?: Actor;
  rolls?: Roll[];
  /** Called before and after posting, to throw if the cost cannot be paid. */
  getCosts?: CostCalculator;
}

export function createParticipantData(actor: Actor): ParticipantData {
  return {
    uuid: actor.uuid,
    name: getPublicName(actor),
    isPc: requireActorModel(actor).isPlayerCharacter || undefined,
    ownerIds: getPlayerOwners(actor).flatMap(({ id }) => id ?? []),
  };
}

/** Foundry renders a message's speaker, content and rolls itself, so they must contain nothing that the card hides. */
function buildCoreFields(text: string, hidden: readonly HiddenField[], { actor, rolls = [] }: PostOptions): object {
  const isNamed = actor && (requireActorModel(actor).isPlayerCharacter || !hidden.includes("npc"));
  return {
    speaker: isNamed ? ChatMessage.getSpeaker({ actor, alias: getPublicName(actor) }) : { alias: game.user.name },
    // Foundry enriches the content, so it holds no user's text. The element stops Foundry from rendering the dice.
    content: `<p>${text}</p>`,
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
}

/** Runs one post at a time on this client, so that each sees the replies and costs of those before it. */
const postSemaphore = new foundry.utils.Semaphore(1);

/** Later input waits for `post`. Otherwise a reload could be stored before the cost of the shot that preceded it. */
const enqueuePost = <Result>(post: () => Promise<Result>): Promise<Result> => trackWrite(postSemaphore.add(post));

/** Pays for a roll that has no message. */
export const commitUnpostedCosts = ({ getCosts }: PostOptions): Promise<void> =>
  enqueuePost(() => payDirectly(getCosts?.() ?? []));

function postMessage(data: { system: object }, { getCosts = () => [] }: PostOptions): Promise<ChatMessage> {
  const post = (costs: CostData[]): Promise<ChatMessage> =>
    createMessage(costs.length ? { ...data, system: { ...data.system, costs: omitUndefinedValues(costs) } } : data);
  return postWithCosts(post, getCosts);
}

/** Returns `data` as it is stored: validated, and without undefined values. */
function serializeData(schema: v.GenericSchema, data: object): unknown {
  const result = v.safeParse(schema, omitUndefinedValues(data));
  if (!result.success) throwUserError("invalidMessage", { path: v.getDotPath(result.issues[0]) ?? "" });
  return result.output;
}

export function postCard(
  card: CardData,
  hidden: readonly HiddenField[],
  options: PostOptions = {},
  visibility = PUBLIC_VISIBILITY,
): Promise<ChatMessage> {
  const data = {
    type: "card",
    system: { formatVersion: FORMAT_VERSION, data: serializeData(CARD_SCHEMA, card), hidden: [...hidden] },
    ...buildCoreFields(localizeKey(`Card.${card.kind}`), hidden, options),
    ...visibility,
  };
  const post = (): Promise<ChatMessage> => postMessage(data, options);
  return options.getCosts?.().length ? enqueuePost(post) : post();
}

/** A reply is visible to exactly the users who can see its root. */
function getReplyVisibility({ whisper, blind, author }: ChatMessage): MessageVisibility {
  const authorIds = whisper.length && !blind && author?.id ? [author.id] : [];
  return { whisper: [...new Set([...whisper, ...authorIds])].filter((id) => id !== null), blind };
}

/** Throws the reason why the thread of `root` would reject `reply` from this user. */
export function validateReply(root: ChatMessage, reply: ReplyData): void {
  if (!canReadMessage(root)) throwUserError("notACard");
  const event = { id: "", time: 0, author: toReplyAuthor(game.user), reply };
  const reason = getRejectionReason(createReplyContext(requireThread(root), event));
  if (reason) throwUserError(reason);
}

/** Posts the result of `buildReply`, which is called after this client's earlier posts. */
export function postDeferredReply(
  root: ChatMessage,
  buildReply: () => ReplyData,
  options: PostOptions = {},
): Promise<ChatMessage> {
  return enqueuePost(() => {
    const reply = buildReply();
    validateReply(root, reply);
    const { hidden } = requireThread(root);
    const data = {
      type: "reply",
      system: {
        formatVersion: FORMAT_VERSION,
        rootId: root.id,
        data: serializeData(REPLY_SCHEMA, reply),
        isByPlayer: !game.user.isGM,
      },
      ...buildCoreFields(localizeKey("Card.reply"), hidden, options),
      ...getReplyVisibility(root),
    };
    return postMessage(data, options);
  });
}

/** Numbers `reply` when it is sent, so that repeating a ruling on one client adds another. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Callers name `Reply` to check a literal.
export const postReply = <Reply extends ReplyData>(
  root: ChatMessage,
  reply: Reply,
  options?: PostOptions,
): Promise<ChatMessage> => postDeferredReply(root, () => assignSequenceNumber(requireThread(root), reply), options);
