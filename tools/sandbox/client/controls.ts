import { changeTab, requireVisibleMessage, popOutMessage } from "./ui/index";
import { clearChatLog, exportChatLog, popOutChatLog } from "./ui/chat-controls";
import { syncWithServer, disconnect } from "./core/connection";
import { notificationTexts } from "./core/notifications";
import { waitForPendingTasks } from "./core/pending-tasks";
import { ui } from "./core/registry";
import { diceAnimations, finishDiceAnimations } from "./dice/dice-so-nice";
import { getQueuedDice, queueFaces, seedDice } from "./dice/random";
import { setManualDice } from "./dice/roll";
import { freezePanels } from "./ui/panel";

/** `window.sandbox`: the test-only controls, which are not part of Foundry's API. */
export const controls = {
  dice: queueFaces,
  getQueuedDice,
  seedDice,
  diceAnimations,
  finishDiceAnimations,
  popOutMessage,
  changeTab,
  disconnect,
  clearChatLog,
  exportChatLog,
  popOutChatLog,
  setManualDice,
  takeNotifications: () => notificationTexts.splice(0),

  async showMessageNotification(messageId: string): Promise<void> {
    await ui.chat.showNotification(requireVisibleMessage(messageId));
  },

  /** Waits until this client has no pending task. Returns the sequence number of the server's latest broadcast. */
  freezePanels,
  async waitUntilIdle(): Promise<number> {
    await waitForPendingTasks();
    const sequence = await syncWithServer();
    await waitForPendingTasks();
    return sequence;
  },
};
