// Runs compiled programs for their verdicts.
import { serve } from "../helper.js";
import { run } from "./run.js";

serve({ start() {}, run });
