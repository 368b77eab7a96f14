import { expenseCheck, varianceCommentary } from "./finance";
import { contractReview, ndaTriage } from "./legal";
import { incidentReview, quoteComparison } from "./operations";
import { dealReview, interviewKit } from "./people-and-sales";

export const templates = {
  contractReview,
  ndaTriage,
  varianceCommentary,
  expenseCheck,
  interviewKit,
  dealReview,
  quoteComparison,
  incidentReview,
};

export type TemplateName = keyof typeof templates;
