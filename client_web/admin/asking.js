// Asks the admin routes, and puts their refusals into words.

import { t } from "../lang/text.js";

const PATIENCE_MS = 60_000;

/** @param {string} token @param {() => void} refused called if it is the wrong one
 * @returns {Admin.Ask} */
export function asker(token, refused) {
	return async (method, path, body) => {
		// No server has such a token, and a header could not carry it.
		if (/[^!-~]/.test(token)) throw new Error(t("admin.wrong"));
		const response = await fetch(`api/admin/${path}`, {
			method,
			headers: { Authorization: `Bearer ${token}` },
			body: body && JSON.stringify(body),
			signal: AbortSignal.timeout(PATIENCE_MS),
		}).catch(() => null);
		if (!response || response.status > 500) throw new Error(t("admin.silent"));
		if (response.ok) return response.json();
		if (response.status === 429) throw new Error(t("admin.wait"));
		if (response.status !== 401) throw new Error(await response.text());
		refused();
		throw new Error(t("admin.wrong"));
	};
}
