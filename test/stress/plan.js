// Chooses each user's actions and faults for one round.
import { GMS, PLAYERS } from "./world.js";

const expandWeights = (weights) => Object.entries(weights).flatMap(([action, weight]) => Array(weight).fill(action));

const SHARED_WEIGHTS = {
  check: 4,
  attack: 4,
  useItem: 2,
  answer: 6,
  aid: 2,
  oppose: 2,
  reroll: 3,
  fate: 4,
  apply: 3,
  applyToAnyCard: 5,
  undo: 1,
  undoOnAnyCard: 4,
  clickConcurrently: 3,
};
const GM_WEIGHTS = { request: 6, contest: 6, rule: 6, revert: 9, manageCard: 3, reveal: 3 };
const DELETION_WEIGHTS = { deleteCard: 2, deleteReply: 1, deleteActor: 1 };
const PLAYER_ACTIONS = expandWeights(SHARED_WEIGHTS);
const GM_ACTIONS = expandWeights({ ...SHARED_WEIGHTS, ...GM_WEIGHTS, ...DELETION_WEIGHTS });

/** The actions that usually write to a ledger after they post. */
const WRITING_ACTIONS = ["attack", "fate", "reroll", "applyToAnyCard", "applyToAnyCard", "undoOnAnyCard"];

/** Returns the user who owns the same actors as `user`. */
const getCoOwner = (user) => (GMS.includes(user) ? GMS[GMS.indexOf(user) ^ 1] : PLAYERS[PLAYERS.indexOf(user) ^ 1]);

/**
 * Returns the `{ action, seed, fault }` steps of each of `users`.
 * `faults` are `[user, fault]` pairs, each of which adds one step at a random index.
 */
export function planRound({ users, gms, actionCount, faults, random }) {
  const stepsByUser = new Map(users.map((user) => [user, []]));
  for (let index = 0; index < actionCount; index++) {
    const user = random.pickElement([...gms, ...users]);
    const action = random.pickElement(gms.includes(user) ? GM_ACTIONS : PLAYER_ACTIONS);
    const step = { action, seed: random.getSeed() };
    if (action !== "clickConcurrently") stepsByUser.get(user).push(step);
    else for (const owner of [user, getCoOwner(user)]) stepsByUser.get(owner)?.unshift(step);
  }
  for (const [user, fault] of faults) {
    const steps = stepsByUser.get(user);
    const step = { action: random.pickElement(WRITING_ACTIONS), seed: random.getSeed(), fault };
    steps.splice(random.getInteger(steps.length + 1), 0, step);
  }
  return stepsByUser;
}
