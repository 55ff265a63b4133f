// The Effort bar and the list of committed Effort, which the sheets of characters and NPCs share.
import { buildDirectUpdates } from "../../../costs/cost-data.ts";
import { updateDocuments } from "../../../foundry/documents.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { getItemModels } from "../../../item/model.ts";
import { defineOwnerActions } from "../../../sheets/define-actions.ts";
import { type Bar, buildBar, buildBreakdown, type ValuePart } from "../../../sheets/stats.ts";
import { assignHolders, TIMED_PERIODS } from "../rules/effort.ts";
import { buildCommitChanges, buildReleaseChanges, type Commitment } from "./commitments.ts";
import type { Psychic } from "./psychic.ts";
import { TechniqueModel } from "./technique-model.ts";
import { promptTorching } from "./torching.ts";

/** The partial that renders the result of `buildEffortPanel`. */
export const EFFORT_PANEL_TEMPLATE = "games/swn/sheets/effort";

interface Sheet {
  model: Psychic;
  isEditable: boolean;
}

function getMaxEffortParts(psychic: Psychic): ValuePart[] {
  const override = psychic.getSourceValue("effort.max") as number | null;
  if (override !== null) return [{ label: localizeKey("Sheet.override"), value: override }];
  return psychic.effortTerms.map(({ key, value }) => ({ label: localizeKey(`EffortTerm.${key}`), value }));
}

/** Returns no bar for an actor without Effort. Its tooltip lists the parts of the maximum, then the commitments. */
export function buildEffortBars(psychic: Psychic): Bar[] {
  const { effort } = psychic;
  if (!effort.max && !effort.value) return [];
  const maxLines = buildBreakdown(psychic, effort.max, getMaxEffortParts(psychic), ["effort.max"]);
  const spentLines = [
    ...TIMED_PERIODS.map((period) => ({ label: localizeKey(`Effort.${period}`), count: effort[period] })),
    ...listHeldCommitments(psychic).map((commitment) => ({ label: getHolderName(commitment), count: 1 })),
  ]
    .filter(({ count }) => count > 0)
    .map(({ label, count }) => ({ label, text: `−${count}` }));
  const torchedLines = effort.torched ? [{ label: localizeKey("EffortTerm.torched"), text: `+${effort.torched}` }] : [];
  return [buildBar("effort", effort, { breakdown: [...maxLines, ...spentLines, ...torchedLines], isExceeded: false })];
}

const getHolderName = ({ holder }: Commitment): string => holder?.parent.name ?? localizeKey("Psionics.noHolder");

const listHeldCommitments = ({ parent }: Psychic): Commitment[] =>
  getItemModels(parent, TechniqueModel)
    .filter(({ active }) => active)
    .map((holder) => ({ period: "held", holder }));

function listCommitments(psychic: Psychic): Commitment[] {
  const techniques = getItemModels(psychic.parent, TechniqueModel);
  const timedCommitments = TIMED_PERIODS.flatMap((period) => {
    const claims = techniques.map((holder) => ({ holder, count: holder.committed[period] }));
    return assignHolders(psychic.getSourceValue(`effort.${period}`), claims).map((holder) => ({ period, holder }));
  });
  return [...listHeldCommitments(psychic), ...timedCommitments];
}

const getCommitmentKey = ({ period, holder }: Commitment): string => `${period}-${holder?.parent.id ?? "none"}`;

/** Returns undefined for an actor that has neither Effort nor a commitment. */
export function buildEffortPanel(psychic: Psychic): object | undefined {
  const { value, max } = psychic.effort;
  const groups = Map.groupBy(listCommitments(psychic), getCommitmentKey);
  if (!max && !value && !groups.size) return undefined;
  const rows = [...groups].flatMap(([key, [commitment, ...others]]) => {
    if (!commitment) return [];
    const [name, period] = [getHolderName(commitment), localizeKey(`Period.${commitment.period}`)];
    return {
      key,
      name,
      period,
      count: others.length > 0 && localizeKey("Item.quantity", { count: others.length + 1 }),
      releaseLabel: localizeKey("Psionics.releaseLabel", { name, period }),
    };
  });
  return {
    rows,
    summary: localizeKey("Psionics.available", { value, max }),
    commitButtons: value > 0 && TIMED_PERIODS.map((key) => ({ key, label: localizeKey(`Psionics.commit.${key}`) })),
    canTorch: psychic.canTorch && value === 0,
  };
}

/** Does nothing if the commitment has ended, as when another owner has released it. */
async function releaseEffort({ model }: Sheet, data: DOMStringMap): Promise<void> {
  const commitment = listCommitments(model).find((candidate) => getCommitmentKey(candidate) === data.commitment);
  if (commitment) await updateDocuments(buildDirectUpdates(buildReleaseChanges(model, commitment)));
}

async function commitEffort({ model }: Sheet, data: DOMStringMap): Promise<void> {
  const period = TIMED_PERIODS.find((key) => key === data.period);
  if (period) await updateDocuments(buildDirectUpdates(buildCommitChanges(model, [{ period }])));
}

export const EFFORT_ACTIONS = defineOwnerActions<Sheet>({
  releaseEffort,
  commitEffort,
  promptTorching: ({ model }) => promptTorching(model.parent, 1),
});
