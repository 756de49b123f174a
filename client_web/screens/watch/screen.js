// Watching other people's matches.

import { t } from "../../lang/text.js";
import { topBar } from "../../ui/bar.js";
import { el } from "../../ui/dom.js";

export const mount = () => el("main", "sheet", topBar(t("watch")));
