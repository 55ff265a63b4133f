import type { CreationCatalog } from "./catalog.ts";
import type { DecisionList } from "./decisions.ts";
import type { Scores } from "./scores.ts";
import type { SkillGrants } from "./skill-grants.ts";

/** What the parts of one pass through the rules share. They mutate all of it but `catalog`. */
export interface CreationState {
  catalog: CreationCatalog;
  list: DecisionList;
  scores: Scores;
  skills: SkillGrants;
}
